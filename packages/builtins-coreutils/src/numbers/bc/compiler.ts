// Turns a unit's statements into instructions, and its definitions into routines.
import type { Meter } from "@sandshell/bashkit-base";
import { MAX_DIGITS } from "../big-integers.ts";
import type { Instruction, Jump, Local, Routine } from "./code.ts";
import { ExpressionCompiler } from "./expressions.ts";
import type { LibraryFunction } from "./library.ts";
import { MAX_INDEX, MAX_OUTPUT_BASE } from "./variables.ts";

export type Functions = Map<string, Routine | LibraryFunction>;

/** `quit` acts when it is read, even in a branch that is not taken. */
export class Quit {}

interface Loop {
  readonly again: number;
  readonly exits: Jump[];
}

const ESCAPES: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  q: '"',
  r: "\r",
  t: "\t",
  "\\": "\\",
};
const LIMITS = `BC_BASE_MAX     = ${MAX_OUTPUT_BASE}\nBC_DIM_MAX      = ${MAX_INDEX}\nBC_SCALE_MAX    = ${MAX_DIGITS}\n`;

export class Compiler extends ExpressionCompiler {
  private loop: Loop | undefined = undefined;
  private defining: Pick<Routine, "name" | "isVoid"> | undefined = undefined;

  constructor(
    tokens: readonly string[],
    private readonly functions: Functions,
    meter: Meter,
  ) {
    super(tokens, meter);
  }

  /** Throws a `Mistake` or a `Quit`. */
  compile(): readonly Instruction[] {
    do {
      while (this.take("define")) this.definition();
      if (!this.atStatementEnd()) this.statement();
    } while (this.take(";"));
    if (this.at > 0 || this.peek() !== "") this.expect("\n");
    return this.code;
  }

  protected isVoid(name: string): boolean {
    const callee = name === this.defining?.name ? this.defining : this.functions.get(name);
    return callee !== undefined && "isVoid" in callee && callee.isVoid;
  }

  private definition(): void {
    const outer = this.code;
    const isVoid = this.take("void");
    const name = this.name();
    this.functions.delete(name);
    this.defining = { name, isVoid };
    this.code = [];
    this.expect("(");
    const parameters = this.peek() === ")" ? [] : this.list(() => this.local());
    this.expect(")");
    this.take("\n");
    this.expect("{");
    while (this.take("\n"));
    const autos = this.take("auto") ? this.list(() => this.local()) : [];
    if (!this.atStatementEnd() && autos.length > 0) this.fail();
    this.block();
    this.returnZero();
    this.functions.set(name, { kind: "routine", name, isVoid, parameters, autos, code: this.code });
    this.code = outer;
    this.defining = undefined;
  }

  private local(): Local {
    const isReference = this.take("*") || this.take("&");
    const name = this.name();
    if (!isReference && this.peek() !== "[") return { name, kind: "number" };
    this.expect("[", "]");
    return { name, kind: isReference ? "reference" : "array" };
  }

  private block(): void {
    do if (!this.atStatementEnd()) this.statement();
    while (this.take(";") || this.take("\n"));
    this.expect("}");
  }

  private atStatementEnd(): boolean {
    return ["", "\n", ";", "}"].includes(this.peek());
  }

  private statement(): void {
    this.descend();
    if (this.peek()[0] === '"') this.code.push({ op: "text", text: this.next().slice(1) });
    else if (this.take("{")) this.block();
    else if (this.take("if")) this.ifStatement();
    else if (this.take("while")) this.whileLoop();
    else if (this.take("for")) this.forLoop();
    else if (this.take("break")) (this.loop ?? this.fail("Break outside a for/while")).exits.push(this.jump("jump"));
    else if (this.take("continue")) this.jump("jump", (this.loop ?? this.fail("Continue outside a for")).again);
    else if (this.take("return")) this.returnStatement();
    else if (this.take("print")) this.list(() => this.printItem());
    else if (this.take("halt")) this.emit("halt");
    else if (this.take("limits")) this.code.push({ op: "text", text: LIMITS });
    else if (this.take("warranty")) this.fail("warranty is not supported in this sandbox");
    else if (this.take("quit")) throw new Quit();
    else this.emit(this.expression() === "value" ? "printLine" : "drop");
    this.ascend();
  }

  private body(): void {
    this.take("\n");
    this.statement();
  }

  private ifStatement(): void {
    this.parenthesized();
    let skip = this.jump("jumpIfZero");
    this.body();
    if (this.take("else")) {
      const otherwise = skip;
      skip = this.jump("jump");
      this.land(otherwise);
      this.body();
    }
    this.land(skip);
  }

  private whileLoop(): void {
    const again = this.code.length;
    this.parenthesized();
    this.loopBody({ again, exits: [this.jump("jumpIfZero")] });
  }

  private forLoop(): void {
    this.expect("(");
    this.clause(";");
    const test = this.code.length;
    if (this.peek() === ";") this.code.push({ op: "numeral", text: "1" });
    else this.value();
    this.expect(";");
    const enter = this.jump("jumpUnlessZero");
    const exits = [this.jump("jump")];
    const again = this.code.length;
    this.clause(")");
    this.jump("jump", test);
    this.land(enter);
    this.loopBody({ again, exits });
  }

  /** An expression that is there for its effect, and may be left out. */
  private clause(closer: string): void {
    if (this.take(closer)) return;
    this.expression();
    this.emit("drop");
    this.expect(closer);
  }

  private loopBody(loop: Loop): void {
    const outer = this.loop;
    this.loop = loop;
    this.body();
    this.jump("jump", loop.again);
    for (const exit of loop.exits) this.land(exit);
    this.loop = outer;
  }

  private returnStatement(): void {
    if (!this.defining) this.fail("Return outside of a function.");
    if (this.atStatementEnd() || this.peek() === "else") this.returnZero();
    else if (this.defining.isVoid) this.fail("Return expression in a void function.");
    else {
      this.value();
      this.emit("return");
    }
  }

  private returnZero(): void {
    this.code.push({ op: "numeral", text: "0" });
    this.emit("return");
  }

  private printItem(): void {
    if (this.peek()[0] === '"') {
      const text = this.next().slice(1);
      this.code.push({ op: "text", text: text.replace(/\\(.?)/gs, (_, letter: string) => ESCAPES[letter] ?? "") });
    } else {
      this.value();
      this.emit("print");
    }
  }
}
