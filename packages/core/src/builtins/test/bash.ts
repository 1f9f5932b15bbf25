import { andThen, ready, type Task } from "@sandshell/bashkit-base";
import { type Int, parseDecimal } from "../../arithmetic/int64.ts";
import { testInShell } from "../../interpreter/tests.ts";
import { FAILURE, SUCCESS } from "../../state/jumps.ts";
import type { Shell } from "../../state/shell.ts";
import { shellBuiltin } from "../define.ts";
import { Expression, refuse } from "./expression.ts";

class BashExpression extends Expression {
  constructor(
    private readonly shell: Shell,
    words: readonly string[],
    end: number,
  ) {
    super(shell.process, words, end);
  }

  protected unary(operator: string, operand: string): Task<boolean> | undefined {
    return testInShell(this.shell, operator, operand);
  }

  protected override binary(left: string, operator: string, right: string): Task<boolean> | undefined {
    if (operator === "<") return ready(left < right);
    return operator === ">" ? ready(left > right) : super.binary(left, operator, right);
  }

  protected integer(text: string): Int {
    return parseDecimal(text) ?? refuse(`${text}: integer expression expected`);
  }

  protected group(): Task<boolean> {
    return this.alternatives();
  }

  protected unaryExpected(word: string): never {
    refuse(`${word}: unary operator expected`);
  }

  protected binaryExpected(word: string): never {
    refuse(`${word}: binary operator expected`);
  }

  protected argumentExpected(): never {
    refuse("argument expected");
  }

  protected parenthesisExpected(): never {
    refuse(`\`)' expected${this.at < this.words.length ? `, found ${this.word()}` : ""}`);
  }

  protected leftOver(word: string): never {
    refuse(word.startsWith("-") ? `syntax error: \`${word}' unexpected` : "too many arguments");
  }
}

const statusOf = (holds: boolean): Task<number> => (holds ? SUCCESS : FAILURE);

export const test = shellBuiltin({
  name: "test",
  usage: "[expr]",
  summary: "Succeed if a condition on strings, numbers, files or variables holds.",
  run: (shell, { operands }) => andThen(new BashExpression(shell, operands, operands.length).evaluate(), statusOf),
});

export const bracket = shellBuiltin({
  name: "[",
  usage: "arg... ]",
  summary: "The same as test, with ] as the last argument.",
  run(shell, { operands }) {
    const end = operands.length - 1;
    if (operands[end] !== "]") refuse("missing `]'");
    return andThen(new BashExpression(shell, operands, end).evaluate(), statusOf);
  },
});
