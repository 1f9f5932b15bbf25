import { Failure, failing, isReady, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { SystemError } from "@sandshell/bashkit-vfs";
import { AssignmentError } from "../state/assign.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import { SUCCESS } from "../state/jumps.ts";
import type { Shell } from "../state/shell.ts";

/** Prints the usage line with no complaint before it, as bash does when operands are missing. */
export function showUsage(shell: Shell, { name, usage }: ShellBuiltin, status = 2): Task<number> {
  shell.printError(`${name}: usage: ${name} ${usage}\n`);
  return ready(status);
}

type Visit = (operand: string, position: number) => Task<unknown>;

/** Visits every operand. A `Failure` is reported and makes the status 1, but the other operands still get their turn. */
export function eachOperand(shell: Shell, builtin: string, operands: readonly string[], visit: Visit): Task<number> {
  // `local a b` is hot, so there is no generator until something waits or fails.
  for (let position = 0; position < operands.length; position++) {
    let task: Task<unknown>;
    try {
      task = visit(operands[position]!, position);
    } catch (thrown) {
      task = failing(thrown);
    }
    if (!isReady(task) || shell.process.step()) return visitRest(shell, builtin, operands, visit, position, task);
  }
  return SUCCESS;
}

function* visitRest(
  shell: Shell,
  builtin: string,
  operands: readonly string[],
  visit: Visit,
  first: number,
  begun: Task<unknown>,
): Task<number> {
  let status = 0;
  for (let position = first; position < operands.length; position++) {
    try {
      yield* position === first ? begun : visit(operands[position]!, position);
    } catch (thrown) {
      if (!(thrown instanceof Failure) || thrown instanceof SystemError) throw thrown;
      shell.warn(thrown instanceof AssignmentError ? thrown.message : `${builtin}: ${thrown.message}`);
      status = 1;
    }
    if (shell.process.step()) yield PAUSE;
  }
  return status;
}
