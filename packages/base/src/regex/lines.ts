// Finding the first line of a block that matches.
import { type Meter, stepsFor } from "../meter.ts";
import { isReady, PAUSE, ready, type Task } from "../task.ts";
import type { Clue } from "./clue.ts";
import { type Native, STEPS_PER_CALL } from "./native/native.ts";
import type { Regex } from "./types.ts";

/** What lets a search pass over many lines at once. */
export interface Shortcuts {
  readonly clue: Clue | undefined;
  /** Whether a line that holds the clue is sure to match. */
  readonly clueSuffices: boolean;
  readonly native: Native | undefined;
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
      if (this.skipToClue() && !this.searchWindow()) this.testLine(meter);
      if (meter.step(this.steps) || this.pending) return false;
    }
    return true;
  }

  private lineStart(offset: number): number {
    return offset <= this.at ? this.at : Math.max(this.at, this.block.lastIndexOf(this.separator, offset - 1) + 1);
  }

  private lineEnd(offset: number): number {
    const { block, separator } = this;
    const end = block.indexOf(separator, Math.min(offset, block.length - 1));
    return end < 0 ? block.length : end;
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
  private searchWindow(): boolean {
    const { block, at } = this;
    const { native } = this.shortcuts;
    if (!native || this.separator !== "\n" || at < this.singlyUntil) return false;
    const end = this.planWindow(native);
    if (end < at) return false;
    const lines = block.slice(at, end);
    if (!native.canRead(lines)) {
      this.singlyUntil = end;
      return false;
    }
    const offset = native.findInLines(lines);
    if (offset >= 0) this.found = this.window === 0 ? at : this.lineStart(at + offset);
    this.at = end + 1;
    this.window = Math.min(2 * this.window + FIRST_WINDOW, MAX_WINDOW);
    return true;
  }

  /** Charges for the lines of the next window, and gives their end; before `at` if the first is too long. */
  private planWindow(native: Native): number {
    const { at } = this;
    const wanted = this.lineEnd(at + this.window);
    if (wanted - at <= native.reach && (this.window === 0 || native.reach >= MAX_WINDOW)) {
      this.steps += native.steps(wanted - at, wanted - at);
      return wanted;
    }
    // The worst case grows faster than the text, but no attempt leaves its line: the sum for the lines is far less.
    const limit = this.steps + STEPS_PER_CALL;
    let end = at - 1;
    let longest = -1;
    let stepsPerLine = 0;
    while (end < wanted && this.steps < limit) {
      const length = this.lineEnd(end + 1) - (end + 1);
      if (length > native.reach) break;
      if (length > longest) {
        longest = length;
        stepsPerLine = native.steps(length, length);
      }
      this.steps += stepsPerLine;
      end += length + 1;
    }
    return end;
  }

  private testLine(meter: Meter): void {
    const { at } = this;
    const end = this.lineEnd(at);
    const matches = this.regex.test(this.block.slice(at, end), meter);
    if (!isReady(matches)) this.pending = matches;
    if (!isReady(matches) || matches.value) this.found = at;
    this.steps += stepsFor(end - at);
    this.at = end + 1;
  }
}
