import { Failure } from "@sandshell/bashkit-base";
import type { Connection } from "../engine/connection.ts";
import { asSqlError } from "../engine/sql-error.ts";
import type { Shell } from "../shell/shell.ts";
import { hasParameters } from "../shell/sql.ts";
import type { DotCommand } from "./command.ts";

const TABLE = "temp.sqlite_parameters";
const USAGE = "init|list|clear|set NAME VALUE|unset NAME";

function create(database: Connection): void {
  if (hasParameters(database)) return;
  // The name is a reserved one.
  database.query("PRAGMA writable_schema = ON");
  try {
    database.query(`CREATE TABLE ${TABLE}(key TEXT PRIMARY KEY, value) WITHOUT ROWID`);
  } finally {
    database.query("PRAGMA writable_schema = OFF");
  }
}

/** The value is an SQL expression if it can be, and otherwise text. */
function set(database: Connection, name: string, value: string): void {
  create(database);
  try {
    database.query(`REPLACE INTO ${TABLE} VALUES(?, ${value})`, name);
  } catch (thrown) {
    asSqlError(thrown);
    database.query(`REPLACE INTO ${TABLE} VALUES(?, ?)`, name, value);
  }
}

function list(shell: Shell): void {
  const rows = shell.database.query<[string, string]>(`SELECT key, quote(value) FROM ${TABLE}`);
  const width = rows.reduce((most, [name]) => Math.max(most, name.length), 0);
  for (const [name, value] of rows) shell.print(`${name.padEnd(Math.min(width, 40))} ${value}`);
}

export const parameter: DotCommand = {
  usage: USAGE,
  help: "Give values to :name, @name, $name and ?1",
  shortest: 3,
  run(shell, [action, ...words]) {
    const { database } = shell;
    const form = `${action} ${words.length}`;
    if (form === "init 0") create(database);
    else if (form === "set 2") set(database, words[0]!, words[1]!);
    else if (!["list 0", "clear 0", "unset 1"].includes(form)) throw new Failure(`Usage: .parameter ${USAGE}`);
    else if (!hasParameters(database)) return;
    else if (action === "list") list(shell);
    else database.query(`DELETE FROM ${TABLE} WHERE key = coalesce(?, key)`, ...words);
  },
};
