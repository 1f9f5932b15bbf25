// Lists, `&&` and `||`, `if`, `case`, `((` and `[[`.

import { andThen, DONE, isReady, onFreshStack, ready, type Task } from "@sandshell/bashkit-base";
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

// Most commands are done at once, so a list, a chain or an `if` makes a generator only from the first one that has to wait.

export function runList(shell: Shell, steps: readonly Step[]): Task<number> {
  let task = SUCCESS;
  for (let index = 0; index < steps.length && !shell.jump; index++) {
    task = steps[index]!(shell);
    if (!isReady(task) && index + 1 < steps.length) return finishList(shell, steps, index + 1, task);
  }
  return task;
}

function* finishList(shell: Shell, steps: readonly Step[], next: number, waiting: Task<number>): Task<number> {
  let status = yield* waiting;
  for (let index = next; index < steps.length && !shell.jump; index++) {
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

export function runChain(shell: Shell, links: readonly Link[], from = 0, before = SUCCESS): Task<number> {
  let last = before;
  for (let index = from; index < links.length && !shell.jump; index++) {
    if (!isReady(last)) return finishChain(shell, links, index, last);
    const { operator, step } = links[index]!;
    if (operator && (operator === "&&") !== (last.value === 0)) continue;
    last = index === links.length - 1 ? step(shell) : tested(shell, step);
  }
  return last;
}

function* finishChain(shell: Shell, links: readonly Link[], next: number, waiting: Task<number>): Task<number> {
  return yield* unnested(runChain(shell, links, next, ready(yield* waiting)), next);
}

export interface If {
  readonly branches: readonly { readonly condition: Step; readonly body: Step }[];
  readonly otherwise: Step | undefined;
}

export function runIf(shell: Shell, command: If, from = 0): Task<number> {
  for (let index = from; index < command.branches.length; index++) {
    const { condition, body } = command.branches[index]!;
    const test = tested(shell, condition);
    if (!isReady(test)) return finishIf(shell, command, index, test);
    if (shell.jump || test.value === 0) return shell.jump ? test : body(shell);
  }
  if (command.otherwise) return command.otherwise(shell);
  shell.status = 0;
  return SUCCESS;
}

function* finishIf(shell: Shell, command: If, index: number, test: Task<number>): Task<number> {
  const status = yield* test;
  if (shell.jump) return status;
  if (status === 0) return yield* command.branches[index]!.body(shell);
  return yield* unnested(runIf(shell, command, index + 1), index + 1);
}

/** Each link or branch that waits adds a generator to the stack, and there may be thousands. */
const unnested = (rest: Task<number>, index: number): Task<number> => (index > 8 ? onFreshStack(rest) : rest);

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
  return (shell) => {
    const task = shell.options.xtrace ? traced(shell, word) : value(shell);
    return isReady(task) ? statusOfValue(task.value) : andThen(task, statusOfValue);
  };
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
    const task = attention === DONE ? test(shell) : proceed(attention, runStep, shell, test);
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
