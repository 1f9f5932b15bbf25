import { quoteValue, type Task, trim } from "@sandshell/bashkit-base";
import { type Int, parseDecimal } from "../../arithmetic/int64.ts";
import { INTEGER_TESTS, testOperand } from "../../interpreter/tests.ts";
import { type Builtin, builtin } from "../../kit/builtin.ts";
import type { Context } from "../../kit/context.ts";
import { Expression, refuse } from "./expression.ts";

const LARGE_INTEGER = /^[ \t]*[-+]?[0-9]{1,4096}[ \t]*$/;

const looksUnary = (word: string): boolean => word.length === 2 && word[0] === "-";

class GnuExpression extends Expression {
  protected unary(operator: string, operand: string): Task<boolean> | undefined {
    if (operator === "-t") this.integer(operand);
    return operator === "-a" ? undefined : testOperand(this.process.files, operator, operand);
  }

  protected integer(text: string): Int {
    return (
      parseDecimal(text) ??
      (LARGE_INTEGER.test(text) ? BigInt(trim(text)) : refuse(`invalid integer ${quoteValue(text)}`))
    );
  }

  /** `-l STRING` stands for the string's length on either side of a comparison. */
  protected override primary(): Task<boolean> {
    const leftSize = this.word() === "-l" ? 2 : 1;
    const size = leftSize + (this.word(leftSize + 1) === "-l" ? 3 : 2);
    if (size === 3 || this.at + size > this.end || !INTEGER_TESTS.has(this.word(leftSize))) return super.primary();
    const operand = (ahead: number): string =>
      this.word(ahead) === "-l" ? `${this.word(ahead + 1).length}` : this.word(ahead);
    return this.took(size, this.binary(operand(0), this.word(leftSize), operand(leftSize + 1))!);
  }

  protected override loneWord(): Task<boolean> {
    if (!looksUnary(this.word())) return super.loneWord();
    return this.unary(this.word(), "0") ? this.argumentExpected() : this.unaryExpected(this.word());
  }

  /** A short group is read by its count too. */
  protected group(): Task<boolean> {
    const next = this.words.slice(this.at, Math.min(this.at + 5, this.end));
    const close = next.indexOf(")", 1);
    return this.byCount(close < 0 ? next.length : close);
  }

  protected unaryExpected(word: string): never {
    return looksUnary(word) ? refuse(`${quoteValue(word)}: unary operator expected`) : this.argumentExpected();
  }

  protected binaryExpected(word: string): never {
    refuse(`${quoteValue(word)}: binary operator expected`);
  }

  protected argumentExpected(): never {
    refuse(`missing argument after ${quoteValue(this.words[this.end - 1]!)}`);
  }

  protected parenthesisExpected(): never {
    refuse(`${quoteValue(")")} expected${this.at < this.words.length ? `, found ${quoteValue(this.word())}` : ""}`);
  }

  protected leftOver(word: string): never {
    refuse(`extra argument ${quoteValue(word)}`);
  }
}

function* evaluate({ process, args }: Context, end: number): Task<number> {
  return (yield* new GnuExpression(process, args, end).evaluate()) ? 0 : 1;
}

const summary = "check a condition on strings, numbers or files";

/** It has no `--help`: that is a string like any other. */
export const testProgram: Builtin = {
  name: "test",
  summary,
  usage: "EXPRESSION",
  main: (ctx) => evaluate(ctx, ctx.args.length),
};

export const bracketProgram = builtin({
  name: "[",
  summary,
  usage: "EXPRESSION ]",
  run: (ctx) => (ctx.args.at(-1) === "]" ? evaluate(ctx, ctx.args.length - 1) : refuse(`missing ${quoteValue("]")}`)),
});
