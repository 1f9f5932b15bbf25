// An expression becomes instructions for a stack machine, which can stop anywhere and go on later.
import { Failure, isAlpha, isDigit, isWordByte, TextCache, trimStart } from "@sandshell/bashkit-base";
import type { Int } from "./int64.ts";
import * as int from "./int64.ts";
import { subscriptEnd } from "./subscript.ts";

export class ArithmeticError extends Failure {
  /** In `$((…))` or `${x:…}` it drops the line, even inside `((…))` or `[[…]]`. */
  isInExpansion = false;

  constructor(expression: string, problem: string, token?: string) {
    super(`${trimStart(expression)}: ${problem}${token === undefined ? "" : ` (error token is "${token}")`}`);
  }
}

export function inExpansion(thrown: unknown): unknown {
  if (thrown instanceof ArithmeticError) thrown.isInExpansion = true;
  return thrown;
}

// biome-ignore lint/suspicious/noConstEnum: the bundler inlines these into the machine's switch
export const enum Op {
  Push,
  /** Pushes one of the operands that the expression was given, which lie at the bottom of the stack. */
  Operand,
  Pop,
  /** Pushes the value of `name`. */
  Load,
  /** Assigns the top value to `name`, and leaves it there. */
  Store,
  /** Pushes the key that the subscript `text` means for `name`. */
  Key,
  /** Pushes an element of `name`, and leaves its key below. */
  LoadElement,
  /** Assigns the top value to an element, and drops the key below it. */
  StoreElement,
  /** Drops the key below the top value. */
  DropKey,
  Binary,
  /** The same, after checking that the right side suits `/`, `%` or `**`. */
  CheckedBinary,
  Jump,
  /** Pops a value. */
  JumpIfZero,
}

type Binary = (a: Int, b: Int) => Int;

export class Instruction {
  /** A constant, which operand, or where a jump goes. */
  value: Int = 0;
  name = "";
  /** A subscript, or the rest of the expression for an error message. */
  text = "";
  apply: Binary = int.add;

  constructor(readonly op: Op) {}
}

export interface Expression {
  readonly source: string;
  readonly code: readonly Instruction[];
}

const FIRST_PLACEHOLDER = 0x100;

/** Stands in a source for a number that is given later. It is not a byte, so no script can write it. */
export const placeholder = (index: number): string => String.fromCharCode(FIRST_PLACEHOLDER + index);

export const withOperands = (text: string, operands: readonly unknown[]): string =>
  text.replace(/[\u0100-\uffff]/g, (found) => `${operands[found.charCodeAt(0) - FIRST_PLACEHOLDER]}`);

const isEqual: Binary = (a, b) => (a === b ? 1 : 0);
const isUnequal: Binary = (a, b) => (a === b ? 0 : 1);

/** By precedence, loosest first, after `||` and `&&`. */
const LEVELS: readonly Readonly<Record<string, Binary>>[] = [
  { "|": int.or },
  { "^": int.xor },
  { "&": int.and },
  { "==": isEqual, "!=": isUnequal },
  { "<": (a, b) => +(a < b), ">": (a, b) => +(a > b), "<=": (a, b) => +(a <= b), ">=": (a, b) => +(a >= b) },
  { "<<": int.shiftLeft, ">>": int.shiftRight },
  { "+": int.add, "-": int.subtract },
  { "*": int.multiply, "/": int.divide, "%": int.remainder },
  { "**": int.power },
];
const BINARY = new Map(
  LEVELS.flatMap((operators, level) => Object.entries(operators).map(([token, apply]) => [token, { level, apply }])),
);
const OPERATOR = /<<=|>>=|\*\*|\+\+|--|<<|>>|&&|\|\||[-+*/%&|^<>=!]=|[-+*/%&|^<>=!~?:,()]/y;
const ASSIGNMENT = /^(?:[-+*/%&|^]|<<|>>)?=$/;
const MAX_NESTING = 256;

interface Variable {
  readonly name: string;
  readonly subscript: string | undefined;
}

class Compiler {
  readonly code: Instruction[] = [];
  /** An operator, "name", "number", or "" at the end. */
  private token = "";
  /** Where the token starts; at the end, where the last one did. */
  private start = 0;
  private end = 0;
  private variable: Variable = { name: "", subscript: undefined };
  private nesting = 0;

  constructor(private readonly source: string) {}

