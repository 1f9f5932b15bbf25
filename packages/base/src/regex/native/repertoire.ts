// A class such as `\w` is too large to spell in bytes, but a text uses few of its members. Those can be spelled.
import { type Meter, stepsFor } from "../../meter.ts";
import { charSize, codePointAt, isMadeOf, runOf } from "../../text/utf8.ts";
import type { Pattern } from "../tree.ts";
import { Native } from "./native.ts";
import { spellPoints } from "./source.ts";

/** Our own engine is quicker for this much than compiling would be. */
const BYTES_BEFORE_LEARNING = 1 << 12;
const MAX_SUBJECT = 1 << 17;
const MAX_POINTS = 256;
const MAX_LESSONS = 24;

/** A loop over the matches of one subject asks again and again. */
let lastSubject = "";
let lastReader: Native | undefined;

/** The characters beyond ASCII that a pattern has met, and a native RegExp that is right for texts with no others. */
export class Repertoire {
  private readonly points = new Set<number>();
  private known: { readonly run: RegExp; readonly native: Native } | undefined = undefined;
  private untilLesson = BYTES_BEFORE_LEARNING;
  private lessons = 0;

  constructor(private readonly pattern: Pattern) {}

  nativeFor(subject: string, meter: Meter): Native | undefined {
    if (subject.length > MAX_SUBJECT || this.points.size > MAX_POINTS) return undefined;
    if (this.covers(subject, meter)) return lastReader;
    this.untilLesson -= subject.length;
    if (this.untilLesson > 0 || this.lessons === MAX_LESSONS) return undefined;
    this.learn(subject, meter);
    return this.covers(subject, meter) ? lastReader : undefined;
  }

  private covers(subject: string, meter: Meter): boolean {
    const { known } = this;
    if (!known) return false;
    if (lastReader === known.native && lastSubject === subject) return true;
    meter.step(2 * stepsFor(subject.length));
    if (!isMadeOf(subject, known.run)) return false;
    lastSubject = subject;
    lastReader = known.native;
    return true;
  }

  private learn(subject: string, meter: Meter): void {
    const { points } = this;
    this.untilLesson = BYTES_BEFORE_LEARNING << (++this.lessons >> 1);
    meter.step(subject.length >> 3);
    for (let at = 0; at < subject.length && points.size <= MAX_POINTS; at += charSize(subject, at)) {
      const point = codePointAt(subject, at);
      if (point > 0x7f) points.add(point);
    }
    const sorted = [...points].sort((a, b) => a - b);
    meter.step(this.pattern.weight * (sorted.length >> 3));
    if (sorted.length > 0) this.known = { run: runOf(spellPoints(sorted)), native: new Native(this.pattern, sorted) };
  }
}
