import { isReady, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Cell } from "./array.ts";
import { HALT, type Instruction, NO_SLOT, type Routine } from "./instruction.ts";
import type { Phase, Runtime } from "./runtime.ts";
import type { Scalar } from "./values.ts";

/** Routines started from within an instruction, as a sort starts its comparison, do use the JavaScript stack. */
const MAX_INVOCATIONS = 100;

/** Runs a routine to its end. */
export function* invoke(awk: Runtime, routine: Routine, phase: Phase, args: Cell[] = []): Task<Scalar> {
  const { at: caller, phase: callerPhase, stack } = awk;
  if (++stack.invocations > MAX_INVOCATIONS) throw new Fatal(`sorts nested more than ${MAX_INVOCATIONS} deep`);
  awk.phase = phase;
  awk.at = stack.enter(routine, args, HALT);
  while (awk.at !== HALT) {
    const waiting = runUntilWait(awk);
    if (waiting) {
      const { slot, next } = awk.at;
      const result = yield* waiting;
      if (slot !== NO_SLOT) stack.keep(slot, result);
      awk.at = next;
    }
    if (awk.fuel <= 0) yield* awk.checkpoint();
  }
  stack.invocations--;
  awk.at = caller;
  awk.phase = callerPhase;
  return stack.result;
}

/** The inner loop, kept out of the generator for speed. It stops at a task that must wait, or for want of fuel. */
function runUntilWait(awk: Runtime): Task<unknown> | undefined {
  let { at } = awk;
  do {
    awk.fuel -= at.cost;
    switch (at.operation) {
      case "do":
        at.code(awk);
        at = at.next;
        break;
      case "branch":
        at = at.code(awk) ? at.next : at.otherwise;
        break;
      case "wait": {
        const task = at.code(awk) as Task<unknown>;
        if (!isReady(task)) return task;
        if (at.slot !== NO_SLOT) awk.stack.keep(at.slot, task.value);
        at = at.next;
        break;
      }
      case "transfer":
        at = at.code(awk) as Instruction;
        break;
      default:
        return undefined;
    }
    awk.at = at;
  } while (awk.fuel > 0);
  return undefined;
}
