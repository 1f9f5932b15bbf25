import { host } from "../host.ts";
import { inspect } from "../library/inspect.ts";

type Column = [title: string, cells: string[]];

const isObject = (value: unknown): value is object => Object(value) === value;

function cell(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Number.POSITIVE_INFINITY });
}

/** What `console.table` prints. */
export function drawTable(data: object, wanted: string[] | undefined): string {
  const columns = data instanceof Map || data instanceof Set ? columnsOfCollection(data) : columnsOfRows(data, wanted);
  const height = columns[0]![1].length;
  const padded = columns.map(([title, cells]) => {
    const texts = [title, ...Array.from({ length: height }, (_, row) => cells[row] ?? "")];
    const widths = texts.map((text) => (/^[ -~]*$/.test(text) ? text.length : host.widthOf(text)));
    const width = widths.reduce((a, b) => Math.max(a, b));
    return { width, texts: texts.map((text, row) => ` ${text}${" ".repeat(width - widths[row]!)} `) };
  });
  const rule = (left: string, joint: string, right: string): string =>
    left + padded.map(({ width }) => "─".repeat(width + 2)).join(joint) + right;
  const [head, ...body] = padded[0]!.texts.map((_, row) => `│${padded.map(({ texts }) => texts[row]).join("│")}│`);
  return [rule("┌", "┬", "┐"), head, rule("├", "┼", "┤"), ...body, rule("└", "┴", "┘")].join("\n");
}

function columnsOfCollection(data: Map<unknown, unknown> | Set<unknown>): Column[] {
  const values = Array.from(data.values(), cell);
  const keys: Column[] = data instanceof Map ? [["Key", Array.from(data.keys(), cell)]] : [];
  return [["(iteration index)", values.map((_, index) => `${index}`)], ...keys, ["Values", values]];
}

function columnsOfRows(data: object, wanted: string[] | undefined): Column[] {
  const columns: Record<string, string[]> = Object.create(null);
  const plain: string[] = [];
  for (const [index, row] of Object.values(data).entries()) {
    if (!isObject(row) && !wanted) plain[index] = cell(row);
    for (const key of wanted ?? (isObject(row) ? Object.keys(row) : [])) {
      columns[key] ??= [];
      if (isObject(row) && Object.hasOwn(row, key)) columns[key][index] = cell(Reflect.get(row, key));
    }
  }
  const values: Column[] = plain.length > 0 ? [["Values", plain]] : [];
  return [["(index)", Object.keys(data)], ...Object.entries(columns), ...values];
}
