import { andThen, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { type Environment, runProgram } from "../kit/context.ts";
import { loadProgram, MissingInterpreter, type Program } from "../kit/programs.ts";
import { ShellEnvironment } from "../state/environment.ts";
import type { Shell } from "../state/shell.ts";
import { findInPath } from "./lookup.ts";

export interface Launch {
  readonly program: Program;
  readonly env: Environment;
}

/** Finds a command outside the shell. Gives the status, after a message, if it cannot run; undefined if there is none. */
export function* findExternal(shell: Shell, argv: readonly string[]): Task<Launch | number | undefined> {
  const { process } = shell;
  const { host, resolver } = process.kernel.machine.commands;
  const name = argv[0]!;
  const hosted = host.get(name);
  const path = hosted ? undefined : name.includes("/") ? name : yield* findInPath(shell, name);
  if (path === undefined) {
    const builtin = hosted ?? resolver?.resolve(name);
    return builtin && { program: { builtin, argv }, env: new ShellEnvironment(shell, name) };
  }
  try {
    return { program: yield* loadProgram(process, path, argv), env: new ShellEnvironment(shell, path) };
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (thrown instanceof MissingInterpreter) shell.warn(`${path}: cannot execute: required file not found`);
    else if (code === "ENOEXEC") shell.warn(`${path}: cannot execute binary file: ${message}`);
    else shell.warn(`${path}: ${(yield* process.files.find(path))?.kind === "directory" ? "Is a directory" : message}`);
    return code === "ENOENT" ? 127 : 126;
  }
}

/** `inPlace` is for a subshell's last command, which takes over its process, so that `kill $!` reaches it. */
export function launch(shell: Shell, found: Launch, inPlace: boolean): Task<number> {
  if (shell.isBehind) return andThen(shell.catchUp(), () => launch(shell, found, inPlace));
  return inPlace && shell.traps.size === 0
    ? runProgram(shell.process, found.program, found.env)
    : runInChild(shell, found);
}

function* runInChild(shell: Shell, { program, env }: Launch): Task<number> {
  const { process } = shell;
  const child = process.kernel.fork(process);
  const status = yield* process.waitFor(process.kernel.start(child, runProgram(child, program, env)));
  if (child.killedBy !== undefined) shell.killedChild = child;
  return status;
}
