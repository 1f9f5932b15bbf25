import { Code } from "../engine/api.ts";
import type { Connection } from "../engine/connection.ts";
import type { SqlError } from "../engine/sql-error.ts";
import type { Statement } from "../engine/statement.ts";
import { printPlan, printResult } from "../format/result.ts";
import type { Shell } from "./shell.ts";

const BEFORE_FAULT = 50;
const EXCERPT_LENGTH = 78;
const POINTER = "error here ---";

/** Runs statements and prints their rows, as far as the first error. */
export function runSql({ database, output, format, switches }: Shell, sql: string): void {
  database.each(sql, (statement, text) => {
    if (switches.eqp && statement.explains === "nothing")
      database.prepare(`EXPLAIN QUERY PLAN ${text}`).use((plan) => printPlan(plan, output));
    bindParameters(database, statement);
    printResult(statement, output, format);
  });
}

export const hasParameters = (database: Connection): boolean =>
  database.query("SELECT 1 FROM temp.sqlite_schema WHERE name = 'sqlite_parameters'").length > 0;

function bindParameters(database: Connection, statement: Statement): void {
  const names = statement.parameters;
  if (names.length === 0 || !hasParameters(database)) return;
  for (const [index, name] of names.entries())
    database
      .prepare("SELECT value FROM temp.sqlite_parameters WHERE key = ?", name)
      .use((found) => found.next() && statement.bindFrom(index, found));
}

export function describeError({ message, code, place }: SqlError): string {
  return message + (code > Code.ERROR ? ` (${code})` : "") + (place ? pointAt(place.sql, place.offset) : "");
}

function pointAt(sql: string, offset: number): string {
  const isInsideChar = (at: number): boolean => (sql.charCodeAt(at) & 0xc0) === 0x80;
  let start = Math.max(offset - BEFORE_FAULT, 0);
  while (start < offset && isInsideChar(start)) start++;
  let end = start + EXCERPT_LENGTH;
  while (end > start && isInsideChar(end)) end--;
  const column = offset - start;
  const pointer = column < 25 ? `${" ".repeat(column)}^--- error here` : `${POINTER.padStart(column)}^`;
  return `\n  ${sql.slice(start, end).replace(/[\t-\r]/g, " ")}\n  ${pointer}`;
}
