import { Failure, quoteValue } from "@sandshell/bashkit-base";

export const TABS_NOTE =
  "LIST is one number, the distance between stops, or their columns: 4,12,20.\nIt may end with /N, for more stops at multiples of N, or +N, for one every N columns.";

/** The column of the next stop after `column`; undefined past the last. */
export type TabStops = (column: number) => number | undefined;

export function parseTabStops(lists: readonly string[]): TabStops {
  const stops: number[] = [];
  let repeat: { readonly mark: string; readonly size: number } | undefined;
  for (const list of lists) {
    const stray = list.search(/[^\d, \t/+]/);
    if (stray >= 0) throw new Failure(`tab size contains invalid character(s): ${quoteValue(list.slice(stray))}`);
    for (const item of list.split(/[, \t]+/)) {
      const [, mark, digits, rest] = /^([/+]*)(\d*)(.*)/.exec(item)!;
      if (rest) throw new Failure(`'${rest[0]}' specifier not at start of number: ${quoteValue(rest)}`);
      if (!digits) continue;
      const size = Number(digits);
      if (size >= 2 ** 64) throw new Failure(`tab stop is too large ${quoteValue(digits)}`);
      if (repeat) throw new Failure(`'${repeat.mark}' specifier only allowed with the last value`);
      if (mark) repeat = size > 0 ? { mark: mark.at(-1)!, size } : undefined;
      else if (size === 0) throw new Failure("tab size cannot be 0");
      else if (size <= (stops.at(-1) ?? 0)) throw new Failure("tab sizes must be ascending");
      else stops.push(size);
    }
  }
  if (!repeat && stops.length <= 1) repeat = { mark: "/", size: stops.pop() ?? 8 };
  const origin = repeat?.mark === "+" ? (stops.at(-1) ?? 0) : 0;
  const size = repeat?.size;
  return (column) => firstAbove(stops, column) ?? (size && column + size - ((column - origin) % size));
}

function firstAbove(sorted: readonly number[], value: number): number | undefined {
  let low = 0;
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >>> 1;
    if (sorted[middle]! > value) high = middle;
    else low = middle + 1;
  }
  return sorted[low];
}

/** `-4,8` is an old way to write a list. */
export const spellOutTabs = (args: readonly string[], ...also: string[]): readonly string[] =>
  args.flatMap((arg, at) => (/^-\d[\d,]*$/.test(arg) && args[at - 1] !== "-t" ? [`-t${arg.slice(1)}`, ...also] : arg));
