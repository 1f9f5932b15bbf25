// `[[ … ]]`

import { andThen, compileRegex, escapeRegex, Failure, type Regex, ready, type Task } from "@sandshell/bashkit-base";
import { evaluateText } from "../arithmetic/evaluate.ts";
import { globCache } from "../expand/patterns.ts";
import type { Text } from "../expand/sinks.ts";
import { compileExpressionText, compilePattern, compileText } from "../expand/word.ts";
import { assignArray } from "../state/assign.ts";
import { FAILURE, SUCCESS } from "../state/jumps.ts";
import { proceed } from "../state/proceed.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { Condition, Word } from "../syntax/tree.ts";
import { compareFiles, INTEGER_TESTS, testInShell } from "./tests.ts";
import { trace } from "./trace.ts";

type Comparison = (shell: Shell, left: string, right: string) => Task<number>;

const statusOf = (holds: boolean): Task<number> => (holds ? SUCCESS : FAILURE);
const statusOfOpposite = (holds: boolean): Task<number> => statusOf(!holds);

/** `sign` is "! " under a negation, for the trace. */
export function compileCondition(condition: Condition, sign = ""): Step {
  switch (condition.kind) {
    case "parentheses":
      return compileCondition(condition.operand);
    case "not": {
      const operand = compileCondition(condition.operand, "! ");
      return (shell) => andThen(operand(shell), (status) => statusOf(status !== 0));
    }
    case "and":
    case "or": {
      const left = compileCondition(condition.left);
      const right = compileCondition(condition.right);
      const goesOnIfTrue = condition.kind === "and";
      return (shell) =>
        andThen(left(shell), (status) => ((status === 0) === goesOnIfTrue ? right(shell) : ready(status)));
    }
    case "unary": {
      const { operator } = condition;
      const operand = operator === "-v" ? compileReference(condition.operand) : compileText(condition.operand, "start");
      const test = (shell: Shell, text: string): Task<number> => andThen(testInShell(shell, operator, text)!, statusOf);
      return (shell) =>
        andThen(operand(shell), (text) => {
          if (!shell.options.xtrace) return test(shell, text);
          return andThen(trace(shell, `[[ ${sign}${operator} ${text || "''"} ]]`), () => test(shell, text));
        });
    }
    case "binary": {
      const { operator } = condition;
      const left = compileText(condition.left, "start");
      const right = compileRightSide(condition);
      const compare = comparisonOf(operator);
      const traceAndCompare: Comparison = (shell, a, b) =>
        andThen(trace(shell, `[[ ${sign}${a || "''"} ${operator} ${b || "''"} ]]`), () => compare(shell, a, b));
      const expandRight = (shell: Shell, _: unknown, a: string): Task<number> =>
        proceed(right(shell), shell.options.xtrace ? traceAndCompare : compare, shell, a);
      return (shell) => proceed(left(shell), expandRight, shell, undefined);
    }
  }
}

/** In `[[ -v m[$key] ]]`, the key is expanded only once. */
function compileReference({ parts, text }: Word): Text {
  return compileExpressionText({
    parts: parts.flatMap((part) => (part.kind === "double-quoted" ? part.parts : part)),
    text,
  });
}

function compileRightSide({ operator, right }: Extract<Condition, { kind: "binary" }>): Text {
  if (operator === "=~") return compileText(right, "start", escapeRegex);
  return operator.endsWith("=") ? compilePattern(right) : compileText(right, "start");
}

function comparisonOf(operator: string): Comparison {
  const holds = INTEGER_TESTS.get(operator);
  if (holds) {
    return (shell, left, right) =>
      andThen(evaluateText(shell, left), (a) => andThen(evaluateText(shell, right), (b) => statusOf(holds(a, b))));
  }
  if (operator === "=~") return matchRegex;
  if (operator === "<") return (_, left, right) => statusOf(left < right);
  if (operator === ">") return (_, left, right) => statusOf(left > right);
  if (operator[0] === "-")
    return (shell, left, right) => andThen(compareFiles(shell.process.files, left, operator, right), statusOf);
  const verdict = operator === "!=" ? statusOfOpposite : statusOf;
  const globFor = globCache(true, true);
  return (shell, text, pattern) => andThen(globFor(shell, pattern).matches(text, shell.process), verdict);
}

function* matchRegex(shell: Shell, text: string, source: string): Task<number> {
  let regex: Regex;
  try {
    regex = compileRegex(source, { syntax: "extended", ignoreCase: shell.shopt.nocasematch, bytes: shell.byteLocale });
  } catch (thrown) {
    if (thrown instanceof Failure) return 2;
    throw thrown;
  }
  const match = yield* regex.exec(text, 0, shell.process);
  const groups = match ? Array.from({ length: regex.groupCount + 1 }, (_, group) => match.group(group) ?? "") : [];
  yield* assignArray(shell, "BASH_REMATCH", groups);
  return match ? 0 : 1;
}
