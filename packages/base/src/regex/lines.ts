// Finding the first line of a block that matches.
import { type Meter, stepsFor } from "../meter.ts";
import { isReady, PAUSE, ready, type Task } from "../task.ts";
import type { Clue } from "./clue.ts";
import { lineEnd, type Native } from "./native/native.ts";
import type { Regex } from "./types.ts";

/** What lets a search pass over many lines at once. */
export interface Shortcuts {
  readonly clue: Clue | undefined;
  /** Whether a line that holds the clue is sure to match. */
  readonly clueSuffices: boolean;
  /** The native RegExp that can read this text, though perhaps not all at once. */
  nativeFor(subject: string, meter: Meter): Native | undefined;
}

const MAX_CLUE_SEARCH = 1 << 20;
const FIRST_WINDOW = 256;
const MAX_WINDOW = 1 << 15;

export class LineSearch {
  private found = -1;
  /** How far past one line the next native call looks. It grows, so that a match close by costs little. */
  private window = 0;
  /** Lines before this offset are not worth offering to the native RegExp together. */
  private singlyUntil = 0;
  /** A test that has to pause, of the line at `found`. */
  private pending: Task<boolean> | undefined = undefined;
  private steps = 0;

  constructor(
    private readonly regex: Regex,
    private readonly shortcuts: Shortcuts,
    private readonly block: string,
    private at: number,
    private readonly separator: string,
  ) {}

  run(meter: Meter): Task<number> {
    return this.work(meter) ? ready(this.found) : this.resume(meter);
  }

  private *resume(meter: Meter): Task<number> {
    do {
      if (!this.pending) yield PAUSE;
      else if (!(yield* this.pending)) this.found = -1;
      this.pending = undefined;
    } while (!this.work(meter));
    return this.found;
  }

  /** False when it has to pause. */
  private work(meter: Meter): boolean {
    while (this.found < 0 && this.at < this.block.length) {
      this.steps = 0;
      if (this.skipToClue() && !this.searchWindow(meter)) this.testLine(meter);
      if (meter.step(this.steps) || this.pending) return false;
    }
    return true;
  }

  private lineStart(offset: number): number {
    return offset <= this.at ? this.at : Math.max(this.at, this.block.lastIndexOf(this.separator, offset - 1) + 1);
  }

  /** Moves to a line that holds the clue. True if that line is still to be judged. */
  private skipToClue(): boolean {
    const { block, at } = this;
    const { clue, clueSuffices } = this.shortcuts;
    if (!clue) return true;
    const stop = at + MAX_CLUE_SEARCH;
    const offset = clue.findIn(stop < block.length ? block.slice(0, stop) : block, at);
    this.steps += stepsFor((offset < 0 ? Math.min(stop, block.length) : offset) - at);
    if (offset < 0) {
      this.at = stop < block.length ? this.lineStart(stop) : block.length;
      return this.at === at;
    }
    // Where clues are dense, the next window will take this one in.
    if (this.window > 0 && offset - at <= FIRST_WINDOW) return true;
    this.at = this.lineStart(offset);
    if (this.at - at > FIRST_WINDOW) this.window = 0;
    if (clueSuffices && !clue.text.includes(this.separator)) this.found = this.at;
    return this.found < 0;
  }

  /** Gives some whole lines to the native RegExp, if it will take them. */
  private searchWindow(meter: Meter): boolean {
    const { block, at } = this;
    if (this.separator !== "\n" || at < this.singlyUntil) return false;
    const wanted = block.slice(at, lineEnd(block, at + this.window, "\n"));
    const native = this.shortcuts.nativeFor(wanted, meter);
    const end = native ? native.planLines(block, at, this.window) : -1;
    this.steps += native?.pay() ?? 0;
    if (!native || end < at) {
      this.singlyUntil = at + wanted.length;
      return false;
    }
    const offset = native.findInLines(wanted.slice(0, end - at));
    if (offset >= 0) this.found = this.window === 0 ? at : this.lineStart(at + offset);
    this.at = end + 1;
    this.window = Math.min(2 * this.window + FIRST_WINDOW, MAX_WINDOW);
    return true;
  }

  private testLine(meter: Meter): void {
    const { at } = this;
    const end = lineEnd(this.block, at, this.separator);
    const matches = this.regex.test(this.block.slice(at, end), meter);
    if (!isReady(matches)) this.pending = matches;
    if (!isReady(matches) || matches.value) this.found = at;
    this.steps += stepsFor(end - at);
    this.at = end + 1;
  }
}
