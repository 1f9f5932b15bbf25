import { BUILTINS, takes } from "../functions/index.ts";
import type { Lexer } from "./lexer.ts";
import { type Arithmetic, type Comparison, type Expression, type Holder, isTarget, type Target } from "./tree.ts";

/** How tightly each kind of operator binds. */
const Level = {
  conditional: 1,
  or: 2,
  and: 3,
  in: 4,
  match: 5,
  comparison: 6,
  pipe: 7,
  concatenation: 8,
  sum: 9,
  product: 10,
  power: 11,
} as const;

const LEVELS = new Map(
  (
    [
      [Level.conditional, "?"],
      [Level.or, "||"],
      [Level.and, "&&"],
      [Level.in, "in"],
      [Level.match, "~ !~"],
      [Level.comparison, "< <= == != >= >"],
      [Level.pipe, "| |&"],
      // Whatever starts an operand, and is no operator, joins it to the one before.
      [Level.concatenation, "constant name call builtin getline $ ( ! @ ++ --"],
      [Level.sum, "+ -"],
      [Level.product, "* / %"],
      [Level.power, "^"],
    ] as const
  ).flatMap(([level, kinds]) => kinds.split(" ").map((kind) => [kind, level] as const)),
);

const ASSIGNMENT = /^[-+*/%^]?=$/;
const REDIRECTS = new Set([">", "|", "|&"]);

export class ExpressionParser {
  /** In the arguments of `print`, outside any brackets, `>` and `|` redirect. */
  private printing = false;

  constructor(private readonly lexer: Lexer) {}

  expression(lowest: number = Level.conditional): Expression {
    return this.lexer.nested(() => {
      let left = this.unary();
      for (let level = this.level(); level >= lowest; level = this.level()) left = this.infix(left, level);
      return left;
    });
  }

  /** The arguments of `print`, which may be in brackets. */
  printList(endsList: () => boolean): Expression[] {
    const { lexer } = this;
    if (endsList()) return [];
    const start = lexer.token;
    if (lexer.accept("(")) {
      const list = this.enclosed(")");
      if (list.length > 0 && endsList()) return list;
      lexer.token = start;
    }
    this.printing = true;
    const list = this.list();
    this.printing = false;
    return list;
  }

  /** The file or command after a `>` or `|`. */
  destination(): Expression {
    return this.expression(Level.concatenation);
  }

  holder(start: Holder = { kind: "variable", name: this.lexer.name() }): Holder {
    const { lexer } = this;
    if (!lexer.accept("[")) return start;
    if (lexer.sees("]")) throw lexer.unexpected();
    const element: Holder = { kind: "element", array: start, subscripts: this.enclosed("]") };
    return lexer.nested(() => this.holder(element));
  }

  /** How tightly the next token binds; 0 if it ends the expression. */
  private level(): number {
    const { kind } = this.lexer.token;
    return this.printing && REDIRECTS.has(kind) ? 0 : (LEVELS.get(kind) ?? 0);
  }

  private infix(left: Expression, level: number): Expression {
    if (level === Level.concatenation) return this.concatenation(left);
    if (level === Level.or || level === Level.and) return this.logical(left, level);
    const operator = this.lexer.advance().kind;
    switch (level) {
      case Level.conditional:
        return this.conditional(left);
      case Level.in:
        return { kind: "in", subscripts: [left], array: this.holder() };
      case Level.match: {
        const match: Expression = { kind: "match", subject: left, pattern: this.expression(level + 1) };
        return operator === "~" ? match : { kind: "unary", operator: "!", operand: match };
      }
      case Level.comparison: {
        const right = this.expression(level + 1);
        if (this.level() === level) throw this.lexer.unexpected();
        return { kind: "comparison", operator: operator as Comparison, left, right };
      }
      case Level.pipe:
        this.lexer.expect("getline");
        return { kind: "getline", target: this.optionalTarget(), from: { mode: operator as "|" | "|&", name: left } };
      default: {
        const right = this.expression(level === Level.power ? level : level + 1);
        return { kind: "arithmetic", operator: operator as Arithmetic, left, right };
      }
    }
  }

  private concatenation(first: Expression): Expression {
    const parts = [first];
    while (this.level() === Level.concatenation) parts.push(this.expression(Level.sum));
    return { kind: "concatenation", parts };
  }

  private logical(first: Expression, level: number): Expression {
    const operator = level === Level.or ? "||" : "&&";
    const operands = [first];
    while (this.lexer.accept(operator)) {
      this.lexer.skipNewlines();
      operands.push(this.expression(level + 1));
    }
    return { kind: "logical", operator, operands };
  }

