// Lists, `&&` and `||`, `if`, `case`, `((` and `[[`.

import { andThen, DONE, isReady, ready, type Task } from "@sandshell/bashkit-base";
import { ArithmeticError } from "../arithmetic/compile.ts";
import { evaluateText } from "../arithmetic/evaluate.ts";
import type { Int } from "../arithmetic/int64.ts";
import { globCache } from "../expand/patterns.ts";
import type { Text } from "../expand/sinks.ts";
import { compileArithmetic, compileExpressionText, compilePattern } from "../expand/word.ts";
import { AssignmentError } from "../state/assign.ts";
import { FAILURE, SUCCESS } from "../state/jumps.ts";
import { proceed } from "../state/proceed.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { CaseClause, Command, Word } from "../syntax/tree.ts";
import { trace } from "./trace.ts";
import { begin, conclude } from "./traps.ts";

export function* runList(shell: Shell, steps: readonly Step[]): Task<number> {
  let status = 0;
  for (let index = 0; index < steps.length && !shell.jump; index++) {
    const task = steps[index]!(shell);
    status = isReady(task) ? task.value : yield* task;
  }
  return status;
}

/** Runs a command whose failure is being tested, here and in every function that it calls. */
export function tested(shell: Shell, step: Step): Task<number> {
  shell.testing++;
  try {
    const task = step(shell);
    return isReady(task) ? task : finishTested(shell, task);
  } finally {
    shell.testing--;
  }
}

function* finishTested(shell: Shell, task: Task<number>): Task<number> {
  shell.testing++;
  try {
    return yield* task;
  } finally {
    shell.testing--;
  }
}

export interface Link {
  /** Undefined for the first. */
  readonly operator: "&&" | "||" | undefined;
  readonly step: Step;
}

export function* runChain(shell: Shell, links: readonly Link[]): Task<number> {
  let status = 0;
  for (let index = 0; index < links.length && !shell.jump; index++) {
    const { operator, step } = links[index]!;
    if (operator && (operator === "&&") !== (status === 0)) continue;
    status = yield* index === links.length - 1 ? step(shell) : tested(shell, step);
  }
  return status;
}

export function* runIf(
  shell: Shell,
  branches: readonly { condition: Step; body: Step }[],
  otherwise?: Step,
): Task<number> {
  for (const { condition, body } of branches) {
    const status = yield* tested(shell, condition);
    if (shell.jump) return status;
    if (status === 0) return yield* body(shell);
  }
  if (otherwise) return yield* otherwise(shell);
  shell.status = 0;
  return 0;
}

type Matcher = (shell: Shell, text: string) => Task<boolean>;

export function compileMatcher(word: Word): Matcher {
  const pattern = compilePattern(word);
  const globFor = globCache(true);
  const match = (shell: Shell, text: string, source: string): Task<boolean> =>
    globFor(shell, source).matches(text, shell.process);
  return (shell, text) => proceed(pattern(shell), match, shell, text);
}

export interface Case {
  readonly node: Extract<Command, { kind: "case" }>;
  readonly subject: Text;
  readonly clauses: readonly { patterns: readonly Matcher[]; body: Step; terminator: CaseClause["terminator"] }[];
}

export function* runCase(shell: Shell, { node, subject, clauses }: Case): Task<number> {
  const attention = begin(shell, node);
  if (attention !== DONE) yield* attention;
  if (shell.options.xtrace) yield* trace(shell, `case ${node.subject.text} in`);
  const text = yield* subject(shell);
  let status = 0;
  let matched = false;
  for (const { patterns, body, terminator } of clauses) {
    for (let index = 0; index < patterns.length && !matched; index++) {
      const test = patterns[index]!(shell, text);
      matched = isReady(test) ? test.value : yield* test;
    }
    if (!matched) continue;
    status = yield* body(shell);
    if (terminator === ";;" || shell.jump) break;
    matched = terminator === ";&";
  }
  shell.status = status;
  return status;
}

/** An expression as a test: status 0 unless its value is zero. */
export function compileArithmeticTest(word: Word): Step {
  const value = compileArithmetic(word);
  return (shell) => andThen(shell.options.xtrace ? traced(shell, word) : value(shell), statusOfValue);
}

const statusOfValue = (value: Int): Task<number> => (value === 0 ? FAILURE : SUCCESS);

function* traced(shell: Shell, word: Word): Task<Int> {
  const text = yield* compileExpressionText(word)(shell);
  yield* trace(shell, `(( ${text} ))`);
  return yield* evaluateText(shell, text);
}

/** Runs `((…))` or `[[…]]`, in which a bad expression fails the command rather than dropping the line. */
export function runTest(shell: Shell, node: Command, test: Step, failed = 1): Task<number> {
  const attention = begin(shell, node);
  try {
    const task = proceed(attention, runStep, shell, test);
    return isReady(task) ? task : finishTest(shell, node, task, failed);
  } catch (thrown) {
    return ready(explain(shell, node, thrown, failed));
  }
}

function* finishTest(shell: Shell, node: Command, task: Task<number>, failed: number): Task<number> {
  try {
    return yield* task;
  } catch (thrown) {
    return explain(shell, node, thrown, failed);
  }
}

function explain(shell: Shell, { kind }: Command, thrown: unknown, failed: number): number {
  if (thrown instanceof ArithmeticError && !thrown.isInExpansion)
    shell.warn(`${kind === "conditional" ? "[[" : "(("}: ${thrown.message}`);
  else if (thrown instanceof AssignmentError) shell.warn(thrown.message);
  else throw thrown;
  return failed;
}

export const concluding =
  (node: Command, test: Step): Step =>
  (shell) =>
    proceed(runTest(shell, node, test), concludeTest, shell, undefined);

const concludeTest = (shell: Shell, _: unknown, status: number): Task<number> => conclude(shell, status);
const runStep = (shell: Shell, step: Step): Task<number> => step(shell);
