// CREATE statements, as `.schema` and `.dump` print them.
import { trim } from "@sandshell/bashkit-base";
import type { Engine } from "../engine/engine.ts";

const LONGEST_LINE = 78;
const TOKEN = /'[^']*'|"[^"]*"|`[^`]*`|\[[^\]]*\]|(?:,[ \t]*)?--[^\n]*|[(,\n][ \t\n]*|\)/g;

/** With its semicolon, which a comment at its end must not swallow. */
export function terminated(engine: Engine, sql: string): string {
  const closer = ["", "*/", "\n"].find((it) => engine.isComplete(`${sql}${it};`)) ?? "";
  return `${sql.replace(/^CREATE TABLE (?=['"])/, "$&IF NOT EXISTS ")}${closer};`;
}

/** A short definition on one line, and a long one with a line for each column. */
export function indented(sql: string): string {
  if (/^CREATE (?:VIEW|TRIGGER)/.test(sql)) return sql;
  const tight = trim(sql)
    .replace(/([ \t-\r])[ \t-\r]+/g, (_, first) => (first === "\r" ? "\n" : first))
    .replace(/[ \t-\r](?=[()])|(?<=\()[ \t-\r]/g, "");
  if (tight.length <= LONGEST_LINE) return tight;
  let depth = 0;
  return tight.replace(TOKEN, (token) => {
    if (token === ")") return --depth === 0 ? "\n)" : token;
    if (token.startsWith("(")) depth++;
    return depth === 1 && /^[(,\n][ \t\n]*$/.test(token) ? `${trim(token)}\n  ` : token;
  });
}
