import type { Extension } from "@sandshell/bashkit-core";
import { sqliteCommand } from "./command.ts";

/**
 * `sqlite3`, also as `sqlite`. It runs in a worker thread, so it needs Node and `execute()`.
 *
 * ```ts
 * const bash = new Bash({ extensions: [sqlite()] });
 * await bash.execute("sqlite3 shop.db 'create table item(name, price)'");
 * ```
 */
export function sqlite(): Extension {
  return { name: "sqlite", builtins: ["sqlite3", "sqlite"].map(sqliteCommand) };
}
