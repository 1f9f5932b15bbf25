// Many edit scripts are equally short. git runs the same search as GNU diff, with other choices before and after it.
import {
  type Change,
  collectChanges,
  type Lines,
  type Meter,
  markEdits,
  Numbering,
  PAUSE,
  type Side,
  slideRuns,
  type Task,
} from "@sandshell/bashkit-base";
import { markByHistogram } from "./histogram.ts";
import { placeByIndent } from "./indent.ts";

export interface EditOptions {
  /** Lines with the same key count as equal. */
  readonly keyOf?: ((line: string) => string) | undefined;
  readonly algorithm?: "myers" | "minimal" | "histogram";
  /** A change that could slide goes as low as it can, not where the indentation suggests. */
  readonly ignoresIndent?: boolean | undefined;
}

const WORK_BYTES = 48;
const MOST_COPIES = 1024;
const WINDOW = 100;

export function* findEdits(before: Lines, after: Lines, meter: Meter, options: EditOptions = {}): Task<Change[]> {
  const { keyOf, algorithm, ignoresIndent } = options;
  const count = before.count + after.count;
  meter.hold(count * WORK_BYTES);
  const lineAt = (at: number): string => (at < before.count ? before.at(at) : after.at(at - before.count));
  const ids = yield* new Numbering(count, keyOf ? (at) => keyOf(lineAt(at)) : lineAt, meter).numberAll(before.count);
  const old: Side = { ids: ids.subarray(0, before.count), changed: new Uint8Array(before.count) };
  const fresh: Side = { ids: ids.subarray(before.count), changed: new Uint8Array(after.count) };
  if (algorithm === "histogram") yield* markByHistogram(old, fresh, meter);
  else {
    yield* setAside(old, fresh, meter);
    yield* setAside(fresh, old, meter);
    yield* markEdits(old, fresh, algorithm === "minimal", meter);
  }
  yield* slideRuns(old, fresh, meter, ignoresIndent ? undefined : placeByIndent(before, meter));
  yield* slideRuns(fresh, old, meter, ignoresIndent ? undefined : placeByIndent(after, meter));
  meter.release(count * WORK_BYTES);
  return collectChanges(old, fresh, 0);
}

/** Marks the lines that the other side lacks, and the very common ones that lie among many such. */
function* setAside({ ids, changed }: Side, { ids: others }: Side, meter: Meter): Task<void> {
  const most = Math.min(ids.length, others.length);
  let [start, tail] = [0, 0];
  while (start < most && ids[start] === others[start]) start++;
  while (start + tail < most && ids[ids.length - 1 - tail] === others[others.length - 1 - tail]) tail++;
  const end = ids.length - tail;
  const copies = new Int32Array(ids.length + others.length);
  for (const id of others) copies[id]!++;
  const many = Math.min(MOST_COPIES, 1 << ((33 - Math.clz32(ids.length)) >> 1));

  const look = (from: number, step: number): { lacking: number; common: number } => {
    const found = { lacking: 0, common: 1 };
    for (let at = from + step; at >= start && at < end && Math.abs(at - from) <= WINDOW; at += step) {
      if (copies[ids[at]!] === 0) found.lacking++;
      else if (copies[ids[at]!]! >= many) found.common++;
      else break;
    }
    return found;
  };
  for (let at = start; at < end; at++) {
    const count = copies[ids[at]!]!;
    if (count === 0) changed[at] = 1;
    else if (count >= many) {
      const [up, down] = [look(at, -1), look(at, 1)];
      if (up.lacking && down.lacking && 3 * (up.common + down.common) < up.lacking + down.lacking) changed[at] = 1;
    }
    if (meter.step(count >= many ? 5 : 1)) yield PAUSE;
  }
}
