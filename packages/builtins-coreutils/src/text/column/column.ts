import {
  displayWidth,
  ENTRY_BYTES,
  Failure,
  fill,
  isValidUtf8,
  PAUSE,
  parseSize,
  splitChars,
  type Task,
} from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";
import { admitPieces } from "../lines.ts";
import { printTable, TABLE_OPTIONS } from "./table.ts";

export const column = builtin({
  name: "column",
  summary: "arrange lines, or their fields, in columns",
  matches: "util-linux 2.38.1",
  options: {
    table: { short: "t", help: "make a table of the lines' fields" },
    ...TABLE_OPTIONS,
    keepEmptyLines: { short: "L", long: ["keep-empty-lines", "table-empty-lines"], help: "keep empty lines" },
    outputWidth: {
      short: "c",
      long: ["output-width", "columns"],
      value: "N",
      help: "fill N columns ($COLUMNS, or 80)",
    },
    fillrows: { short: "x", help: "fill rows before columns" },
  },
  *run(ctx, { options, operands, given }) {
    const isTable = options.table || options.json;
    const { outputWidth } = options;
    const width =
      outputWidth === undefined ? parseSize(ctx.env.get("COLUMNS") ?? "", "") || 80 : parseSize(outputWidth, "");
    if (width === undefined) throw new Failure(`invalid columns argument: '${outputWidth}'`);
    if (isTable && options.fillrows)
      throw new Failure(`mutually exclusive arguments: --${options.table ? "table" : "json"} --fillrows`);
    if (!isTable && given.some(({ name }) => /^table(Name|Order|Columns|Hide|Right)$/.test(name)))
      throw new Failure("option --table required for all --table-*");
    if (options.json && options.tableColumns === undefined)
      throw new Failure("option --table-columns required for --json");
    const lines: string[] = [];
    const keep = (line: string): void => {
      const isEmpty = !/[^ \t-\r]/.test(line);
      if (isEmpty && !options.keepEmptyLines) return;
      admitPieces(ctx.meter, line);
      ctx.meter.hold(line.length + ENTRY_BYTES);
      lines.push(isEmpty ? "" : escapeStrayBytes(line));
    };
    yield* ctx.eachInput(
      operands,
      (input) => input.eachLine(keep),
      (name) => name,
    );
    if (lines.length > 0)
      yield* isTable ? printTable(ctx, lines, options) : printList(ctx, lines, width, options.fillrows === true);
  },
});

const TAB_WIDTH = 8;

function escapeStrayBytes(line: string): string {
  if (isValidUtf8(line)) return line;
  return splitChars(line)
    .map((char) => (char.length === 1 && char >= "\x80" ? `\\x${char.charCodeAt(0).toString(16)}` : char))
    .join("");
}

/** Columns of one width, reached with tabs. */
function* printList(ctx: Context, entries: readonly string[], width: number, across: boolean): Task<void> {
  const tabsIn = (entry: string): number => Math.floor(displayWidth(entry) / TAB_WIDTH);
  let tabs = 1;
  for (const entry of entries) {
    tabs = Math.max(tabs, tabsIn(entry) + 1);
    if (ctx.meter.step(1 + (entry.length >> 4))) yield PAUSE;
  }
  const columns = Math.max(1, Math.floor(width / (tabs * TAB_WIDTH)));
  const rows = Math.ceil(entries.length / columns);
  for (let row = 0; row < rows; row++) {
    const [start, stride, end] = across
      ? [row * columns, 1, Math.min(entries.length, (row + 1) * columns)]
      : [row, rows, entries.length];
    for (let at = start; at < end; at += stride) {
      const entry = entries[at]!;
      yield* ctx.write(entry + (at + stride < end ? fill("\t", tabs - tabsIn(entry), ctx.meter) : "\n"));
      if (ctx.meter.step(2)) yield PAUSE;
    }
  }
}
