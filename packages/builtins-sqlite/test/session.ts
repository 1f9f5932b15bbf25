import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sqlite } from "@sandshell/bashkit-builtins-sqlite";
import { Bash } from "@sandshell/bashkit-core";
import { onTestFinished } from "vitest";

export const session = (options = {}) => new Bash({ ...options, extensions: [sqlite()] });

/** Each of `commands` is one argument. */
export const sql = (bash, path, ...commands) => bash.execute('sqlite3 "$@"', { args: [path, ...commands] });

export const fixtures = (...names) =>
  Object.fromEntries(
    names.map((name) => [`/home/user/${name}`, readFileSync(join(import.meta.dirname, "fixtures", name))]),
  );

export function realFolder() {
  const root = mkdtempSync(join(tmpdir(), "bashkit-sqlite-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  return { root, mounts: [{ path: "/data", root, writable: true }] };
}
