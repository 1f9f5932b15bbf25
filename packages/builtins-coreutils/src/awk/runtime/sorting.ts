// The orders of asort, asorti and PROCINFO["sorted_in"].
import { ENTRY_BYTES, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { AwkArray, Cell, type Value } from "./array.ts";
import type { Key } from "./array-order.ts";
import { invoke } from "./execute.ts";
import type { Routine } from "./instruction.ts";
import type { Runtime } from "./runtime.ts";
import { numericValue, type Scalar } from "./values.ts";

export interface Entry {
  readonly index: string;
  readonly value: Value;
}

/** What an entry is sorted by, in this order, and last by its index. */
interface Rank {
  readonly group: number;
  readonly number: number;
  readonly text: string;
}

type Ranking = (awk: Runtime, index: string, value: Scalar) => Rank;

const Group = { untyped: 0, number: 1, string: 2, array: 3 } as const;
const NO_RANK: Rank = { group: 0, number: 0, text: "" };

const RANKINGS = new Map<string, Ranking>([
  ["ind_str", () => NO_RANK],
  ["ind_num", (awk, index) => ({ group: 0, number: awk.number(index), text: "" })],
  ["val_str", (awk, _, value) => ({ group: 0, number: 0, text: awk.text(value) })],
  ["val_num", (awk, _, value) => ({ group: 0, number: awk.number(value), text: awk.text(value) })],
  ["val_type", (awk, _, value) => rankByType(awk, value)],
]);

/** The keys as `for (k in a)` visits them. */
export function keysInOrder(awk: Runtime, array: AwkArray): Task<Key[]> {
  const order = awk.text(awk.builtInArray("PROCINFO")?.find("sorted_in")?.read() ?? "");
  return order === "" ? array.keys() : sortedKeys(awk, array, order);
}

function* sortedKeys(awk: Runtime, array: AwkArray, order: string): Task<Key[]> {
  return (yield* sortedEntries(awk, array, order)).map(({ index }) => index);
}

export function* sortedEntries(awk: Runtime, array: AwkArray, order: string): Task<Entry[]> {
  const bytes = array.size * 2 * ENTRY_BYTES;
  awk.meter.hold(bytes);
  const entries: Entry[] = [];
  for (const key of yield* array.keys()) {
    entries.push({ index: `${key}`, value: array.at(key).value });
    if (awk.meter.step()) yield PAUSE;
  }
  const sorted = order === "@unsorted" ? entries : yield* sort(awk, entries, order);
  awk.meter.release(bytes);
  return sorted;
}

function sort(awk: Runtime, entries: Entry[], order: string): Task<Entry[]> {
  const [, name = "", direction] = /^@(.*)_(asc|desc)$/.exec(order) ?? [];
  const ranking = RANKINGS.get(name);
  if (ranking) return sortByRank(awk, entries, ranking, name.startsWith("val"), direction === "asc" ? 1 : -1);
  const routine = awk.program.functions.get(order);
  if (!routine) throw new Fatal(`sort comparison function \`${order}' is not defined`);
  return sortByFunction(awk, entries, routine);
}

function rankByType(awk: Runtime, value: Scalar): Rank {
  const number = numericValue(value);
  if (number === undefined) return { group: Group.string, number: 0, text: awk.text(value) };
  return { group: value === null ? Group.untyped : Group.number, number, text: "" };
}

function* sortByRank(awk: Runtime, entries: Entry[], ranking: Ranking, byValue: boolean, sign: number): Task<Entry[]> {
  const ranked: (Entry & Rank)[] = [];
  for (const { index, value } of entries) {
    const isArray = value instanceof AwkArray;
    const { group, number, text } = ranking(awk, index, isArray ? null : (value ?? null));
    ranked.push({ index, value, group: isArray && byValue ? Group.array : group, number, text });
    if (awk.meter.step()) yield PAUSE;
  }
  const ascending = (a: Entry & Rank, b: Entry & Rank): number =>
    a.group - b.group || a.number - b.number || awk.compareTexts(a.text, b.text) || awk.compareTexts(a.index, b.index);
  return yield* sortMetered(ranked, awk.meter, (a, b) => sign * ascending(a, b));
}

/** A merge sort of its own, since each comparison may have to wait. */
function* sortByFunction(awk: Runtime, entries: Entry[], routine: Routine): Task<Entry[]> {
  if (entries.length <= 1) return entries;
  const middle = entries.length >> 1;
  const left = yield* sortByFunction(awk, entries.slice(0, middle), routine);
  const right = yield* sortByFunction(awk, entries.slice(middle), routine);
  const merged: Entry[] = [];
  let [fromLeft, fromRight] = [0, 0];
  while (fromLeft < left.length && fromRight < right.length) {
    const [a, b] = [left[fromLeft]!, right[fromRight]!];
    const args = [a.index, a.value, b.index, b.value].slice(0, routine.parameterCount).map(lend);
    const order = awk.number(yield* invoke(awk, routine, "sort", args));
    merged.push(order > 0 ? right[fromRight++]! : left[fromLeft++]!);
  }
  return merged.concat(left.slice(fromLeft), right.slice(fromRight));
}

const lend = (value: Value): Cell => new Cell(value, new Cell(value, undefined));
