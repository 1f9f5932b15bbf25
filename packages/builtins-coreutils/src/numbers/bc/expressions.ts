// The half of the compiler that reads expressions.
import type { Meter } from "@sandshell/bashkit-base";
import type { Instruction, Jump, Operator, Place, SimpleOp } from "./code.ts";
import { isNumeral } from "./lexer.ts";

/** A mistake in the program's text, found at the token with this index. */
export class Mistake {
  constructor(
    readonly message: string,
    readonly at: number,
  ) {}
}

/** An expression that stands as a statement is printed, unless it assigns or has no value. */
export type Yield = "value" | "assignment" | "void";

// Unlike C's: `!` is looser than a comparison, `a = 1 < 2` assigns 1, and `-2 ^ 2` is 4.
const Level = { or: 1, and: 2, comparison: 3, sum: 4, product: 5, power: 6, operand: 7 } as const;
const LEVELS: ReadonlyMap<string, number> = new Map([
  ["||", Level.or],
  ["&&", Level.and],
  ...["<", "<=", "==", "!=", ">=", ">"].map((operator) => [operator, Level.comparison] as const),
  ...["+", "-"].map((operator) => [operator, Level.sum] as const),
  ...["*", "/", "%"].map((operator) => [operator, Level.product] as const),
  ["^", Level.power],
]);
const SETTINGS = /^(?:scale|ibase|obase|last|history)$/;
const KEYWORDS =
  /^(?:auto|break|continue|define|else|for|halt|if|length|limits|print|quit|random|read|return|sqrt|void|warranty|while)$/;
const MAX_DEPTH = 500;

/** Instructions with no operand are shared, which halves the memory of a long sum. */
const simple = new Map<SimpleOp, Instruction>();

export abstract class ExpressionCompiler {
  protected code: Instruction[] = [];
  protected at = 0;
  private depth = 0;

  constructor(
    private readonly tokens: readonly string[],
    private readonly meter: Meter,
  ) {}

  protected abstract isVoid(name: string): boolean;

  protected expression(loosest: number = Level.or): Yield {
    this.descend();
    let result = this.operand();
    for (let level = LEVELS.get(this.peek()) ?? 0; level >= loosest; level = LEVELS.get(this.peek()) ?? 0) {
      if (result === "void") this.fail(`void expression with ${this.peek()}`);
      const operator = this.next();
      if (level <= Level.and) this.logical(level);
      else {
        this.value(level === Level.power ? level : level + 1);
        this.emit(operator as Operator);
      }
      result = "value";
    }
    this.ascend();
    return result;
  }

  protected value(loosest?: number): void {
    if (this.expression(loosest) === "void") this.fail("void expression where a value is needed");
  }

  private logical(level: number): void {
    const test = level === Level.and ? "jumpIfZero" : "jumpUnlessZero";
    const first = this.jump(test);
    this.value(level + 1);
    const second = this.jump(test);
    this.code.push({ op: "numeral", text: level === Level.and ? "1" : "0" });
    const done = this.jump("jump");
    this.land(first, second);
    this.code.push({ op: "numeral", text: level === Level.and ? "0" : "1" });
    this.land(done);
  }

  private operand(): Yield {
    const token = this.peek();
    const isCall = this.peek(1) === "(";
    if (isNumeral(token)) this.code.push({ op: "numeral", text: this.next() });
    else if (this.take("-")) this.unary(Level.operand, "negate");
    else if (this.take("!")) this.unary(Level.comparison, "not");
    else if (token === "(") this.parenthesized();
    else if (token === "++" || token === "--") this.stepFirst();
    else if (isCall && (token === "length" || token === "scale" || token === "sqrt")) {
      this.next();
      this.parenthesized();
      this.emit(token);
    } else if (token === "read" || token === "random") {
      this.expect(token, "(", ")");
      this.emit(token);
    } else return isCall ? this.call() : this.useOf(this.place());
    return "value";
  }

  private unary(level: number, op: SimpleOp): void {
    this.value(level);
    this.emit(op);
  }

  protected parenthesized(): void {
    this.expect("(");
    this.value();
    this.expect(")");
  }

  private stepFirst(): void {
    const op = this.next() === "++" ? "increment" : "decrement";
    const place = this.place();
    if (place.isElement) this.emit("duplicate");
    this.code.push({ op, place }, { op: "load", place });
  }

  private useOf(place: Place): Yield {
    const operator = /^(?:[-+*/%^]?=|\+\+|--)$/.test(this.peek()) ? this.next() : undefined;
    if (place.isElement && operator && operator !== "=") this.emit("duplicate");
    if (operator !== "=") this.code.push({ op: "load", place });
    if (operator === undefined) return "value";
    if (operator === "++" || operator === "--") {
      if (place.isElement) this.emit("swap");
      this.code.push({ op: operator === "++" ? "increment" : "decrement", place });
      return "value";
    }
    this.value(Level.sum);
    if (operator !== "=") this.emit(operator[0] as Operator);
    this.code.push({ op: "store", place });
    return "assignment";
  }

  private place(): Place {
    if (this.take(".")) return { name: "last", isElement: false };
    if (SETTINGS.test(this.peek())) return { name: this.next(), isElement: false };
    const name = this.name();
    if (!this.take("[")) return { name, isElement: false };
    this.value();
    this.expect("]");
    return { name, isElement: true };
  }

  private call(): Yield {
    const name = this.name();
    this.expect("(");
    const arrays = this.peek() === ")" ? [] : this.list(() => this.argument());
    this.expect(")");
    this.code.push({ op: "call", name, arrays });
    return this.isVoid(name) ? "void" : "value";
  }

  private argument(): string | undefined {
    if (this.peek(1) !== "[" || this.peek(2) !== "]") return void this.value();
    const name = this.name();
    this.expect("[", "]");
    return name;
  }

  protected list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.take(",")) items.push(item());
    return items;
  }

  protected name(): string {
    const token = this.peek();
    return /^[a-z]/.test(token) && !KEYWORDS.test(token) && !SETTINGS.test(token) ? this.next() : this.fail();
  }

  protected emit(op: SimpleOp): void {
    this.code.push(simple.getOrInsert(op, { op }));
  }

  protected jump(op: Jump["op"], target = 0): Jump {
    const jump = { op, target };
    this.code.push(jump);
    return jump;
  }

  /** Points jumps at the instruction that comes next. */
  protected land(...jumps: Jump[]): void {
    for (const jump of jumps) jump.target = this.code.length;
  }

  protected descend(): void {
    this.meter.step();
    if (++this.depth > MAX_DEPTH) this.fail("nested too deeply");
  }

  protected ascend(): void {
    this.depth--;
  }

  /** "" past the end. */
  protected peek(ahead = 0): string {
    return this.tokens[this.at + ahead] ?? "";
  }

  protected next(): string {
    return this.tokens[this.at++]!;
  }

  protected take(token: string): boolean {
    const found = this.peek() === token;
    if (found) this.at++;
    return found;
  }

  protected expect(...tokens: string[]): void {
    for (const token of tokens) if (!this.take(token)) this.fail();
  }

  protected fail(message = "syntax error"): never {
    throw new Mistake(message, this.at);
  }
}
