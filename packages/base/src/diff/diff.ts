// Many edit scripts are equally short. Each stage here makes the choice that GNU diff makes, so the hunks are the same.
import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";
import type { Lines } from "./lines.ts";
import { markEdits } from "./myers.ts";
import { Numbering } from "./numbering.ts";
import { setAsideUnmatched } from "./set-aside.ts";
import type { Side } from "./side.ts";
import { slideRuns } from "./slide.ts";

/** Lines of the old text, and those of the new text that stand in their place. Counted from 0, without the ends. */
export interface Change {
  readonly oldStart: number;
  readonly oldEnd: number;
  readonly newStart: number;
  readonly newEnd: number;
}

export interface DiffOptions {
  /** Lines with the same key count as equal. */
  readonly keyOf?: ((line: string) => string) | undefined;
  /** Finds the fewest changes, however long that takes. */
  readonly minimal?: boolean | undefined;
  /** How far a change may slide into the common start and end. GNU diff uses the number of context lines. */
  readonly horizon?: number | undefined;
}

/** What the typed arrays of all stages come to for each line. */
const WORK_BYTES = 48;

/** The changes that turn one text into another, in order. */
export function* diffLines(before: Lines, after: Lines, meter: Meter, options: DiffOptions = {}): Task<Change[]> {
  const { keyOf, minimal = false, horizon = 0 } = options;
  const { head, tail } = yield* commonEnds(before, after, horizon, meter);
  const oldCount = before.count - head - tail;
  const count = oldCount + after.count - head - tail;
  meter.hold(count * WORK_BYTES);
  const lineAt = (index: number): string =>
    index < oldCount ? before.at(head + index) : after.at(head + index - oldCount);
  const keyAt = keyOf ? (index: number): string => keyOf(lineAt(index)) : lineAt;
  const ids = yield* new Numbering(count, keyAt, meter).numberAll(oldCount);
  const old: Side = { ids: ids.subarray(0, oldCount), changed: new Uint8Array(oldCount) };
  const fresh: Side = { ids: ids.subarray(oldCount), changed: new Uint8Array(count - oldCount) };
  if (!minimal) {
    yield* setAsideUnmatched(old, fresh, count, meter);
    yield* setAsideUnmatched(fresh, old, count, meter);
  }
  yield* markEdits(old, fresh, minimal, meter);
  yield* slideRuns(old, fresh, meter);
  yield* slideRuns(fresh, old, meter);
  const changes = collectChanges(old, fresh, head);
  meter.release(count * WORK_BYTES);
  return changes;
}

/** How many identical lines at the start and the end need no further look. */
function* commonEnds(before: Lines, after: Lines, horizon: number, meter: Meter): Task<{ head: number; tail: number }> {
  const most = Math.min(before.count, after.count);
  let head = 0;
  for (; head < most; head++) {
    const line = before.at(head);
    if (line !== after.at(head)) break;
    if (meter.step(stepsFor(line.length))) yield PAUSE;
  }
  head = Math.max(0, head - horizon);
  let tail = 0;
  for (; tail < most - head; tail++) {
    const line = before.at(before.count - 1 - tail);
    if (line !== after.at(after.count - 1 - tail)) break;
    if (meter.step(stepsFor(line.length))) yield PAUSE;
  }
  return { head, tail: Math.max(0, tail - horizon) };
}

/** `head` lines come before those of the sides. */
export function collectChanges({ changed: removed }: Side, { changed: added }: Side, head: number): Change[] {
  const changes: Change[] = [];
  for (let x = 0, y = 0; x < removed.length || y < added.length; x++, y++) {
    if (!removed[x] && !added[y]) continue;
    const oldStart = head + x;
    const newStart = head + y;
    while (removed[x]) x++;
    while (added[y]) y++;
    changes.push({ oldStart, oldEnd: head + x, newStart, newEnd: head + y });
  }
  return changes;
}
