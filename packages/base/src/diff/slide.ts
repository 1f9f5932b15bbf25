// A run of changed lines can slide by one wherever the line that it would take in equals the one it would give up.
import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";
import type { Side } from "./side.ts";

/** Picks where a run of `length` lines should end, from `highest` to `lowest`. */
export type Placer = (highest: number, lowest: number, length: number) => number;

/**
 * Merges the runs that can meet. Each ends up opposite a change of the other side, or failing that where `place` says:
 * by default, as low as it can.
 */
export function* slideRuns(side: Side, other: Side, meter: Meter, place?: Placer): Task<void> {
  const run = new Run(side, other.changed);
  while (run.findNext()) {
    let length: number;
    let highest: number;
    let facingEnd: number | undefined;
    do {
      length = run.end - run.start;
      while (run.canRise()) run.rise();
      highest = run.start;
      facingEnd = run.facesChange() ? run.end : undefined;
      while (run.canSink()) {
        run.sink();
        if (run.facesChange()) facingEnd = run.end;
      }
      if (meter.step(stepsFor(8 * (run.end - highest)))) yield PAUSE;
    } while (length !== run.end - run.start);
    const end = facingEnd ?? place?.(highest + length, run.end, length) ?? run.end;
    while (run.end > end) run.rise();
  }
}

class Run {
  start = 0;
  end = 0;
  /** The line of the other side that is paired with line `end`. */
  private partner = -1;
  private readonly ids: Int32Array;
  private readonly changed: Uint8Array;

  constructor(
    side: Side,
    private readonly otherChanged: Uint8Array,
  ) {
    this.ids = side.ids;
    this.changed = side.changed;
    this.movePartner(1);
  }

  findNext(): boolean {
    this.start = this.changed.indexOf(1, this.end);
    if (this.start < 0) return false;
    for (; this.end < this.start; this.end++) this.movePartner(1);
    while (this.changed[this.end]) this.end++;
    return true;
  }

  facesChange(): boolean {
    return this.partner > 0 && this.otherChanged[this.partner - 1] === 1;
  }

  canRise(): boolean {
    return this.start > 0 && this.ids[this.start - 1] === this.ids[this.end - 1];
  }

  canSink(): boolean {
    return this.end < this.ids.length && this.ids[this.start] === this.ids[this.end];
  }

  rise(): void {
    this.changed[--this.start] = 1;
    this.changed[--this.end] = 0;
    while (this.start > 0 && this.changed[this.start - 1]) this.start--;
    this.movePartner(-1);
  }

  sink(): void {
    this.changed[this.start++] = 0;
    this.changed[this.end++] = 1;
    while (this.changed[this.end]) this.end++;
    this.movePartner(1);
  }

  private movePartner(direction: 1 | -1): void {
    do this.partner += direction;
    while (this.otherChanged[this.partner]);
  }
}
