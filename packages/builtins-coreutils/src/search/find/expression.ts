import { isReady, ready, type Task } from "@sandshell/bashkit-base";
import type { WalkEntry } from "@sandshell/bashkit-core";

/** A test or an action. */
export type Primary = (file: WalkEntry) => Task<boolean>;

export type Expression =
  | { readonly kind: "primary"; readonly run: Primary }
  | { readonly kind: "quit" }
  | { readonly kind: "not"; readonly operand: Expression }
  | { readonly kind: "and" | "or" | "comma"; readonly operands: readonly Expression[] };

/** Where evaluation goes next. The operators are all in these links, so it needs no stack. */
export type Step = { readonly run: Primary; readonly ifTrue: Step; readonly ifFalse: Step } | "done" | "quit";

export const YES = ready(true);
export const NO = ready(false);

/** A primary that never waits. */
export const simply =
  (holds: (file: WalkEntry) => boolean): Primary =>
  (file) =>
    holds(file) ? YES : NO;

export function link(expression: Expression, ifTrue: Step = "done", ifFalse: Step = "done"): Step {
  switch (expression.kind) {
    case "primary":
      return { run: expression.run, ifTrue, ifFalse };
    case "quit":
      return "quit";
    case "not":
      return link(expression.operand, ifFalse, ifTrue);
    default: {
      const { kind, operands } = expression;
      const before = (next: Step, operand: Expression): Step =>
        link(operand, kind === "or" ? ifTrue : next, kind === "and" ? ifFalse : next);
      return operands.slice(0, -1).reduceRight(before, link(operands.at(-1)!, ifTrue, ifFalse));
    }
  }
}

const DONE = ready(undefined);
const STOP = ready("stop" as const);

/** Gives "stop" after `-quit`. */
export function evaluate(first: Step, file: WalkEntry): Task<"stop" | undefined> {
  let step = first;
  while (typeof step !== "string") {
    const result = step.run(file);
    if (!isReady(result)) return evaluateWaiting(step, result, file);
    step = result.value ? step.ifTrue : step.ifFalse;
  }
  return step === "quit" ? STOP : DONE;
}

function* evaluateWaiting(
  current: Exclude<Step, string>,
  result: Task<boolean>,
  file: WalkEntry,
): Task<"stop" | undefined> {
  let step = (yield* result) ? current.ifTrue : current.ifFalse;
  while (typeof step !== "string") step = (yield* step.run(file)) ? step.ifTrue : step.ifFalse;
  return step === "quit" ? "stop" : undefined;
}
