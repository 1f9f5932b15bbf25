// The modes that align columns, and so hold every row until the last has come.
import { countChars, ENTRY_BYTES, fromUnicode } from "@sandshell/bashkit-base";
import { Type } from "../engine/api.ts";
import type { Statement } from "../engine/statement.ts";
import { Tab } from "../engine/tab.ts";
import type { Sink } from "../shell/streams.ts";
import { hex, quoteText } from "./escapes.ts";
import type { Format, GridMode } from "./format.ts";
import { fits, wrap } from "./wrap.ts";

/** What comes before a line's cells, between them, and after them; then what fills a cell. */
type Rule = readonly [string, string, string, string];

interface Style {
  readonly cells: Rule;
  readonly top?: Rule;
  readonly middle: Rule;
  readonly bottom?: Rule;
}

const ASCII_RULE: Rule = ["+-", "-+-", "-+", "-"];

const STYLES: Readonly<Record<GridMode, Style>> = {
  column: { cells: ["", "  ", "", " "], middle: ["", "  ", "", "-"] },
  markdown: { cells: ["| ", " | ", " |", " "], middle: ["|-", "-|-", "-|", "-"] },
  table: { cells: ["| ", " | ", " |", " "], top: ASCII_RULE, middle: ASCII_RULE, bottom: ASCII_RULE },
  box: {
    cells: ["│ ", " │ ", " │", " "],
    top: ["┌─", "─┬─", "─┐", "─"],
    middle: ["├─", "─┼─", "─┤", "─"],
    bottom: ["└─", "─┴─", "─┘", "─"],
  },
};
const WIDEST = 1_000_000;

/** A cell of one line, or of several. */
type Cell = string | readonly string[];
type Indent = (room: number, column: number) => number;

const linesOf = (cell: Cell): readonly string[] => (typeof cell === "string" ? [cell] : cell);
const heightOf = (row: readonly Cell[]): number => row.reduce((most, cell) => Math.max(most, linesOf(cell).length), 1);

/** The statement is at its first row. */
export function printGrid(mode: GridMode, statement: Statement, sink: Sink, format: Format): void {
  using tab = new Tab(statement.engine.guest.system);
  const { names, rows, widths } = gather(statement, format, tab);
  const style = STYLES[mode];
  function painter(rule: Rule | undefined, indent: Indent = () => 0): (row?: readonly Cell[], line?: number) => void {
    if (!rule) return () => {};
    const [start, between, end, fill] = rule.map(fromUnicode) as unknown as Rule;
    return (row = [], line = 0) => {
      for (let column = 0; column < widths.length; column++) {
        const text = linesOf(row[column] ?? "")[line] ?? "";
        const room = widths[column]! - countChars(text);
        const before = indent(room, column);
        sink.write(column === 0 ? start : between);
        sink.repeat(fill, before);
        sink.write(text);
        sink.repeat(fill, room - before);
      }
      sink.write(`${end}\n`);
    };
  }
  const paintCells = painter(style.cells, (room, column) => (format.widths[column]! < 0 ? room : 0));
  const paintMiddle = painter(style.middle);
  painter(style.top)();
  if (mode !== "column" || format.headers) {
    (mode === "column" ? paintCells : painter(style.cells, (room) => room >> 1))(names);
    paintMiddle();
  }
  const isRuled = mode !== "markdown" && rows.some((row) => heightOf(row) > 1);
  for (const [index, row] of rows.entries()) {
    if (index > 0 && isRuled && mode === "column") sink.write("\n");
    else if (index > 0 && isRuled) paintMiddle();
    for (let line = 0, height = heightOf(row); line < height; line++) paintCells(row, line);
  }
  painter(style.bottom)();
}

function gather(statement: Statement, { widths: wanted, grid, nullValue }: Format, tab: Tab) {
  const given = statement.names;
  const widths = given.map((_, column) => Math.abs(wanted[column] ?? 0));
  const limits = widths.map((width) => width || Math.abs(grid.wrap) || WIDEST);
  function keep(line: string, column: number): string {
    tab.add(line.length + ENTRY_BYTES);
    if (line.length > widths[column]!) widths[column] = Math.max(widths[column]!, countChars(line));
    return line;
  }
  function cellAt(_: string, column: number): Cell {
    const text = grid.quoted ? quoted(statement, column) : (statement.text(column) ?? nullValue);
    if (fits(text, limits[column]!)) return keep(text, column);
    return Array.from(wrap(text, limits[column]!, grid.atWords), (line) => keep(line, column));
  }
  const names = given.map((name, column) => keep(wrap(name, limits[column]!, grid.atWords).next().value, column));
  const rows: Cell[][] = [];
  do {
    tab.add(ENTRY_BYTES);
    rows.push(given.map(cellAt));
  } while (statement.next());
  return { names, rows, widths };
}

function quoted(row: Statement, column: number): string {
  const type = row.type(column);
  if (type === Type.BLOB) return `x'${hex(row.bytes(column))}'`;
  return type === Type.TEXT ? quoteText(row.text(column)!) : (row.text(column) ?? "NULL");
}
