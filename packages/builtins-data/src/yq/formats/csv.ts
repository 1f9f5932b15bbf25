import { Failure } from "@sandshell/bashkit-base";
import Papa from "papaparse";
import { type Node, type Scalar, typeOfPlain } from "../node.ts";

/** The first row names the fields. Each cell is read as unquoted YAML would be. */
export function readCsv(text: string, delimiter: string): Node {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, skipEmptyLines: true });
  if (errors[0]) throw new Failure(`parse error on line ${(errors[0].row ?? 0) + 1}: ${errors[0].message}`);
  const [names = [], ...rows] = data;
  const keys = names.map((name): Scalar => ({ kind: "scalar", type: "str", text: name }));
  const items = rows.map((row, index): Node => {
    if (row.length !== names.length) throw new Failure(`record on line ${index + 2}: wrong number of fields`);
    return {
      kind: "mapping",
      entries: row.map((cell, column) => ({
        key: keys[column]!,
        value: { kind: "scalar", type: typeOfPlain(cell), text: cell, style: "plain" },
      })),
    };
  });
  return { kind: "sequence", items };
}

export function writeCsv(node: Node, delimiter: string): string {
  if (node.kind === "scalar") return `${node.text}\n`;
  if (node.kind !== "sequence") throw new Failure("csv encoding only works for arrays, got: !!map");
  const cellOf = (cell: Node | undefined): string => {
    if (cell && cell.kind !== "scalar")
      throw new Failure("csv encoding only works for arrays of scalars (string/numbers/booleans)");
    const text = cell?.text ?? "";
    return text.includes(delimiter) || /["\r\n]|^[ \t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return rowsOf(node.items)
    .map((row) => `${row.map(cellOf).join(delimiter)}\n`)
    .join("");
}

function rowsOf(items: readonly Node[]): (readonly (Node | undefined)[])[] {
  const [first] = items;
  if (!first) return [];
  if (first.kind === "scalar") return [items];
  const keys = first.kind === "mapping" ? first.entries.map(({ key }) => key) : undefined;
  const rows = items.map((item) => {
    if (item.kind === "sequence" && !keys) return item.items;
    if (item.kind !== "mapping" || !keys)
      throw new Failure("csv encoding needs rows of one kind: all arrays or all objects");
    const cells = new Map(item.entries.map(({ key, value }) => [key.text, value]));
    return keys.map(({ text }) => cells.get(text));
  });
  return keys ? [keys, ...rows] : rows;
}
