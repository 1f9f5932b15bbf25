import {
  displayWidth,
  ENTRY_BYTES,
  escapeRegex,
  Failure,
  fill,
  type Meter,
  PAUSE,
  parseSize,
  splitChars,
  type Task,
  toLowerCase,
} from "@sandshell/bashkit-base";
import type { Context, OptionValues } from "@sandshell/bashkit-core";

export const TABLE_OPTIONS = {
  separator: { short: "s", value: "CHARS", help: "each of CHARS separates fields, instead of runs of blanks" },
  outputSeparator: { short: "o", value: "TEXT", help: "print TEXT between columns, instead of two spaces" },
  tableColumns: { short: "N", value: "NAMES", help: "the columns' names, separated by commas" },
  tableColumnsLimit: { short: "l", value: "N", help: "column N takes the rest of the line" },
  tableNoheadings: { short: "d", help: "do not print the names" },
  tableOrder: { short: "O", value: "COLUMNS", help: "print these columns first" },
  tableHide: { short: "H", value: "COLUMNS", help: "leave these out; - stands for all without a name" },
  tableRight: { short: "R", value: "COLUMNS", help: "align these to the right; 0 stands for all" },
  json: { short: "J", help: "print the table as JSON" },
  tableName: { short: "n", value: "NAME", help: "the table's name in JSON" },
  tableNoextreme: { short: "E", value: "COLUMNS", unsupported: true, help: "let long cells overflow" },
  tableHeaderRepeat: { short: "e", unsupported: true, help: "repeat the names on each page" },
  tableTruncate: { short: "T", value: "COLUMNS", unsupported: true, help: "cut long cells" },
  tableWrap: { short: "W", value: "COLUMNS", unsupported: true, help: "wrap long cells" },
  tree: { short: "r", value: "COLUMN", unsupported: true, help: "draw a tree" },
  treeId: { short: "i", value: "COLUMN", unsupported: true, help: "a row's name in the tree" },
  treeParent: { short: "p", value: "COLUMN", unsupported: true, help: "a row's parent in the tree" },
} as const;

type Options = OptionValues<typeof TABLE_OPTIONS>;
type Row = readonly string[];

export function* printTable(ctx: Context, lines: readonly string[], options: Options): Task<void> {
  const names = options.tableColumns?.split(",").filter(Boolean) ?? [];
  const rows = yield* splitRows(lines, options, ctx.meter);
  const count = rows.reduce((most, { length }) => Math.max(most, length), names.length);
  if (options.json && count > names.length) {
    const line = rows.findIndex(({ length }) => length > names.length) + 1;
    throw new Failure(`line ${line + 1}: for JSON the name of the column ${names.length + 1} is required`);
  }
  const all = Array.from({ length: count }, (_, index) => index);
  const select = (list = ""): number[] => list.split(",").flatMap((item) => columnsNamed(item, names, all));
  const hidden = new Set(select(options.tableHide));
  const shown = [...new Set([...select(options.tableOrder), ...all])].filter((index) => !hidden.has(index));
  if (options.json) return yield* printJson(ctx, rows, shown, names, options.tableName ?? "table");
  if (names.length > 0 && !options.tableNoheadings) rows.unshift(names);
  yield* printAligned(ctx, rows, shown, new Set(select(options.tableRight)), options.outputSeparator ?? "  ");
}

function* splitRows(lines: readonly string[], { separator, tableColumnsLimit }: Options, meter: Meter): Task<Row[]> {
  const limit = tableColumnsLimit === undefined ? Number.POSITIVE_INFINITY : parseSize(tableColumnsLimit, "");
  if (limit === undefined) throw new Failure(`invalid columns limit argument: '${tableColumnsLimit}'`);
  if (limit === 0) throw new Failure("columns limit must be greater than zero");
  const gap = new RegExp(
    separator === undefined ? "[ \t]+" : [...new Set(splitChars(separator))].map(escapeRegex).join("|") || "(?!)",
    "g",
  );
  const rows: Row[] = [];
  for (const line of lines) {
    const row: string[] = [];
    let start = separator === undefined ? line.search(/[^ \t]|$/) : 0;
    while (start < line.length || (separator !== undefined && start === line.length && line !== "")) {
      gap.lastIndex = start;
      const match = row.length + 1 < limit ? gap.exec(line) : null;
      meter.hold(ENTRY_BYTES);
      row.push(line.slice(start, match?.index));
      start = match ? gap.lastIndex : line.length + 1;
      if (meter.step(2)) yield PAUSE;
    }
    rows.push(row);
  }
  return rows;
}

function columnsNamed(item: string, names: Row, all: readonly number[]): readonly number[] {
  if (item === "") return [];
  if (item === "0") return all;
  if (item === "-") return all.slice(names.length);
  if (/^\d+$/.test(item)) return all.slice(Number(item) - 1, Number(item));
  const index = names.findIndex((name) => toLowerCase(name) === toLowerCase(item));
  if (index < 0) throw new Failure(`undefined column name '${item}'`);
  return [index];
}

function* printAligned(
  ctx: Context,
  rows: readonly Row[],
  shown: readonly number[],
  right: ReadonlySet<number>,
  gap: string,
): Task<void> {
  const { meter } = ctx;
  const widths: number[] = [];
  for (const row of rows) {
    for (const [index, cell] of row.entries()) widths[index] = Math.max(widths[index] ?? 0, widthOf(cell));
    if (meter.step(1 + row.length)) yield PAUSE;
  }
  const last = shown.at(-1);
  for (const row of rows) {
    for (const index of shown) {
      const cell = row[index] ?? "";
      const isPadded = index !== last || (right.has(index) && cell !== "");
      const padding = isPadded ? fill(" ", (widths[index] ?? 0) - widthOf(cell), meter) : "";
      ctx.stdout.add((right.has(index) ? padding + cell : cell + padding) + (index === last ? "" : gap));
    }
    yield* ctx.write("\n");
    if (meter.step(2 * shown.length)) yield PAUSE;
  }
}

function* printJson(
  ctx: Context,
  rows: readonly Row[],
  shown: readonly number[],
  names: Row,
  title: string,
): Task<void> {
  const keyOf = (name: string): string => JSON.stringify(toLowerCase(name, true));
  yield* ctx.write(`{\n   ${keyOf(title)}: [\n      `);
  for (const row of rows) {
    const members = shown.map((index) => `         ${keyOf(names[index]!)}: ${JSON.stringify(row[index] || null)}`);
    yield* ctx.write(`${row === rows[0] ? "" : ","}{\n${members.join(",\n")}\n      }`);
    if (ctx.meter.step(4 * shown.length)) yield PAUSE;
  }
  yield* ctx.write("\n   ]\n}\n");
}

/** Colour codes take no room. */
function widthOf(cell: string): number {
  const [first, ...escaped] = cell.split("\x1b");
  return escaped.reduce((sum, piece) => sum + displayWidth(piece.replace(/^\[[0-9;]*m/, "")), displayWidth(first!));
}
