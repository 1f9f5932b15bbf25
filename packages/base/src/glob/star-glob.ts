import { type Meter, stepsFor } from "../meter.ts";
import { charged } from "../regex/engine/job.ts";
import type { Task } from "../task.ts";
import type { Glob, Span } from "./types.ts";

/** The most byte comparisons for one call. */
const BUDGET = 1 << 23;

/** The everyday glob, of text and stars alone, run with the string methods. */
export class StarGlob implements Glob {
  /** The text before the first star, between stars, and after the last. */
  private readonly head: string;
  private readonly middle: readonly string[];
  private readonly tail: string;
  private readonly starred: boolean;
  /** The most comparisons that a search makes for each byte. */
  private readonly weight: number;

  constructor(
    private readonly pieces: readonly string[],
    /** The same pattern, for a search too long to make in one go. */
    private readonly general: () => Glob,
  ) {
    this.starred = pieces.length > 1;
    this.head = pieces[0]!;
    this.middle = pieces.slice(1, -1).filter((piece) => piece !== "");
    this.tail = pieces.at(-1)!;
    this.weight = pieces.reduce((most, piece) => Math.max(most, piece.length), 1);
  }

  matches(subject: string, meter: Meter): Task<boolean> {
    const { head, tail, weight } = this;
    if (!this.starred) return charged(subject === head, stepsFor(weight), meter);
    const work = this.middle.length === 0 ? 0 : this.workFor(subject.length);
    if (work > BUDGET) return this.general().matches(subject, meter);
    const end = subject.endsWith(tail) && subject.startsWith(head) ? this.skipMiddle(subject, head.length) : -1;
    return charged(end >= 0 && end <= subject.length - tail.length, stepsFor(work + weight), meter);
  }

  prefix(subject: string, longest: boolean, meter: Meter): Task<number> {
    const work = this.starred ? this.workFor(subject.length) : 0;
    if (work > BUDGET) return this.general().prefix(subject, longest, meter);
    return charged(
      subject.startsWith(this.head) ? this.endFrom(subject, 0, longest) : -1,
      stepsFor(work + this.weight),
      meter,
    );
  }

  suffix(subject: string, longest: boolean, meter: Meter): Task<number> {
    const work = this.starred ? this.workFor(subject.length) : 0;
    if (work > BUDGET) return this.general().suffix(subject, longest, meter);
    return charged(
      subject.endsWith(this.tail) ? this.suffixStart(subject, longest) : -1,
      stepsFor(work + this.weight),
      meter,
    );
  }

  find(subject: string, from: number, meter: Meter): Task<Span | undefined> {
    if (this.workFor(subject.length - from) > BUDGET) return this.general().find(subject, from, meter);
    const start = from > subject.length ? -1 : subject.indexOf(this.head, from);
    const end = start < 0 ? -1 : this.endFrom(subject, start, true);
    const searched = (end < 0 || this.starred ? subject.length : end) - from;
    return charged(end < 0 ? undefined : { start, end }, stepsFor(this.workFor(searched) + this.weight), meter);
  }

  private workFor(length: number): number {
    const rough = length * this.weight;
    if (rough <= BUDGET) return rough;
    // A piece nearly as long as the subject fits in few places.
    return Math.max(length, ...this.pieces.map((piece) => (length - piece.length + 1) * piece.length));
  }

  /** The earliest offset by which all the middle pieces can have been seen, or -1. */
  private skipMiddle(subject: string, from: number): number {
    let at = from;
    for (const piece of this.middle) {
      at = subject.indexOf(piece, at);
      if (at < 0) return -1;
      at += piece.length;
    }
    return at;
  }

  /** The end of a match whose head is at `start`, or -1. */
  private endFrom(subject: string, start: number, longest: boolean): number {
    const { head, tail } = this;
    if (!this.starred) return start + head.length;
    const earliest = this.skipMiddle(subject, start + head.length);
    if (earliest < 0) return -1;
    const at = longest ? subject.lastIndexOf(tail) : subject.indexOf(tail, earliest);
    return at < earliest ? -1 : at + tail.length;
  }

  /** The start of a match whose tail ends the subject, or -1. */
  private suffixStart(subject: string, longest: boolean): number {
    const { head, middle } = this;
    let latest = subject.length - this.tail.length;
    if (!this.starred) return latest;
    for (let index = middle.length - 1; index >= 0; index--) latest = lastBefore(subject, middle[index]!, latest);
    if (!longest) return lastBefore(subject, head, latest);
    const start = subject.indexOf(head);
    return start + head.length <= latest ? start : -1;
  }
}

/** The last place where a piece lies wholly before `end`, or -1. */
function lastBefore(subject: string, piece: string, end: number): number {
  return end < piece.length ? -1 : subject.lastIndexOf(piece, end - piece.length);
}
