import { detach, type Task } from "@sandshell/bashkit-base";
import type { KnownProgram } from "../kit/known-programs.ts";
import { searchPath } from "../kit/programs.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import { Memo, type Shell } from "../state/shell.ts";

/** The builtins that `enable -n` has turned off. */
export const DISABLED = new Memo<ReadonlySet<string>>(new Set());

export function findShellBuiltin(shell: Shell, name: string): ShellBuiltin | undefined {
  return shell.memos && DISABLED.get(shell).has(name) ? undefined : shell.interpreter.builtins.get(name);
}

/** Where commands have been found since $PATH last changed. */
export function hashTable(shell: Shell): Shell["hashed"] {
  const path = shell.setting("PATH") ?? "";
  if (path !== shell.hashedPath) shell.hashed.clear();
  shell.hashedPath = path;
  return shell.hashed;
}

/** Searches $PATH, and remembers the answer. */
export function* findInPath(shell: Shell, name: string): Task<string | undefined> {
  const known = hashTable(shell).get(name);
  if (known && !(shell.shopt.checkhash && !(yield* shell.process.files.find(known.path)))) {
    known.hits++;
    return known.path;
  }
  const found = yield* searchPath(shell.process, name, shell.setting("PATH") ?? "");
  if (found !== undefined) remember(shell, name, found);
  return found;
}

function remember(shell: Shell, name: string, path: string): void {
  if (shell.options.hashall) shell.hashed.set(detach(name), { path, hits: 1 });
}

/** A built-in program that an earlier search found, unless the shell remembers another file of that name. */
export function recallProgram(shell: Shell, name: string, isLast: boolean): KnownProgram | undefined {
  const hashed = hashTable(shell).get(name);
  const program = shell.process.kernel.machine.commands.known.get(shell.hashedPath!, name);
  if (!program || (hashed && hashed.path !== program.path)) return undefined;
  if (hashed) hashed.hits++;
  // Remembering copies the table, for nothing if the shell ends with this command.
  else if (!isLast || shell.traps.size > 0) remember(shell, name, program.path);
  return program;
}
