import { quoteValue } from "@sandshell/bashkit-base";
import { UsageError } from "@sandshell/bashkit-core";

/** Counted from 0, without its end. */
export interface Range {
  readonly start: number;
  readonly end: number;
}

const WORDING = {
  fields: {
    zero: "fields are numbered from 1",
    range: "invalid field range",
    value: "invalid field value",
    number: "field number",
  },
  bytes: {
    zero: "byte/character positions are numbered from 1",
    range: "invalid byte or character range",
    value: "invalid byte/character position",
    number: "byte/character offset",
  },
} as const;

/** Reads a list such as `1,3-5,7-`, into ranges in order that do not overlap. */
export function parseRanges(list: string, unit: keyof typeof WORDING): Range[] {
  const ranges: Range[] = [];
  let at = 0;
  for (const item of list.split(/[, \t]/)) {
    ranges.push(parseRange(item, list.slice(at), WORDING[unit]));
    at += item.length + 1;
  }
  const merged: Range[] = [];
  for (const range of ranges.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && range.start < last.end)
      merged[merged.length - 1] = { start: last.start, end: Math.max(last.end, range.end) };
    else merged.push(range);
  }
  return merged;
}

function parseRange(item: string, rest: string, wording: (typeof WORDING)[keyof typeof WORDING]): Range {
  const [{ length }, from = "", dash, to = ""] = /^(\d*)(-?)(\d*)/.exec(item)!;
  const huge = [from, to].find((digits) => Number(digits) >= 2 ** 64);
  if (huge) throw new UsageError(`${wording.number} ${quoteValue(huge)} is too large`);
  if (item[length] === "-") throw new UsageError(wording.range);
  if (length < item.length) throw new UsageError(`${wording.value} ${quoteValue(rest.slice(length))}`);
  if (item === "-") throw new UsageError("invalid range with no endpoint: -");
  const first = dash && !from ? 1 : Number(from);
  const last = dash ? Number(to || Number.POSITIVE_INFINITY) : first;
  if (first === 0) throw new UsageError(wording.zero);
  if (last < first) throw new UsageError("invalid decreasing range");
  return { start: first - 1, end: last };
}

export function complementOf(ranges: readonly Range[]): Range[] {
  return [...ranges, { start: Number.POSITIVE_INFINITY }]
    .map(({ start }, index) => ({ start: ranges[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => start < end);
}
