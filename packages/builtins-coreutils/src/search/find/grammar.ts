// find's operators, from the loosest to the tightest: `,`, `-o`, `-a` or nothing, `!`, and parentheses.
import { Failure, PAUSE, type Task } from "@sandshell/bashkit-base";
import { readAction } from "./actions.ts";
import { type Expression, type Primary, YES } from "./expression.ts";
import { readOption } from "./options.ts";
import type { Search } from "./search.ts";
import { readTest } from "./tests.ts";

const MAX_NESTING = 200;
const LEVELS = [
  { kind: "comma", words: [","] },
  { kind: "or", words: ["-o", "-or"] },
  { kind: "and", words: ["-a", "-and"] },
] as const;

const isBinary = (word: string): boolean => LEVELS.some(({ words }) => words.some((it) => it === word));

/** Reads the rest of the command line. Undefined if there is nothing left. */
export function* readExpression(search: Search): Task<Expression | undefined> {
  if (search.peek() === undefined) return undefined;
  const expression = yield* readLevel(search, 0, 0);
  if (search.peek() !== undefined) throw new Failure("you have too many ')'");
  return expression;
}

function* readLevel(search: Search, level: number, nesting: number): Task<Expression> {
  const { kind, words } = LEVELS[level]!;
  const operands: Expression[] = [];
  for (;;) {
    operands.push(yield* kind === "and" ? readOperand(search, nesting) : readLevel(search, level + 1, nesting));
    const next = search.peek();
    if (next === undefined || next === ")") break;
    if (words.some((word) => word === next)) search.take();
    else if (isBinary(next)) break;
  }
  return operands.length === 1 ? operands[0]! : { kind, operands };
}

function* readOperand(search: Search, nesting: number): Task<Expression> {
  if (nesting > MAX_NESTING) throw new Failure("the expression is nested too deeply");
  if (search.ctx.meter.step(8)) yield PAUSE;
  const previous = search.peek(-1);
  const word = search.take();
  if (word === undefined || word === ")" || isBinary(word)) throw new Failure(describeGap(previous, word));
  if (word === "!" || word === "-not") return { kind: "not", operand: yield* readOperand(search, nesting + 1) };
  if (word === "-quit") return { kind: "quit" };
  if (word !== "(") return { kind: "primary", run: yield* readPrimary(search, word) };
  const inner = yield* readLevel(search, 0, nesting + 1);
  if (search.take() === ")") return inner;
  throw new Failure("invalid expression; I was expecting to find a ')' somewhere but did not see one.");
}

function* readPrimary(search: Search, word: string): Task<Primary> {
  if (!/^-./s.test(word)) {
    const looksExpanded = yield* search.ctx.fs.find(word, false);
    const hint = looksExpanded
      ? `\nfind: possible unquoted pattern after predicate \`${[...search.used].at(-1)}'?`
      : "";
    throw new Failure(`paths must precede expression: \`${word}'${hint}`);
  }
  search.used.delete(word);
  search.used.add(word);
  const primary = (yield* readTest(search, word)) ?? (yield* readAction(search, word));
  if (primary) return primary;
  if (readOption(search, word)) return () => YES;
  throw new Failure(`unknown predicate \`${word}'`);
}

/** What to say when `word` stands where an operand should. */
function describeGap(previous: string | undefined, word: string | undefined): string {
  if (word !== undefined && word !== ")")
    return `invalid expression; you have used a binary operator '${word}' with nothing before it.`;
  if (previous !== "(")
    return `expected an expression ${word ? `between '${previous}' and ')'` : `after '${previous}'`}`;
  return word
    ? "invalid expression; empty parentheses are not allowed."
    : "invalid expression; expected to find a ')' but didn't see one. Perhaps you need an extra predicate after '('";
}