  compile(): Expression {
    this.advance();
    if (this.token === "") this.push(0);
    else this.sequence();
    if (this.token !== "") this.fail("syntax error in expression");
    return { source: this.source, code: this.code };
  }

  private sequence(): void {
    this.assignment();
    while (this.accept(",")) {
      this.emit(Op.Pop);
      this.assignment();
    }
  }

  private assignment(): void {
    this.enter();
    const target = this.token === "name" ? this.variable : undefined;
    const operator = this.peek();
    if (target && ASSIGNMENT.test(operator)) {
      this.advance();
      this.advance();
      const { start } = this;
      this.locate(target);
      if (operator !== "=") this.load(target);
      this.assignment();
      if (operator !== "=") this.operate(operator.slice(0, -1), start);
      this.store(target);
    } else {
      this.conditional();
      if (ASSIGNMENT.test(this.token)) this.fail("attempted assignment to non-variable");
    }
    this.nesting--;
  }

  private conditional(): void {
    this.logical("||");
    if (!this.accept("?")) return;
    if (this.token === "" || this.token === ":") this.fail("expression expected");
    this.choose(
      () => this.sequence(),
      () => {
        if (!this.accept(":")) this.fail("`:' expected for conditional expression");
        if (this.token === "") this.fail("expression expected");
        this.enter();
        this.conditional();
        this.nesting--;
      },
    );
  }

  private logical(operator: "||" | "&&"): void {
    const operand = (): void => (operator === "||" ? this.logical("&&") : this.binary(0));
    const truthOfOperand = (): void => {
      operand();
      this.combine(0, isUnequal);
    };
    operand();
    while (this.accept(operator)) {
      if (operator === "||") this.choose(() => this.push(1), truthOfOperand);
      else this.choose(truthOfOperand, () => this.push(0));
    }
  }

  private binary(lowest: number): void {
    this.unary();
    for (let next = BINARY.get(this.token); next && next.level >= lowest; next = BINARY.get(this.token)) {
      const operator = this.token;
      this.advance();
      const { start } = this;
      this.enter();
      this.binary(operator === "**" ? next.level : next.level + 1);
      this.nesting--;
      this.operate(operator, start);
    }
  }

  private unary(): void {
    const operator = this.token;
    if (operator === "++" || operator === "--") {
      this.advance();
      this.increment(this.variable, operator === "++" ? 1 : -1);
      this.advance();
    } else if (operator.length === 1 && "+-!~".includes(operator)) {
      this.advance();
      this.enter();
      this.unary();
      this.nesting--;
      if (operator === "-") this.combine(-1, int.multiply);
      else if (operator === "~") this.combine(-1, int.xor);
      else if (operator === "!") this.combine(0, isEqual);
    } else this.primary();
  }

  private primary(): void {
    if (this.accept("(")) {
      this.sequence();
      if (!this.accept(")")) this.fail("missing `)'");
    } else if (this.token === "number") {
      const operand = this.source.charCodeAt(this.start) - FIRST_PLACEHOLDER;
      if (operand >= 0) this.emit(Op.Operand).value = operand;
      else this.push(this.readNumber(this.source.slice(this.start, this.end)));
      this.advance();
    } else if (this.token === "name") {
      const { variable } = this;
      this.advance();
      const change = this.accept("++") ? 1 : this.accept("--") ? -1 : 0;
      if (change !== 0) {
        this.increment(variable, change);
        this.combine(change, int.subtract);
        return;
      }
      this.locate(variable);
      this.load(variable);
      if (variable.subscript !== undefined) this.emit(Op.DropKey);
    } else this.fail("syntax error: operand expected");
  }

  private readNumber(text: string): Int {
    const fail = (problem: string): never => {
      throw new ArithmeticError(this.source.slice(0, this.end), problem, text);
    };
    const plain = int.plainDecimal(text);
    if (plain !== undefined) return plain;
    const [prefix = "", explicit] = /^0[xX]?|^([0-9]+)#/.exec(text) ?? [];
    const base = explicit ? Number(explicit) : ({ 0: 10, 1: 8, 2: 16 }[prefix.length] as number);
    if (base < 2 || base > 64) fail("invalid arithmetic base");
    if (explicit && prefix === text) fail("invalid integer constant");
    let value: Int = 0;
    for (const character of text.slice(prefix.length)) {
      if (character === "#") fail("invalid number");
      const place = DIGITS.indexOf(character);
      const digit = base <= 36 && place >= 36 && place < 62 ? place - 26 : place;
      if (digit >= base) fail("value too great for base");
      value = int.add(int.multiply(value, base), digit);
    }
    return value;
  }

