import { Failure, isReady, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { SystemError } from "@sandshell/bashkit-vfs";
import { AssignmentError } from "../state/assign.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import type { Shell } from "../state/shell.ts";

/** Prints the usage line with no complaint before it, as bash does when operands are missing. */
export function showUsage(shell: Shell, { name, usage }: ShellBuiltin, status = 2): Task<number> {
  shell.printError(`${name}: usage: ${name} ${usage}\n`);
  return ready(status);
}

/** Visits every operand. A `Failure` is reported and makes the status 1, but the other operands still get their turn. */
export function* eachOperand(
  shell: Shell,
  builtin: string,
  operands: readonly string[],
  visit: (operand: string, position: number) => Task<unknown>,
): Task<number> {
  let status = 0;
  for (let position = 0; position < operands.length; position++) {
    if (shell.process.step()) yield PAUSE;
    try {
      const task = visit(operands[position]!, position);
      if (!isReady(task)) yield* task;
    } catch (thrown) {
      if (!(thrown instanceof Failure) || thrown instanceof SystemError) throw thrown;
      shell.warn(thrown instanceof AssignmentError ? thrown.message : `${builtin}: ${thrown.message}`);
      status = 1;
    }
  }
  return status;
}
