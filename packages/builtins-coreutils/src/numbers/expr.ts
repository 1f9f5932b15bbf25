import {
  compareBytes,
  compileRegex,
  countChars,
  Failure,
  PAUSE,
  quoteValue,
  sliceChars,
  splitChars,
  type Task,
} from "@sandshell/bashkit-base";
import { builtin, type Context, UsageError } from "@sandshell/bashkit-core";
import { chargeDigits } from "./big-integers.ts";

/** From the loosest to the tightest. All group to the left. */
const LEVELS = [["|"], ["&"], ["<", "<=", "=", "==", "!=", ">=", ">"], ["+", "-"], ["*", "/", "%"], [":"]];
const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LEVELS.flatMap((operators, level) => operators.map((operator) => [operator, level] as const)),
);
const ARITY: ReadonlyMap<string, number> = new Map(Object.entries({ length: 1, match: 2, index: 2, substr: 3 }));
const MAX_DEPTH = 500;

export const expr = builtin({
  name: "expr",
  summary: "print the value of an expression",
  usage: "EXPRESSION",
  troubleStatus: 2,
  notes: `From the loosest to the tightest:  |   &   < <= = != >= >   + -   * / %   STRING : REGEX
Also: match STRING REGEX, substr STRING POS LENGTH, index STRING CHARS, length STRING, + WORD and ( EXPRESSION ).
The status is 1 if the value is empty or 0, and 2 if the expression is invalid.`,
  *run(ctx, { operands }) {
    const words = operands[0] === "--" ? operands.slice(1) : operands;
    if (words.length === 0) throw new UsageError("missing operand");
    const value = yield* new Evaluator(ctx, words).whole();
    yield* ctx.write(`${value}\n`);
    return isNull(value) ? 1 : 0;
  },
});

const isNull = (value: string): boolean => /^(?:-?0+)?$/.test(value);
const isInteger = (value: string): boolean => /^-?\d+$/.test(value);

/** Evaluates as it parses. The side of `|` or `&` that does not count is read with `live` false, and cannot fail. */
class Evaluator {
  private at = 0;
  private depth = 0;

  constructor(
    private readonly ctx: Context,
    private readonly words: readonly string[],
  ) {}

  *whole(): Task<string> {
    const value = yield* this.expression(0, true);
    const extra = this.words[this.at];
    if (extra !== undefined) throw new Failure(`syntax error: unexpected argument ${quoteValue(extra)}`);
    return value;
  }

  private *expression(loosest: number, live: boolean): Task<string> {
    let left = yield* this.operand(live);
    for (;;) {
      const operator = this.words[this.at] ?? "";
      const level = PRECEDENCE.get(operator) ?? -1;
      if (level < loosest) return left;
      this.at++;
      const isDecided = operator === "|" ? !isNull(left) : operator === "&" && isNull(left);
      const right = yield* this.expression(level + 1, live && !isDecided);
      if (live) left = operator === ":" ? yield* this.match(left, right) : this.combine(left, operator, right);
      if (this.ctx.meter.step()) yield PAUSE;
    }
  }

  private *operand(live: boolean): Task<string> {
    const word = this.next();
    if (word === "+") return this.next();
    if (word === ")") throw new Failure("syntax error: unexpected ')'");
    if (word !== "(" && !ARITY.has(word)) return word;
    if (++this.depth > MAX_DEPTH) throw new Failure("expression is nested too deeply");
    const value = yield* word === "(" ? this.parenthesized(live) : this.call(word, live);
    this.depth--;
    return value;
  }

  private *parenthesized(live: boolean): Task<string> {
    const value = yield* this.expression(0, live);
    const closer = this.words[this.at++];
    if (closer === ")") return value;
    const place = closer === undefined ? `after ${quoteValue(this.words.at(-1)!)}` : `instead of ${quoteValue(closer)}`;
    throw new Failure(`syntax error: expecting ')' ${place}`);
  }

  private *call(name: string, live: boolean): Task<string> {
    const values: string[] = [];
    while (values.length < ARITY.get(name)!) values.push(yield* this.operand(live));
    const [text = "", second = "", third = ""] = values;
    if (!live) return text;
    if (name === "match") return yield* this.match(text, second);
    if (name === "length") return `${this.count(text)}`;
    return name === "index" ? this.index(text, second) : this.substring(text, second, third);
  }

  private next(): string {
    const word = this.words[this.at++];
    if (word === undefined) throw new Failure(`syntax error: missing argument after ${quoteValue(this.words.at(-1)!)}`);
    return word;
  }

  private combine(left: string, operator: string, right: string): string {
    if (operator === "|") return isNull(left) ? (isNull(right) ? "0" : right) : left;
    if (operator === "&") return isNull(left) || isNull(right) ? "0" : left;
    const areIntegers = isInteger(left) && isInteger(right);
    if (areIntegers) chargeDigits(left.length + right.length, this.ctx.meter);
    if (/[<=>]/.test(operator)) {
      const order = areIntegers ? Number(BigInt(left) - BigInt(right)) : compareBytes(left, right);
      const holds = operator === "!=" ? order !== 0 : operator.includes(order < 0 ? "<" : order > 0 ? ">" : "=");
      return holds ? "1" : "0";
    }
    if (!areIntegers) throw new Failure("non-integer argument");
    return `${calculate(BigInt(left), operator, BigInt(right))}`;
  }

  private *match(text: string, pattern: string): Task<string> {
    const regex = compileRegex(pattern, { syntax: "basic", bytes: this.ctx.byteLocale });
    const found = yield* regex.exec(text, 0, this.ctx.meter);
    const match = found?.start === 0 ? found : undefined;
    return regex.groupCount > 0 ? (match?.group(1) ?? "") : `${this.count(match?.group(0) ?? "")}`;
  }

  private count(text: string): number {
    return this.ctx.byteLocale ? text.length : countChars(text);
  }

  private index(text: string, chars: string): string {
    const { meter, byteLocale } = this.ctx;
    meter.admit(chars.length * 16);
    let first = text.length;
    for (const char of new Set(byteLocale ? chars : splitChars(chars))) {
      meter.step(first >> 6);
      const found = text.slice(0, first).indexOf(char);
      if (found >= 0) first = found;
    }
    return first === text.length ? "0" : `${this.count(text.slice(0, first)) + 1}`;
  }

  private substring(text: string, position: string, length: string): string {
    if (!/^\d+$/.test(position) || !/^\d+$/.test(length) || Number(position) === 0) return "";
    const start = Number(position) - 1;
    const end = start + Number(length);
    return this.ctx.byteLocale ? text.slice(start, end) : sliceChars(text, start, end);
  }
}

function calculate(left: bigint, operator: string, right: bigint): bigint {
  if (operator === "+") return left + right;
  if (operator === "-") return left - right;
  if (operator === "*") return left * right;
  if (right === 0n) throw new Failure("division by zero");
  return operator === "/" ? left / right : left % right;
}
