import type { Change } from "./diff.ts";

/** Lines counted from 0, without the end. */
export interface LineSpan {
  readonly start: number;
  readonly end: number;
}

/** A stretch of the base that one or both of two other texts change, and what each has there. */
export interface Region {
  readonly base: LineSpan;
  readonly sides: readonly [LineSpan, LineSpan];
  readonly changed: readonly [boolean, boolean];
}

/** Joins changes that overlap or touch in the base. Each list is a diff *to* the base, as diff3 makes them. */
export function* alignChanges(lists: readonly [readonly Change[], readonly Change[]]): Generator<Region, void> {
  const left = new Cursor(lists[0]);
  const right = new Cursor(lists[1]);
  for (;;) {
    const start = Math.min(left.nextStart, right.nextStart);
    if (start === Number.POSITIVE_INFINITY) return;
    const starts = [start + left.shift, start + right.shift] as const;
    const changed: [boolean, boolean] = [false, false];
    let end = start;
    while (Math.min(left.nextStart, right.nextStart) <= end) {
      const side = left.nextStart <= end ? 0 : 1;
      changed[side] = true;
      end = Math.max(end, (side === 0 ? left : right).take());
    }
    const sides = [
      { start: starts[0], end: end + left.shift },
      { start: starts[1], end: end + right.shift },
    ] as const;
    yield { base: { start, end }, sides, changed };
  }
}

class Cursor {
  /** A line's number in this text, less its number in the base, after the changes taken so far. */
  shift = 0;
  private at = 0;

  constructor(private readonly changes: readonly Change[]) {}

  get nextStart(): number {
    return this.changes[this.at]?.newStart ?? Number.POSITIVE_INFINITY;
  }

  /** Passes a change, and gives its end in the base. */
  take(): number {
    const { oldEnd, newEnd } = this.changes[this.at++]!;
    this.shift = oldEnd - newEnd;
    return newEnd;
  }
}
