// The diff that merges use: it keeps the longest run round the rarest line that both sides have, then does each half.
import { type Change, type Meter, markEdits, PAUSE, type Side, type Task } from "@sandshell/bashkit-base";

const MOST_COPIES = 64;

const part = ({ ids, changed }: Side, start: number, end?: number): Side => ({
  ids: ids.subarray(start, end),
  changed: changed.subarray(start, end),
});

export function* markByHistogram(wholeOld: Side, wholeFresh: Side, meter: Meter): Task<void> {
  const pending: [Side, Side][] = [[wholeOld, wholeFresh]];
  for (let pair = pending.pop(); pair; pair = pending.pop()) {
    const [old, fresh] = pair;
    const run = yield* findAnchor(old.ids, fresh.ids, meter);
    if (run === "too common") yield* markEdits(old, fresh, false, meter);
    else if (!run) for (const { changed } of pair) changed.fill(1);
    else
      pending.push(
        [part(old, 0, run.oldStart), part(fresh, 0, run.newStart)],
        [part(old, run.oldEnd), part(fresh, run.newEnd)],
      );
  }
}

function* findAnchor(xs: Int32Array, ys: Int32Array, meter: Meter): Task<Change | "too common" | undefined> {
  const places = new Map<number, number[]>();
  meter.admit(xs.length * 100);
  for (let x = 0; x < xs.length; x++) {
    if (!places.get(xs[x]!)?.push(x)) places.set(xs[x]!, [x]);
    if (meter.step()) yield PAUSE;
  }
  let best: Change | undefined;
  let fewest = MOST_COPIES + 1;
  let hasCommon = false;
  for (let y = 0, next = 1; y < ys.length; y = next++) {
    const found = places.get(ys[y]!) ?? [];
    hasCommon ||= found.length > 0;
    if (meter.step()) yield PAUSE;
    if (found.length > fewest) continue;
    let oldEnd = 0;
    for (const x of found) {
      if (x < oldEnd) continue;
      let oldStart = x;
      for (oldEnd = x + 1; oldEnd < xs.length && xs[oldEnd] === ys[oldEnd - x + y];) oldEnd++;
      while (oldStart > 0 && xs[oldStart - 1] === ys[oldStart - 1 - x + y]) oldStart--;
      let copies = found.length;
      for (let at = oldStart; at < oldEnd && copies > 1; at++) copies = Math.min(copies, places.get(xs[at]!)!.length);
      next = Math.max(next, oldEnd - x + y);
      if (oldEnd - oldStart > (best ? best.oldEnd - best.oldStart : 1) || copies < fewest) {
        best = { oldStart, oldEnd, newStart: oldStart - x + y, newEnd: oldEnd - x + y };
        fewest = copies;
      }
      if (meter.step(1 + ((oldEnd - oldStart) >> 2))) yield PAUSE;
    }
  }
  return hasCommon && fewest > MOST_COPIES ? "too common" : best;
}