  private choose(ifTrue: () => void, ifFalse: () => void): void {
    const skipTrue = this.emit(Op.JumpIfZero);
    ifTrue();
    const skipFalse = this.emit(Op.Jump);
    skipTrue.value = this.code.length;
    ifFalse();
    skipFalse.value = this.code.length;
  }

  private increment(variable: Variable, change: number): void {
    this.locate(variable);
    this.load(variable);
    this.combine(change, int.add);
    this.store(variable);
  }

  private locate({ name, subscript }: Variable): void {
    if (subscript !== undefined) this.emit(Op.Key, name).text = subscript;
  }

  private load({ name, subscript }: Variable): void {
    this.emit(subscript === undefined ? Op.Load : Op.LoadElement, name);
  }

  private store({ name, subscript }: Variable): void {
    this.emit(subscript === undefined ? Op.Store : Op.StoreElement, name);
  }

  private operate(operator: string, rightStart: number): void {
    const checked = operator === "/" || operator === "%" || operator === "**";
    const instruction = this.emit(checked ? Op.CheckedBinary : Op.Binary);
    instruction.apply = BINARY.get(operator)!.apply;
    if (checked) instruction.text = this.source.slice(operator === "**" ? this.start : rightStart);
  }

  private combine(constant: Int, apply: Binary): void {
    this.push(constant);
    this.emit(Op.Binary).apply = apply;
  }

  private push(value: Int): void {
    this.emit(Op.Push).value = value;
  }

  private emit(op: Op, name = ""): Instruction {
    const instruction = new Instruction(op);
    instruction.name = name;
    this.code.push(instruction);
    return instruction;
  }

  private enter(): void {
    if (++this.nesting > MAX_NESTING) throw new Failure(`expression nested more than ${MAX_NESTING} levels deep`);
  }

  private accept(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  private skipSpaces(from: number): number {
    let at = from;
    while (at < this.source.length && " \t\n".includes(this.source[at]!)) at++;
    return at;
  }

  /** The operator after this token, if one comes next. */
  private peek(): string {
    OPERATOR.lastIndex = this.skipSpaces(this.end);
    return OPERATOR.exec(this.source)?.[0] ?? "";
  }

  private advance(): void {
    const { source } = this;
    const previous = this.token;
    const at = this.skipSpaces(this.end);
    this.token = "";
    if (at === source.length) return;
    this.start = at;
    const code = source.charCodeAt(at);
    if (code >= FIRST_PLACEHOLDER) {
      this.token = "number";
      this.end = at + 1;
      return;
    }
    if (isWordByte(code)) {
      this.readWord(isDigit(code));
      return;
    }
    this.token = this.peek();
    if (this.token === "") {
      const afterOperand = previous === "name" || previous === "number" || previous === ")";
      this.fail(afterOperand ? "syntax error: invalid arithmetic operator" : "syntax error: operand expected");
    }
    // `1--2` is `1 - -2`: these are increments only next to a name.
    const nameFollows = startsName(source.charCodeAt(this.skipSpaces(at + 2)));
    if ((this.token === "++" || this.token === "--") && previous !== "name" && !nameFollows) this.token = source[at]!;
    this.end = at + this.token.length;
  }

  private readWord(isNumber: boolean): void {
    const { source, start } = this;
    let end = start;
    while (isWordByte(source.charCodeAt(end)) || (isNumber && (source[end] === "#" || source[end] === "@"))) end++;
    this.token = isNumber ? "number" : "name";
    this.end = end;
    if (isNumber) return;
    const close = source[end] === "[" ? subscriptEnd(source, end) : undefined;
    if (close === -1) this.fail("bad array subscript");
    this.variable = { name: source.slice(start, end), subscript: close ? source.slice(end + 1, close) : undefined };
    if (close) this.end = close + 1;
  }

  private fail(problem: string): never {
    throw new ArithmeticError(this.source, problem, this.source.slice(this.start));
  }
}

const DIGITS = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ@_";

const startsName = (code: number): boolean => isAlpha(code) || code === 95;

export const expressions = new TextCache((source) => new Compiler(source).compile());
