import type { Task } from "@sandshell/bashkit-base";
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
  if (found !== undefined && shell.options.hashall) shell.hashed.set(name, { path: found, hits: 1 });
  return found;
}