  private conditional(test: Expression): Expression {
    this.lexer.skipNewlines();
    const yes = this.expression();
    this.lexer.expect(":");
    this.lexer.skipNewlines();
    return { kind: "conditional", test, yes, no: this.expression() };
  }

  private unary(): Expression {
    const { lexer } = this;
    const { kind } = lexer.token;
    if (kind === "-" || kind === "+" || kind === "!") {
      lexer.advance();
      return { kind: "unary", operator: kind, operand: this.expression(Level.power) };
    }
    const operand = this.primary();
    return isTarget(operand) ? this.change(operand) : operand;
  }

  /** An assignment may stand wherever its target may, as in `a && b = 1`. */
  private change(target: Target): Expression {
    const { lexer } = this;
    const { kind } = lexer.token;
    if (lexer.accept("++") || lexer.accept("--"))
      return { kind: "increment", target, step: kind === "++" ? 1 : -1, prefix: false };
    if (!ASSIGNMENT.test(kind)) return target;
    lexer.advance();
    const operator = kind === "=" ? undefined : (kind[0] as Arithmetic);
    return { kind: "assignment", target, operator, value: this.expression() };
  }

  private primary(): Expression {
    const { lexer } = this;
    switch (lexer.token.kind) {
      case "constant":
        return { kind: "constant", value: lexer.advance().value };
      case "/":
      case "/=":
        return { kind: "regex", source: lexer.regex(), typed: false };
      case "name":
      case "$":
        return this.target();
      case "++":
      case "--":
        return { kind: "increment", step: lexer.advance().kind === "++" ? 1 : -1, target: this.target(), prefix: true };
      case "(":
        return this.group();
      case "call":
        return { kind: "call", name: lexer.name("call"), args: this.args() };
      case "builtin":
        return this.builtin();
      case "getline":
        return this.getline();
      case "@":
        lexer.advance();
        if (lexer.sees("/") || lexer.sees("/=")) return { kind: "regex", source: lexer.regex(), typed: true };
        return { kind: "indirect", name: { kind: "variable", name: lexer.name("call") }, args: this.args() };
      default:
        throw lexer.unexpected();
    }
  }

  private target(): Target {
    const { lexer } = this;
    if (!lexer.accept("$")) return this.holder();
    const isSigned = lexer.sees("-") || lexer.sees("+") || lexer.sees("!");
    return { kind: "field", index: lexer.nested(() => (isSigned ? this.unary() : this.primary())) };
  }

  private optionalTarget(): Target | undefined {
    return this.lexer.sees("name") || this.lexer.sees("$") ? this.target() : undefined;
  }

  private group(): Expression {
    this.lexer.advance();
    if (this.lexer.sees(")")) throw this.lexer.unexpected();
    const list = this.enclosed(")");
    if (list.length === 1) return { kind: "group", inner: list[0]! };
    this.lexer.expect("in");
    return { kind: "in", subscripts: list, array: this.holder() };
  }

  private getline(): Expression {
    this.lexer.advance();
    const target = this.optionalTarget();
    if (!this.lexer.accept("<")) return { kind: "getline", target };
    return { kind: "getline", target, from: { mode: "<", name: this.expression(Level.sum) } };
  }

  private builtin(): Expression {
    const { lexer } = this;
    const name = String(lexer.advance().value);
    if (name === "length" && !lexer.sees("(")) return { kind: "builtin", name, args: [] };
    lexer.expect("(");
    const args = this.listBefore(")");
    if (!takes(BUILTINS.get(name)!, args.length))
      throw lexer.error(`${args.length} is invalid as number of arguments for ${name}`);
    const changed = name === "sub" || name === "gsub" ? args[2] : undefined;
    if (changed && !isTarget(changed) && changed.kind !== "constant")
      throw lexer.error(`${name} third parameter is not a changeable object`);
    lexer.advance();
    return { kind: "builtin", name, args };
  }

  private args(): Expression[] {
    this.lexer.expect("(");
    return this.enclosed(")");
  }

  private enclosed(closer: string): Expression[] {
    const list = this.listBefore(closer);
    this.lexer.advance();
    return list;
  }

  private listBefore(closer: string): Expression[] {
    const { lexer, printing } = this;
    this.printing = false;
    const list = lexer.sees(closer) ? [] : this.list();
    this.printing = printing;
    if (!lexer.sees(closer)) throw lexer.unexpected();
    return list;
  }

  private list(): Expression[] {
    const list = [this.expression()];
    while (this.lexer.accept(",")) {
      this.lexer.skipNewlines();
      list.push(this.expression());
    }
    return list;
  }
}
