// The commands that begin with `((`. Their expressions stay words, to be expanded and parsed when they run.

import { isBlank } from "@sandshell/bashkit-base";
import { CLOSE_PAREN, OPEN_PAREN, SEMICOLON } from "./characters.ts";
import type { Input } from "./input.ts";
import { ARITHMETIC, FOR_CLAUSE } from "./modes.ts";
import { ParseError } from "./parse-error.ts";
import type { Word } from "./tree.ts";
import { readWord } from "./words.ts";

/** Reads from after a `(` to after `))`, or reads nothing if the parenthesis opens a subshell, as in `((a); (b))`. */
export function readArithmeticCommand(input: Input): Word | undefined {
  if (input.peek() !== OPEN_PAREN) return undefined;
  const inSource = input.aliasDepth === 0;
  const start = input.position;
  if (inSource && input.doubleSubshells?.has(start)) return undefined;

  const rewind = input.checkpoint();
  input.position++;
  input.enter();
  const expression = readWord(input, ARITHMETIC);
  input.leave();
  input.position++;
  if (input.accept(CLOSE_PAREN)) return expression;

  rewind();
  input.doubleSubshells ??= new Set();
  if (inSource) input.doubleSubshells.add(start);
  return undefined;
}

/** Reads from after `for ((` to after `))`. */
export function readForClauses(input: Input): [init: Word, test: Word, step: Word] {
  const { position: start, line } = input;
  const clauses: Word[] = [];
  do {
    while (isBlank(input.peek())) input.position++;
    clauses.push(readWord(input, FOR_CLAUSE));
  } while (input.accept(SEMICOLON));
  input.position++;
  if (input.accept(CLOSE_PAREN) && clauses.length === 3) return clauses as [Word, Word, Word];
  const problem = clauses.length > 3 ? "`;' unexpected" : "arithmetic expression required";
  const written = `((${input.text.slice(start, input.position)}`;
  throw new ParseError([`syntax error: ${problem}`, `syntax error: \`${written}'`], line);
}
