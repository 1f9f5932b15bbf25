import { Failure, parseSize, quoteValue } from "@sandshell/bashkit-base";

export type Fields = readonly string[];

/** One item of `-o`. File 0 stands for the join field. */
interface Item {
  readonly file: number;
  readonly field: number;
}

/** Counted from 0. */
export function parseField(text: string): number {
  const number = parseSize(text, "");
  if (!number) throw new Failure(`invalid field number: ${quoteValue(text)}`);
  return number - 1;
}

function parseItem(text: string): Item {
  const [file, point] = text;
  if (file !== "0" && file !== "1" && file !== "2")
    throw new Failure(`invalid file number in field spec: ${quoteValue(text)}`);
  if (point !== (file === "0" ? undefined : ".")) throw new Failure(`invalid field specifier: ${quoteValue(text)}`);
  return { file: Number(file), field: file === "0" ? 0 : parseField(text.slice(2)) };
}

/** Makes a line of output from a line of each file, or of only one. */
export class RowFormat {
  /** With `-o auto`, how many fields the first line of each file has. */
  widths: readonly number[] | undefined = undefined;
  private readonly items: readonly Item[];

  constructor(
    lists: readonly string[],
    private readonly keys: readonly [number, number],
    private readonly separator: string,
    private readonly filler: string,
  ) {
    this.items = lists
      .filter((list) => list !== "auto")
      .flatMap((list) =>
        list
          .replace(/(?<=.)[, \t]$/, "")
          .split(/[, \t]/)
          .map(parseItem),
      );
  }

  row(first: Fields | undefined, second: Fields | undefined): string {
    const { items, keys, filler, separator } = this;
    const key = (first ? first[keys[0]] : second?.[keys[1]]) || filler;
    if (items.length === 0) return key + this.others(first, 0) + this.others(second, 1);
    return items
      .map(({ file, field }) => (file === 0 ? key : (file === 1 ? first : second)?.[field] || filler))
      .join(separator);
  }

  private others(fields: Fields = [], side: 0 | 1): string {
    const count = this.widths?.[side] ?? fields.length;
    let text = "";
    for (let at = 0; at < count; at++) if (at !== this.keys[side]) text += this.separator + (fields[at] || this.filler);
    return text;
  }
}
