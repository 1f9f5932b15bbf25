// The modes that print each row as it comes.
import type { Statement } from "../engine/statement.ts";
import type { Sink } from "../shell/streams.ts";
import { doubleSingles, escapeC, escapeHtml, escapeJson, spellName } from "./escapes.ts";
import type { Format, GridMode, Mode } from "./format.ts";
import { writeCsv, writeJson, writeLiteral, writeQuoted } from "./values.ts";

interface Layout {
  /** What comes before the first row, between rows, and after the last. */
  readonly around?: readonly [string, string, string];
  /** The same for the values of a row. */
  readonly row: readonly [string, string, string];
  /** Given if the mode has a row of headers. */
  readonly header?: (name: string) => void;
  readonly value: (column: number) => void;
}

type RowMode = Exclude<Mode, GridMode>;

const LEAST_NAME_WIDTH = 5;

function layoutFor(mode: RowMode, statement: Statement, names: string[], sink: Sink, format: Format): Layout {
  const { separator, rowSeparator, nullValue } = format;
  const row = ["", separator, rowSeparator] as const;
  const text = (column: number): string => statement.text(column) ?? nullValue;
  const ofText = (write: (text: string) => void): Layout => ({ row, header: write, value: (at) => write(text(at)) });
  const tagged = (tag: string, content: string): void => {
    sink.write(`<${tag}>`);
    sink.writeAs(content, escapeHtml);
    sink.write(`</${tag}>\n`);
  };
  switch (mode) {
    case "list":
    case "ascii":
      return ofText((it) => sink.write(it));
    case "tcl":
      return ofText((it) => writeQuoted(sink, '"', it, escapeC));
    case "csv":
      return {
        row,
        header: (name) => writeCsv(sink, name, separator),
        value(column) {
          const value = statement.text(column);
          if (value === undefined) sink.write(nullValue);
          else writeCsv(sink, value, separator);
        },
      };
    case "quote":
      return {
        row,
        header: (name) => writeQuoted(sink, "'", name, doubleSingles),
        value: (column) => writeLiteral(sink, statement, column, true),
      };
    case "html":
      return {
        row: ["<TR>", "", "</TR>\n"],
        header: (name) => tagged("TH", name),
        value: (at) => tagged("TD", text(at)),
      };
    case "line": {
      const width = Math.max(LEAST_NAME_WIDTH, ...names.map((name) => name.length));
      const value = (column: number): void => sink.write(`${names[column]!.padStart(width)} = ${text(column)}`);
      return { around: ["", rowSeparator, ""], row: ["", rowSeparator, rowSeparator], value };
    }
    case "json": {
      const keys = names.map((name) => `"${escapeJson(name)}":`);
      const value = (column: number): void => {
        sink.write(keys[column]!);
        writeJson(sink, statement, column);
      };
      return { around: ["[", ",\n", "]\n"], row: ["{", ",", "}"], value };
    }
    case "insert": {
      const spell = (name: string): string => spellName(statement.engine, name);
      const target = spell(format.table) + (format.headers ? `(${names.map(spell).join(",")})` : "");
      const value = (column: number): void => writeLiteral(sink, statement, column, format.rawNewlines);
      return { row: [`INSERT INTO ${target} VALUES(`, ",", ");\n"], value };
    }
  }
}

/** The statement is at its first row. */
export function printRows(mode: RowMode, statement: Statement, sink: Sink, format: Format): void {
  const { names } = statement;
  const {
    around: [first, between, last] = ["", "", ""],
    row,
    header,
    value,
  } = layoutFor(mode, statement, names, sink, format);
  const [start, separator, end] = row;
  function printRow(cell: (column: number) => void): void {
    for (let column = 0; column < names.length; column++) {
      sink.write(column === 0 ? start : separator);
      cell(column);
    }
    sink.write(end);
  }
  sink.write(first);
  if (header && format.headers) printRow((column) => header(names[column]!));
  printRow(value);
  while (statement.next()) {
    sink.write(between);
    printRow(value);
  }
  sink.write(last);
}
