import { Failure, toLowerCase } from "@sandshell/bashkit-base";
import { Code } from "../engine/api.ts";
import { asSqlError } from "../engine/sql-error.ts";
import type { Statement } from "../engine/statement.ts";
import { quoteName } from "../format/escapes.ts";
import { type Format, MODES } from "../format/format.ts";
import type { Shell } from "../shell/shell.ts";
import { type DotCommand, integer, type Parsed, parseWords, plainPath } from "./command.ts";
import { type Dialect, Fields } from "./fields.ts";

const USAGE = "?OPTION?... FILE TABLE";
const OPTIONS = ["ascii", "csv", "skip=", "schema=", "v"];
const MAX_COLUMNS = 2000;
/** After any other error, the rows that follow would fail too. */
const FAULTS_OF_A_ROW: readonly number[] = [Code.CONSTRAINT, Code.MISMATCH];

function dialectFor(format: Format, options: Parsed["options"]): Dialect {
  if (options.has("csv")) return { separator: ",", rowSeparator: "\n", isCsv: true };
  if (options.has("ascii")) return { ...MODES.ascii, isCsv: false };
  // As in sqlite3, this lasts, and changes the output that follows.
  if (format.mode === "csv" && format.rowSeparator === "\r\n") format.rowSeparator = "\n";
  const { separator, rowSeparator } = format;
  for (const [kind, { length }] of Object.entries({ column: separator, row: rowSeparator })) {
    if (length === 0) throw new Failure(`Error: non-null ${kind} separator required for import`);
    if (length > 1) throw new Failure(`Error: multi-character ${kind} separators not allowed for import`);
  }
  return { separator, rowSeparator, isCsv: format.mode !== "ascii" };
}

/** A name that repeats gets its place as a suffix, with as many zeros as make it unique. */
function distinct(names: readonly string[]): string[] {
  const fold = (name: string): string => toLowerCase(name, true);
  const groups = Map.groupBy(names, fold);
  for (let zeros = ""; ; zeros += "0") {
    const renamed = names.map((name, at) => (groups.get(fold(name))!.length > 1 ? `${name}_${zeros}${at + 1}` : name));
    if (new Set(renamed.map(fold)).size === names.length) return renamed;
  }
}

/** Takes the names from the first row, and gives the CREATE statement. */
function defineTable(shell: Shell, fields: Fields, path: string, target: string): string {
  const given: string[] = [];
  let size = 0;
  for (let name = fields.next(); name !== undefined; name = fields.hasMore ? fields.next() : undefined) {
    size += name.length;
    if (given.push(name || "?") > MAX_COLUMNS || size > 2 ** 20)
      throw new Failure(`${path}: the first row is too long for names`);
  }
  if (given.length === 0) throw new Failure(`${path}: empty file`);
  const names = distinct(given);
  const changes = names.flatMap((name, at) => (name === given[at] ? [] : `"${given[at]}" to "${name}"`));
  if (changes.length > 0)
    shell.warn(`Columns renamed during .import ${path} due to duplicates:\n${changes.join(",\n")}`);
  const columns = names.map((name, at) => `${at === 0 ? "" : at % 4 === 0 ? ",\n " : ", "}${quoteName(name)} TEXT`);
  return `CREATE TABLE ${target}(\n${columns.join("")})`;
}

/** Gives false at the end of the input. */
function bindRow(fields: Fields, insert: Statement, width: number): boolean {
  const { line } = fields;
  let found = 0;
  do {
    const text = fields.next();
    if (text === undefined && found === 0) return false;
    insert.bind(found++, text);
  } while (fields.hasMore && found < width);
  for (let column = found; column < width; column++) insert.bind(column, undefined);
  found += fields.skipRest();
  const remedy = found < width ? "filling the rest with NULL" : "extras ignored";
  if (found !== width) fields.warn(line, `expected ${width} columns but found ${found} - ${remedy}`);
  return true;
}

/** As in sqlite3, the status is that of the last row. */
function insertRows(fields: Fields, insert: Statement, width: number) {
  const tally = { added: 0, errors: 0, status: 0 };
  for (let { line } = fields; bindRow(fields, insert, width); { line } = fields) {
    try {
      insert.next();
      insert.reset();
      tally.added++;
      tally.status = 0;
    } catch (thrown) {
      const error = asSqlError(thrown);
      if (!FAULTS_OF_A_ROW.includes(error.code) || !insert.connection.isInTransaction) throw error;
      fields.warn(line, `INSERT failed: ${error.message}`);
      tally.errors++;
      tally.status = error.code;
    }
  }
  return tally;
}

function load(shell: Shell, fields: Fields, path: string, table: string, options: Parsed["options"]): number {
  const { database } = shell;
  const schema = options.has("schema") ? [options.get("schema")!] : [];
  const target = [...schema, table].map(quoteName).join(".");
  const countColumns = (): number => database.query("SELECT 1 FROM pragma_table_info(?, ?)", table, ...schema).length;
  for (let left = integer(options.get("skip")); left > 0 && fields.next() !== undefined; left--) fields.skipRest();
  if (countColumns() === 0) {
    const definition = defineTable(shell, fields, path, target);
    if (options.has("v")) shell.print(`${definition}\n`);
    database.query(definition);
  }
  const width = countColumns();
  const { added, errors, status } = database
    .prepare(`INSERT INTO ${target} VALUES(${Array(width).fill("?")})`)
    .use((insert) => database.inTransaction(() => insertRows(fields, insert, width)));
  if (options.has("v"))
    shell.print(`Added ${added} rows with ${errors} errors using ${fields.line - 1} lines of input`);
  return status;
}

export const importFile: DotCommand = {
  usage: USAGE,
  help: "Add FILE's rows to TABLE, made from the first row if new; takes --csv, --ascii, --skip N, --schema S, -v",
  run(shell, words) {
    const misuse = (what: string): string => `ERROR: ${what}. Usage:\n.import ${USAGE}`;
    const { options, operands } = parseWords(words, OPTIONS, (word) => misuse(`unknown option: "${word}"`));
    const [path, table, extra] = operands;
    if (extra !== undefined) throw new Failure(misuse(`extra argument: "${extra}"`));
    if (path === undefined || table === undefined)
      throw new Failure(misuse(`missing ${path ? "TABLE" : "FILE"} argument`));
    const dialect = dialectFor(shell.format, options);
    const warn = (line: number, message: string): void => shell.warn(`${path}:${line}: ${message}`);
    return shell.withSource(plainPath(path), (source) =>
      load(shell, new Fields(source, dialect, warn), path, table, options),
    );
  },
};
