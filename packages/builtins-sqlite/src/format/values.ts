import { Type } from "../engine/api.ts";
import type { Statement } from "../engine/statement.ts";
import type { Sink } from "../shell/streams.ts";
import { doubleDoubles, doubleSingles, escapeJson, hex } from "./escapes.ts";
import { exactReal } from "./real.ts";

const NEEDS_CSV_QUOTES = /[^!#-&(-~]|^$/;

export function writeQuoted(sink: Sink, quote: string, text: string, change: (piece: string) => string): void {
  sink.write(quote);
  sink.writeAs(text, change);
  sink.write(quote);
}

export function writeCsv(sink: Sink, text: string, separator: string): void {
  if (NEEDS_CSV_QUOTES.test(text) || text.includes(separator)) writeQuoted(sink, '"', text, doubleDoubles);
  else sink.write(text);
}

export function writeJson(sink: Sink, row: Statement, column: number): void {
  const type = row.type(column);
  if (type === Type.FLOAT) sink.write(exactReal(row.number(column)));
  else if (type === Type.TEXT) writeQuoted(sink, '"', row.text(column)!, escapeJson);
  else if (type === Type.BLOB) writeQuoted(sink, '"', row.bytes(column), escapeJson);
  else sink.write(row.text(column) ?? "null");
}

/** SQL for the same value. */
export function writeLiteral(sink: Sink, row: Statement, column: number, rawNewlines: boolean): void {
  const type = row.type(column);
  if (type === Type.FLOAT) sink.write(exactReal(row.number(column)));
  else if (type === Type.BLOB) writeBlob(sink, row.bytes(column));
  else if (type !== Type.TEXT) sink.write(row.text(column) ?? "NULL");
  else {
    const text = row.bytes(column);
    if (text.includes("\0")) writeCast(sink, text);
    else if (rawNewlines || !/[\n\r]/.test(text)) writeQuoted(sink, "'", text, doubleSingles);
    else writeOnOneLine(sink, text);
  }
}

function writeBlob(sink: Sink, bytes: string): void {
  sink.write("X");
  writeQuoted(sink, "'", bytes, hex);
}

/** sqlite3 drops what follows a NUL, even from a dump. */
function writeCast(sink: Sink, text: string): void {
  sink.write("CAST(");
  writeBlob(sink, text);
  sink.write(" AS TEXT)");
}

/** So that the text outlives any change of the script's line ends. */
function writeOnOneLine(sink: Sink, text: string): void {
  const lf = text.includes("\n") ? unusedIn(text, "\\n", "\\012") : "";
  const cr = text.includes("\r") ? unusedIn(text, "\\r", "\\015") : "";
  sink.write(lf && cr ? "replace(replace(" : "replace(");
  writeQuoted(sink, "'", text, (piece) => doubleSingles(piece).replaceAll("\n", lf).replaceAll("\r", cr));
  if (cr) sink.write(`,'${cr}',char(13))`);
  if (lf) sink.write(`,'${lf}',char(10))`);
}

function unusedIn(text: string, first: string, second: string): string {
  let token = text.includes(first) ? second : first;
  for (let count = 0; text.includes(token); count++) token = `(${first}${count})`;
  return token;
}
