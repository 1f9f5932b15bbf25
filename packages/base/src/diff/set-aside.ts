// A line that the other text lacks is changed for certain, and the search is quicker without it. So, most likely, is a
// very common line (a blank, a brace) amid many such: matching it would only cut a rewritten passage into shreds.
import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";
import type { Side } from "./side.ts";

const KEPT = 0;
const UNMATCHED = 1;
const COMMON = 2;

/** Marks as changed the lines of `side` that are not worth matching. */
export function* setAsideUnmatched({ ids, changed }: Side, other: Side, idCount: number, meter: Meter): Task<void> {
  const verdicts = classify(ids, other.ids, idCount);
  if (meter.step(stepsFor(4 * ids.length))) yield PAUSE;
  for (let start = verdicts.indexOf(UNMATCHED); start >= 0;) {
    let end = start;
    while (verdicts[end]) end++;
    while (verdicts[end - 1] === COMMON) end--;
    if (end - start > 2) keepUsefulLines(verdicts.subarray(start, end));
    for (let at = start; at < end; at++) if (verdicts[at] !== KEPT) changed[at] = 1;
    if (meter.step(stepsFor(8 * (end - start)))) yield PAUSE;
    start = verdicts.indexOf(UNMATCHED, end);
  }
}

/** The square root, rounded down to a power of two. */
export const roughRoot = (value: number): number => 1 << ((31 - Math.clz32(value | 1)) >> 1);

function classify(ids: Int32Array, otherIds: Int32Array, idCount: number): Uint8Array {
  const counts = new Int32Array(idCount);
  for (let at = 0; at < otherIds.length; at++) counts[otherIds[at]!]!++;
  const many = 5 * roughRoot(ids.length >> 6);
  const verdicts = new Uint8Array(ids.length);
  for (let at = 0; at < ids.length; at++) {
    const count = counts[ids[at]!]!;
    verdicts[at] = count === 0 ? UNMATCHED : count > many ? COMMON : KEPT;
  }
  return verdicts;
}

/** In a run that starts and ends with unmatched lines, common ones stay if they are many, bunched or near an edge. */
function keepUsefulLines(run: Uint8Array): void {
  if (!run.includes(COMMON)) return;
  const areMany = 4 * run.filter((verdict) => verdict === COMMON).length > run.length;
  keepBunches(run, areMany ? 1 : roughRoot(run.length >> 2) + 1);
  keepNearEdge(run, 0, 1);
  keepNearEdge(run, run.length - 1, -1);
}

function keepBunches(run: Uint8Array, shortest: number): void {
  for (let start = run.indexOf(COMMON); start >= 0;) {
    const end = run.indexOf(UNMATCHED, start);
    if (end - start >= shortest) run.fill(KEPT, start, end);
    start = run.indexOf(COMMON, end);
  }
}

/** The edge lasts until three unmatched lines in a row, or one that is eight lines in. */
function keepNearEdge(run: Uint8Array, edge: number, direction: 1 | -1): void {
  for (let depth = 0, streak = 0; depth < run.length && streak < 3; depth++) {
    const at = edge + depth * direction;
    if (run[at] !== UNMATCHED) {
      run[at] = KEPT;
      streak = 0;
    } else if (depth >= 8) return;
    else streak++;
  }
}
