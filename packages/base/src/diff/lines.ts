import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";

/** What one offset costs in an array that grows by doubling. */
const OFFSET_BYTES = 16;

/** A text, indexed by line. Each line keeps its newline, which only the last can lack. */
export class Lines {
  readonly count: number;

  constructor(
    readonly text: string,
    /** Where each line starts, then where the text ends. */
    private readonly offsets: readonly number[],
  ) {
    this.count = offsets.length - 1;
  }

  at(index: number): string {
    return this.between(index, index + 1);
  }

  between(start: number, end: number): string {
    return this.text.slice(this.offsets[start], this.offsets[end]);
  }

  /** Gives back what `indexLines` charged. */
  release(meter: Meter): void {
    meter.release(this.count * OFFSET_BYTES);
  }
}

export function* indexLines(text: string, meter: Meter): Task<Lines> {
  const offsets = [0];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    meter.hold(OFFSET_BYTES);
    offsets.push(end);
    if (meter.step(stepsFor(end - start))) yield PAUSE;
    start = end;
  }
  return new Lines(text, offsets);
}

export const withoutNewline = (line: string): string => (line.endsWith("\n") ? line.slice(0, -1) : line);
