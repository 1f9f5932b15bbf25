import { toLowerCase } from "@sandshell/bashkit-base";
import type { Connection } from "../engine/connection.ts";
import { SqlError } from "../engine/sql-error.ts";
import { terminated } from "../format/definition.ts";
import { quoteName, quoteText } from "../format/escapes.ts";
import { Format } from "../format/format.ts";
import { printResult } from "../format/result.ts";
import type { Shell } from "../shell/shell.ts";
import { type DotCommand, parseWords } from "./command.ts";

type Options = ReadonlyMap<string, string>;

const OPTIONS = ["data-only", "newlines", "nosys", "preserve-rowids"];

/** The objects whose names match, and the tables that serve a virtual table that does. */
const matching = (pattern: string): string => `EXISTS (
  SELECT 1 WHERE o.name LIKE ${quoteText(pattern)} ESCAPE '\\'
  UNION ALL SELECT 1 FROM main.sqlite_schema WHERE name LIKE ${quoteText(pattern)} ESCAPE '\\'
    AND sql LIKE 'CREATE VIRTUAL TABLE%' AND substr(o.name, 1, length(name) + 1) = name || '_')`;

/** A name for the rowid, unless the table has none, or has it as a column. */
function hiddenRowid(database: Connection, table: string, columns: readonly string[]): string[] {
  const isHidden = `SELECT 1 FROM pragma_table_list(?1) WHERE schema = 'main' AND NOT wr AND (
    NOT EXISTS (SELECT 1 FROM pragma_table_info(?1, 'main') WHERE pk)
    OR EXISTS (SELECT 1 FROM pragma_index_list(?1, 'main') WHERE origin = 'pk'))`;
  if (!database.query(isHidden, table)[0]) return [];
  const taken = columns.map((name) => toLowerCase(name, true));
  return ["rowid", "_rowid_", "oid"].filter((name) => !taken.includes(name)).slice(0, 1);
}

export function printInserts({ database, output }: Shell, table: string, options: Options = new Map()): void {
  const columns = database.query("SELECT name FROM pragma_table_info(?, 'main')", table).flat();
  const rowid = options.has("preserve-rowids") ? hiddenRowid(database, table, columns) : [];
  const selected = [...rowid, ...columns].map((name) => `${quoteName(name)} AS ${quoteName(name)}`);
  const settings = { mode: "insert", table, headers: rowid.length > 0, rawNewlines: options.has("newlines") };
  database
    .prepare(`SELECT ${selected.join(", ")} FROM main.${quoteName(table)}`)
    .use((rows) => printResult(rows, output, Object.assign(new Format(), settings)));
}

function printObjects(shell: Shell, options: Options, condition: string, define: (sql: string) => void): void {
  const { database, engine } = shell;
  const objects = database.query<[string, string, string]>(
    `SELECT type, name, sql FROM main.sqlite_schema AS o WHERE sql NOT NULL AND (${condition})
     ORDER BY type != 'table', name = 'sqlite_sequence', rowid`,
  );
  let hasVirtual = false;
  for (const [type, name, sql] of objects) {
    const isVirtual = sql.startsWith("CREATE VIRTUAL TABLE");
    if (name.startsWith("sqlite_")) {
      if (options.has("nosys") || !/^sqlite_(?:sequence|stat.)$/.test(name)) continue;
      define(name === "sqlite_sequence" ? "DELETE FROM sqlite_sequence;" : "ANALYZE sqlite_schema;");
    } else if (isVirtual) {
      // CREATE would also make the tables that serve it, and those are in the dump.
      if (!hasVirtual) define("PRAGMA writable_schema=ON;");
      hasVirtual = true;
      const values = ["'table'", quoteText(name), quoteText(name), 0, quoteText(sql)];
      define(`INSERT INTO sqlite_schema(type,name,tbl_name,rootpage,sql)VALUES(${values.join(",")});`);
    } else define(type !== "table" && sql.includes("--") ? `${sql}\n;` : terminated(engine, sql));
    if (type === "table" && !isVirtual) printInserts(shell, name, options);
  }
  if (hasVirtual) define("PRAGMA writable_schema=OFF;");
}

export const dump: DotCommand = {
  usage: "?LIKE-PATTERN?...",
  help: `Print SQL that makes the database again; takes --${OPTIONS.join(", --")}`,
  run(shell, words) {
    const { options, operands } = parseWords(words, OPTIONS, (word) => `Unknown option "${word}" on ".dump"`);
    const { database } = shell;
    const define = (sql: string): void => (options.has("data-only") ? undefined : shell.print(sql));
    define("PRAGMA foreign_keys=OFF;\nBEGIN TRANSACTION;");
    // One transaction, so that every table is of the same moment.
    database.query("SAVEPOINT dump");
    try {
      printObjects(shell, options, operands.map(matching).join(" OR ") || "1", define);
      define("COMMIT;");
    } catch (thrown) {
      if (thrown instanceof SqlError) define("ROLLBACK; -- due to errors");
      throw thrown;
    } finally {
      if (database.isInTransaction) database.query("RELEASE dump");
    }
  },
};
