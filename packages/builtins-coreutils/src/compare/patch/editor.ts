// Finds where each hunk belongs in a file, and builds the new text.
import { type Lines, type Meter, PAUSE, stepsFor, type Task, withoutNewline } from "@sandshell/bashkit-base";
import { contextOf, type Hunk, type HunkLine, interleave, isContext } from "./hunk.ts";

/** How many places are tried before asking whether a hunk's lines are in the file at all. */
const NEARBY = 200;
/** V8's search stays quick for a text of up to this length. */
const SAMPLE_LENGTH = 250;

/** Line numbers count from 1 here, as they do in a patch. */
export class Editor {
  /** How far the last hunk lay from where it said. The next one is sought there first. */
  offset = 0;
  /** How many lines the hunks so far have added. */
  growth = 0;
  /** The lines of the input that have been copied or dropped. */
  private done = 0;
  private output = "";
  private endsLine = true;

  constructor(
    private readonly input: Lines,
    private readonly ignoresBlanks: boolean,
    private readonly meter: Meter,
  ) {}

  /**
   * The line where a hunk fits, if up to `fuzz` lines of context at each end are overlooked.
   * `anchors` takes the place of the guess from its context as to whether it lies at an end of the file.
   */
  *locate(hunk: Hunk, fuzz: number, anchors?: { atStart: boolean; atEnd: boolean }): Task<number | undefined> {
    const { start, lines } = hunk.old;
    const guess = start + this.offset;
    if (lines.length === 0 && !anchors?.atEnd) return guess || undefined;
    const { above, below } = contextOf(hunk);
    // Less context on one side means that the file ended there, until the fuzz makes up the difference.
    const skipAbove = fuzz + above - Math.max(above, below);
    const skipBelow = fuzz + below - Math.max(above, below);
    const first = this.done + 1;
    const last = this.input.count - lines.length + Math.max(0, skipBelow) + 1;
    let places: Iterable<number>;
    if (anchors?.atStart && anchors.atEnd) places = last === 1 ? [1] : [];
    else if (anchors?.atStart ?? (skipAbove < 0 && start <= 1)) places = this.done <= above && last >= 1 ? [1] : [];
    else if (anchors?.atEnd ?? skipBelow < 0) places = last >= first ? [last] : [];
    else places = nearestFirst(guess, first, last);

    const end = lines.length - Math.max(0, skipBelow);
    let misses = 0;
    for (const place of places) {
      if (misses++ === NEARBY && !this.mayHold(lines.slice(Math.max(0, skipAbove), end))) break;
      let at = Math.max(0, skipAbove);
      for (; at < end && this.holds(place + at, lines[at]!.text); at++)
        if (this.meter.step(stepsFor(lines[at]!.text.length))) yield PAUSE;
      if (at >= end) {
        this.offset = place - start;
        return place;
      }
      if (this.meter.step()) yield PAUSE;
    }
    return undefined;
  }

  /** False if it would change lines that an earlier hunk has passed. Context comes from the file, not the hunk. */
  *apply(hunk: Hunk, place: number): Task<boolean> {
    let passed = place - 1;
    for (const { mark, text } of interleave(hunk)) {
      if (mark !== " ") {
        if (passed < this.done) return false;
        this.copyUpTo(passed);
        if (mark === "+") this.write(text);
        else this.done++;
      }
      if (mark !== "+") passed++;
      if (this.meter.step()) yield PAUSE;
    }
    this.growth += hunk.fresh.lines.length - hunk.old.lines.length;
    return true;
  }

  /** Whether a hunk and the file disagree about CRLF, which is then the likely reason that it failed. */
  differsInLineEnds({ old }: Hunk, place: number): boolean {
    const { input } = this;
    if (input.count === 0 || old.lines.length === 0) return false;
    const line = input.at(Math.max(1, Math.min(place, input.count)) - 1);
    return line.endsWith("\r\n") !== old.lines[0]!.text.endsWith("\r\n");
  }

  finish(): string {
    this.copyUpTo(this.input.count);
    return this.output;
  }

  /** One native search can rule out the whole file. */
  private mayHold(lines: readonly HunkLine[]): boolean {
    const { text } = this.input;
    const change = lines.findIndex((line) => !isContext(line));
    const sample = lines.slice(Math.max(0, change)).map((line) => line.text);
    this.meter.step(stepsFor(text.length));
    return this.ignoresBlanks || text.includes(sample.join("").slice(0, SAMPLE_LENGTH));
  }

  private holds(place: number, text: string): boolean {
    const line = place <= this.input.count ? this.input.at(place - 1) : "";
    if (line === text || !this.ignoresBlanks) return line === text;
    this.meter.step(stepsFor(line.length));
    return squeezed(line) === squeezed(text);
  }

  private copyUpTo(end: number): void {
    const { count } = this.input;
    if (this.done < Math.min(end, count)) this.write(this.input.between(this.done, Math.min(end, count)));
    this.done = Math.max(this.done, end);
  }

  private write(text: string): void {
    this.output += this.endsLine ? text : `\n${text}`;
    this.endsLine = text.endsWith("\n");
  }
}

/** The guess, one after, one before, two after, and so on. Only the search backwards stops at `first`. */
function* nearestFirst(guess: number, first: number, last: number): Generator<number, void> {
  const nearest = guess > last ? guess - last : Math.min(0, guess - first);
  for (let distance = Math.max(nearest, 1 - guess); distance <= Math.max(last - guess, guess - first); distance++) {
    if (guess + distance <= last) yield guess + distance;
    if (distance !== 0 && guess - distance >= first && guess - distance <= last) yield guess - distance;
  }
}

const squeezed = (line: string): string =>
  withoutNewline(line)
    .replace(/[ \t]+/g, " ")
    .replace(/ $/, "");
