// Myers' O(ND) difference algorithm in linear space. A point (x, y) has used x old lines and y new ones, and lies on
// diagonal x - y. Paths grow from both corners of a box, one edit a round, and the box is split where they meet.
import type { Meter } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";
import { roughRoot } from "./set-aside.ts";
import type { Side } from "./side.ts";

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
  /** Whether to go on until the paths meet, rather than settle for a good point. */
  readonly exact: boolean;
}

interface Split {
  readonly x: number;
  readonly y: number;
  /** The half that no path has crossed, if the search gave up. */
  readonly unexplored?: "first" | "second";
}

const FEWEST_ROUNDS = 4096;
const UNREACHED = 0x3fffffff;

/** Marks a shortest set of edits among the lines that are not marked yet. */
export function* markEdits(old: Side, fresh: Side, minimal: boolean, meter: Meter): Task<void> {
  const xs = unmarked(old);
  const ys = unmarked(fresh);
  const search = new Search(xs.ids, ys.ids, meter);
  const boxes: Box[] = [{ left: 0, top: 0, right: xs.ids.length, bottom: ys.ids.length, exact: minimal }];
  for (let box = boxes.pop(); box; box = boxes.pop()) {
    search.shrink(box);
    const { left, top, right, bottom } = box;
    if (left === right || top === bottom) {
      for (let x = left; x < right; x++) old.changed[xs.lines[x]!] = 1;
      for (let y = top; y < bottom; y++) fresh.changed[ys.lines[y]!] = 1;
      continue;
    }
    const { x, y, unexplored } = yield* search.split(box);
    boxes.push(
      { left, top, right: x, bottom: y, exact: unexplored !== "first" },
      { left: x, top: y, right, bottom, exact: unexplored !== "second" },
    );
  }
}

function unmarked(side: Side): { ids: Int32Array; lines: Int32Array } {
  let count = 0;
  for (let line = 0; line < side.ids.length; line++) if (!side.changed[line]) count++;
  const ids = new Int32Array(count);
  const lines = new Int32Array(count);
  for (let line = 0, at = 0; at < count; line++) {
    if (side.changed[line]) continue;
    ids[at] = side.ids[line]!;
    lines[at++] = line;
  }
  return { ids, lines };
}

/** The furthest x that the paths from one corner have reached, on every second diagonal from `low` to `high`. */
class Frontier {
  low = 0;
  high = 0;

  constructor(
    readonly reach: Int32Array,
    /** The index of diagonal 0. */
    private readonly zero: number,
    /** A reach that loses to any real one. */
    private readonly worst: number,
  ) {}

  start(x: number, y: number): void {
    this.low = this.high = this.zero + x - y;
    this.reach[this.low] = x;
  }

  /** Moves to the neighbouring diagonals, within the box. */
  spread({ left, top, right, bottom }: Box): void {
    if (this.low > this.zero + left - bottom) this.reach[--this.low - 1] = this.worst;
    else this.low++;
    if (this.high < this.zero + right - top) this.reach[++this.high + 1] = this.worst;
    else this.high--;
  }

  /** The point in the box that is furthest from a corner, given as x + y. */
  furthest({ left, top, right, bottom }: Box, corner: number): Split & { distance: number } {
    let best = { x: 0, y: 0, distance: -1 };
    for (let index = this.high; index >= this.low; index -= 2) {
      const diagonal = index - this.zero;
      const x = Math.max(left, top + diagonal, Math.min(this.reach[index]!, right, bottom + diagonal));
      const distance = Math.abs(2 * x - diagonal - corner);
      if (distance > best.distance) best = { x, y: x - diagonal, distance };
    }
    return best;
  }
}

class Search {
  private readonly zero: number;
  private readonly forward: Frontier;
  private readonly backward: Frontier;
  private readonly mostRounds: number;
  /** Points visited since the meter was last charged. */
  private visited = 0;

  constructor(
    private readonly xs: Int32Array,
    private readonly ys: Int32Array,
    private readonly meter: Meter,
  ) {
    const diagonals = xs.length + ys.length + 3;
    this.zero = ys.length + 1;
    this.forward = new Frontier(new Int32Array(diagonals), this.zero, -1);
    this.backward = new Frontier(new Int32Array(diagonals), this.zero, UNREACHED);
    this.mostRounds = Math.max(FEWEST_ROUNDS, 2 * roughRoot(diagonals));
  }

  /** Drops the matching lines at both corners. */
  shrink(box: Box): void {
    const { xs, ys } = this;
    for (; box.left < box.right && box.top < box.bottom && xs[box.left] === ys[box.top]; box.top++) box.left++;
    for (; box.left < box.right && box.top < box.bottom && xs[box.right - 1] === ys[box.bottom - 1]; box.bottom--)
      box.right--;
  }

  *split(box: Box): Task<Split> {
    this.forward.start(box.left, box.top);
    this.backward.start(box.right, box.bottom);
    const meetsGoingForward = ((this.forward.low - this.backward.low) & 1) === 1;
    for (let round = 1; box.exact || round <= this.mostRounds; round++) {
      const meeting = this.advance(box, meetsGoingForward) ?? this.retreat(box, !meetsGoingForward);
      if (this.meter.step(1 + (this.visited >> 4))) yield PAUSE;
      this.visited = 0;
      if (meeting) return meeting;
    }
    const ahead = this.forward.furthest(box, box.left + box.top);
    const behind = this.backward.furthest(box, box.right + box.bottom);
    return ahead.distance > behind.distance ? { ...ahead, unexplored: "second" } : { ...behind, unexplored: "first" };
  }

  private advance(box: Box, canMeet: boolean): Split | undefined {
    const { xs, ys, zero, forward, backward } = this;
    const { right, bottom } = box;
    forward.spread(box);
    const { reach, low, high } = forward;
    let visited = 0;
    for (let index = high; index >= low; index -= 2) {
      const start = Math.max(reach[index - 1]! + 1, reach[index + 1]!);
      let x = start;
      let y = x - index + zero;
      for (; x < right && y < bottom && xs[x] === ys[y]; y++) x++;
      reach[index] = x;
      visited += 1 + x - start;
      if (canMeet && index >= backward.low && index <= backward.high && backward.reach[index]! <= x) return { x, y };
    }
    this.visited += visited;
    return undefined;
  }

  private retreat(box: Box, canMeet: boolean): Split | undefined {
    const { xs, ys, zero, forward, backward } = this;
    const { left, top } = box;
    backward.spread(box);
    const { reach, low, high } = backward;
    let visited = 0;
    for (let index = high; index >= low; index -= 2) {
      const start = Math.min(reach[index - 1]!, reach[index + 1]! - 1);
      let x = start;
      let y = x - index + zero;
      for (; x > left && y > top && xs[x - 1] === ys[y - 1]; y--) x--;
      reach[index] = x;
      visited += 1 + start - x;
      if (canMeet && index >= forward.low && index <= forward.high && forward.reach[index]! >= x) return { x, y };
    }
    this.visited += visited;
    return undefined;
  }
}
