// From an argv to whatever runs it: a function, a special builtin, a host command, another builtin, or a program.

import { Failure, hasUnprintable, isReady, later, quoteAnsiC, ready, type Task } from "@sandshell/bashkit-base";
import { SystemError } from "@sandshell/bashkit-vfs";
import { REFUSED } from "../kernel/machine.ts";
import { hintFor } from "../kit/opt-in.ts";
import { UsageError } from "../kit/usage-error.ts";
import { AssignmentError } from "../state/assign.ts";
import { ShellEnvironment } from "../state/environment.ts";
import type { ArrayArguments, ShellBuiltin } from "../state/interpreter.ts";
import { ShellExit } from "../state/jumps.ts";
import type { Shell } from "../state/shell.ts";
import { findExternal, launch } from "./external.ts";
import { callFunction } from "./function.ts";
import { findShellBuiltin, recallProgram } from "./lookup.ts";

export function runArgv(shell: Shell, argv: readonly string[], arrays?: ArrayArguments, inPlace = false): Task<number> {
  const name = argv[0]!;
  const called = shell.functions.get(name);
  if (called && !(shell.options.posix && findShellBuiltin(shell, name)?.special))
    return callFunction(shell, called, argv);
  return runPastFunctions(shell, argv, arrays, inPlace);
}

/** As `command` does. */
export function runPastFunctions(
  shell: Shell,
  argv: readonly string[],
  arrays?: ArrayArguments,
  inPlace = false,
): Task<number> {
  const name = argv[0]!;
  const builtin = findShellBuiltin(shell, name);
  const { host } = shell.process.kernel.machine.commands;
  const hosted = host.size > 0 ? host.get(name) : undefined;
  if (builtin && (builtin.special || !hosted)) return runBuiltin(shell, builtin, argv.slice(1), arrays);
  const known = hosted ? { builtin: hosted, path: name } : recallProgram(shell, name, inPlace);
  if (!known) return runExternal(shell, argv, inPlace);
  return launch(
    shell,
    { program: { builtin: known.builtin, argv }, env: new ShellEnvironment(shell, known.path) },
    inPlace,
  );
}

export function runBuiltin(
  shell: Shell,
  builtin: ShellBuiltin,
  args: readonly string[],
  arrays?: ArrayArguments,
): Task<number> {
  if (shell.process.kernel.machine.watcher) return runWatched(shell, builtin, args, arrays);
  try {
    const task = builtin.main(shell, args, arrays);
    return isReady(task) ? task : finishBuiltin(shell, builtin, task);
  } catch (thrown) {
    return ready(explain(shell, builtin, thrown));
  }
}

function* runWatched(
  shell: Shell,
  builtin: ShellBuiltin,
  args: readonly string[],
  arrays?: ArrayArguments,
): Task<number> {
  const { process } = shell;
  const watcher = process.kernel.machine.watcher!;
  const refusal = yield* watcher.before(process, builtin.name, args);
  if (refusal !== undefined) return explain(shell, builtin, new Failure(refusal, REFUSED));
  const status = yield* finishBuiltin(
    shell,
    builtin,
    later(() => builtin.main(shell, args, arrays)),
  );
  yield* watcher.after(process, builtin.name, args, status);
  return status;
}

function* finishBuiltin(shell: Shell, builtin: ShellBuiltin, task: Task<number>): Task<number> {
  try {
    return yield* task;
  } catch (thrown) {
    return explain(shell, builtin, thrown);
  }
}

function explain(shell: Shell, { name, usage, special }: ShellBuiltin, thrown: unknown): number {
  if (!(thrown instanceof Failure)) throw thrown;
  const { message } = thrown;
  if (thrown instanceof AssignmentError) shell.warn(message);
  else if (message) shell.warn(`${name}: ${thrown instanceof SystemError ? "write error: " : ""}${message}`);
  if (thrown instanceof UsageError) shell.printError(`${name}: usage: ${name} ${usage}\n`);
  const status = thrown.status ?? (thrown instanceof UsageError ? 2 : 1);
  if (special && shell.options.posix) throw new ShellExit(status);
  return status;
}

function* runExternal(shell: Shell, argv: readonly string[], inPlace: boolean): Task<number> {
  const found = yield* findExternal(shell, argv);
  if (typeof found === "number") return found;
  if (found) return yield* launch(shell, found, inPlace);

  const handler = shell.functions.get("command_not_found_handle");
  if (handler) {
    const child = shell.fork();
    shell.interpreter.start(child, () => callFunction(child, handler, ["command_not_found_handle", ...argv]));
    return yield* shell.process.waitFor(child.process);
  }
  return notFound(shell, argv[0]!);
}

export function notFound(shell: Shell, name: string): number {
  shell.warn(
    shell.setting("PATH")
      ? `${hasUnprintable(name) ? quoteAnsiC(name) : name}: command not found${hintFor(name)}`
      : `${name}: No such file or directory`,
  );
  return 127;
}
