import { Failure } from "@sandshell/bashkit-base";
import type { Connection } from "../engine/connection.ts";
import { asSqlError } from "../engine/sql-error.ts";
import { indented, terminated } from "../format/definition.ts";
import { spellName } from "../format/escapes.ts";
import type { Shell } from "../shell/shell.ts";
import { type DotCommand, type DotCommands, parseWords } from "./command.ts";
import { printInserts } from "./dump.ts";

const SCREEN_WIDTH = 80;
const SCHEMA_USAGE = "?--indent? ?--nosys? ?LIKE-PATTERN?";
const SCHEMA_TABLES = "VALUES ('sqlite_master'), ('sqlite_schema'), ('sqlite_temp_master'), ('sqlite_temp_schema')";
const SCHEMA_COLUMNS = ["type text", "name text", "tbl_name text", "rootpage integer", "sql text"];

/** With no ATTACH, there are only two databases. */
const OBJECTS = `(SELECT 'main' AS db, '' AS prefix, rowid AS place, * FROM main.sqlite_schema
  UNION ALL SELECT 'temp', 'temp.', rowid, * FROM temp.sqlite_schema)`;

/** Down the columns, as `ls` does. */
function printNames(shell: Shell, condition: string, pattern = "%"): void {
  const names = shell.database
    .query(`SELECT prefix || name FROM ${OBJECTS} WHERE ${condition} ORDER BY 1`, pattern)
    .flat();
  const width = names.reduce((most, name) => Math.max(most, name.length), 0);
  const height = Math.ceil(names.length / Math.max(Math.floor(SCREEN_WIDTH / (width + 2)), 1));
  for (const row of Map.groupBy(names, (_, index) => index % height).values())
    shell.print(row.map((name) => name.padEnd(width)).join("  "));
}

/** A comment with the columns of a view or a virtual table, if they can be found. */
function columnsNote(database: Connection, db: string, prefix: string, name: string): string {
  const spell = (it: string): string => spellName(database.engine, it);
  try {
    const columns = database.query("SELECT name FROM pragma_table_info(?, ?)", name, db).flat();
    return `\n/* ${prefix}${spell(name)}(${columns.map(spell).join(",")}) */`;
  } catch (thrown) {
    asSqlError(thrown);
    return "";
  }
}

function printDefinitions(
  shell: Shell,
  indents: boolean,
  withNotes: boolean,
  condition: string,
  pattern: string,
): void {
  const { database } = shell;
  const query = `SELECT db, prefix, name, sql FROM ${OBJECTS} WHERE sql NOT NULL AND ${condition} ORDER BY db, place`;
  for (const [db, prefix, name, stored] of database.query<[string, string, string, string]>(query, pattern)) {
    const note = withNotes && /^CREATE V/.test(stored) ? columnsNote(database, db, prefix, name) : "";
    const sql = stored.replace(/^CREATE (?:UNIQUE |VIRTUAL )?[A-Z]+ /, `$&${prefix}`) + note;
    shell.print(terminated(shell.engine, indents ? indented(sql) : sql));
  }
}

function schema(shell: Shell, words: readonly string[]): void {
  const { options, operands } = parseWords(words, ["indent", "nosys"], (word) => `Unknown option: "${word}"`);
  if (operands.length > 1) throw new Failure(`Usage: .schema ${SCHEMA_USAGE}`);
  const [pattern = "%"] = operands;
  if (operands.length > 0 && shell.database.query(`SELECT 1 FROM (${SCHEMA_TABLES}) WHERE column1 LIKE ?`, pattern)[0])
    shell.print(`CREATE TABLE ${pattern} (\n  ${SCHEMA_COLUMNS.join(",\n  ")}\n);`);
  const subject = pattern.includes(".") ? "lower(db || '.' || tbl_name)" : "lower(tbl_name)";
  const test = /[*?[]/.test(pattern) ? "GLOB ?" : "LIKE ? ESCAPE '\\'";
  const others = options.has("nosys") ? "AND name NOT LIKE 'sqlite_%'" : "";
  printDefinitions(shell, options.has("indent"), true, `${subject} ${test} ${others}`, pattern);
}

function fullSchema(shell: Shell, words: readonly string[]): void {
  const { options } = parseWords(words, ["indent"], () => "Usage: .fullschema ?--indent?");
  printDefinitions(shell, options.has("indent"), false, "name NOT LIKE ?", "sqlite_%");
  const tables = shell.database
    .query("SELECT name FROM sqlite_schema WHERE name GLOB 'sqlite_stat[14]' ORDER BY 1")
    .flat();
  shell.print(tables.length > 0 ? "ANALYZE sqlite_schema;" : "/* No STAT tables available */");
  for (const table of tables) printInserts(shell, table);
  if (tables.length > 0) shell.print("ANALYZE sqlite_schema;");
}

const indexes: DotCommand = {
  usage: "?LIKE-PATTERN?",
  help: "List the indexes of the tables that match",
  words: [0, 1],
  run: (shell, [pattern]) => printNames(shell, "type = 'index' AND tbl_name LIKE ?", pattern),
};

export const SCHEMA_COMMANDS: DotCommands = {
  indexes,
  indices: indexes,
  schema: { usage: SCHEMA_USAGE, help: "Print the CREATE statements", run: schema },
  fullschema: { usage: "?--indent?", help: "Print the schema and the planner's statistics", run: fullSchema },
  tables: {
    usage: "?LIKE-PATTERN?",
    help: "List the tables and views",
    shortest: 2,
    run: (shell, [pattern]) =>
      printNames(shell, "type IN ('table', 'view') AND name NOT LIKE 'sqlite_%' AND name LIKE ?", pattern),
  },
};
