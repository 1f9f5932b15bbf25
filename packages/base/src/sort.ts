import type { Meter } from "./meter.ts";
import { PAUSE, ready, type Task } from "./task.ts";
import { compareBytes } from "./text/bytes.ts";

/** As many as the native sort, which cannot pause, may have at once. */
const RUN_LENGTH = 8192;

type Compare<T> = (a: T, b: T) => number;

/** A stable sort that can pause. It may reuse `items`. With no `compare`, they are byte strings. */
export function sortMetered<T>(items: T[], meter: Meter, compare?: Compare<T>): Task<T[]> {
  const isSliceOver = meter.step(Math.min(items.length, RUN_LENGTH) * 2);
  if (isSliceOver || items.length > RUN_LENGTH) return sortLarge(items, meter, compare);
  return ready(isSorted(items, compare) ? items : items.sort(compare));
}

/** The native sort is slow to start, even when it has nothing to do. */
function isSorted<T>(items: readonly T[], compare: Compare<T> | undefined): boolean {
  for (let at = 1; at < items.length; at++)
    if (compare ? compare(items[at - 1]!, items[at]!) > 0 : items[at - 1]! > items[at]!) return false;
  return true;
}

function* sortLarge<T>(items: T[], meter: Meter, compare: Compare<T> | undefined): Task<T[]> {
  yield PAUSE;
  if (items.length <= RUN_LENGTH) return items.sort(compare);
  const middle = items.length >> 1;
  const left = yield* sortMetered(items.slice(0, middle), meter, compare);
  const right = yield* sortMetered(items.slice(middle), meter, compare);
  const order = compare ?? (compareBytes as Compare<T>);
  for (let fromLeft = 0, fromRight = 0; fromLeft + fromRight < items.length;) {
    const at = fromLeft + fromRight;
    const takesLeft =
      fromRight === right.length || (fromLeft < middle && order(left[fromLeft]!, right[fromRight]!) <= 0);
    items[at] = takesLeft ? left[fromLeft++]! : right[fromRight++]!;
    if (meter.step()) yield PAUSE;
  }
  return items;
}
