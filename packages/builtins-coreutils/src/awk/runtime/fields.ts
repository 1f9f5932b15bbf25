// Finding the fields of a text, for records, split() and patsplit().
import { charSize, DONE, isReady, type Match, PAUSE, type Regex, skipChars, type Task } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Runtime } from "./runtime.ts";
import { Pattern } from "./values.ts";

interface Column {
  readonly skip: number;
  readonly width: number;
}

export type Splitter =
  | { readonly kind: "blanks" }
  | { readonly kind: "byte"; readonly byte: string }
  | { readonly kind: "characters" }
  | { readonly kind: "separator"; readonly regex: Regex }
  | { readonly kind: "contents"; readonly regex: Regex }
  | { readonly kind: "widths"; readonly columns: readonly Column[] };

export const BLANKS: Splitter = { kind: "blanks" };

/** The longest text that is split without a chance to pause. */
const SHORT_TEXT = 1 << 16;
const FIELDS_PER_BATCH = 4096;
const BYTES_PER_FIELD = 16;
/** Larger than any count of fields, yet a small integer to V8. */
export const ALL_FIELDS = 2 ** 30 - 1;

export const isSimple = ({ kind }: Splitter): boolean => kind === "byte" || kind === "blanks";

/** What a value of FS asks for. */
export function splitterFor(awk: Runtime, separator: string | Pattern): Splitter {
  if (separator === " ") return BLANKS;
  if ((separator instanceof Pattern ? separator.text : separator) === "") return { kind: "characters" };
  if (typeof separator === "string" && separator.length === 1) return { kind: "byte", byte: separator };
  return { kind: "separator", regex: awk.regex(separator) };
}

export function parseWidths(awk: Runtime, text: string): Splitter {
  awk.allocate(text.length * BYTES_PER_FIELD * 4);
  const words = text.match(/[^ \t\n]+/g) ?? [];
  const columns = words.map((word, index): Column => {
    const [, skip = 0, width] = /^(?:(\d+):)?(0*[1-9]\d*|\*)$/.exec(word) ?? [];
    if (!width) throw new Fatal(`invalid FIELDWIDTHS value, for field ${index + 1}, near \`${word}'`);
    if (width === "*" && index < words.length - 1) throw new Fatal("`*' must be the last designator in FIELDWIDTHS");
    return { skip: Number(skip), width: width === "*" ? ALL_FIELDS : Number(width) };
  });
  return { kind: "widths", columns };
}

/** The offset of the character after the one at `at`. */
export const stepOver = (awk: Runtime, text: string, at: number): number =>
  at + (awk.bytes || at >= text.length ? 1 : charSize(text, at));

/** An empty match separates nothing. */
export function findSeparator(awk: Runtime, regex: Regex, text: string, from: number): Task<Match | undefined> {
  const search = regex.exec(text, from, awk.meter);
  return isReady(search) && !isEmpty(search.value) ? search : skipEmptyMatches(awk, regex, text, search);
}

const isEmpty = (match: Match | undefined): match is Match => match !== undefined && match.start === match.end;

function* skipEmptyMatches(
  awk: Runtime,
  regex: Regex,
  text: string,
  first: Task<Match | undefined>,
): Task<Match | undefined> {
  let match = yield* first;
  while (isEmpty(match)) match = yield* regex.exec(text, stepOver(awk, text, match.end), awk.meter);
  return match;
}

const isBlank = (code: number): boolean => code === 32 || code === 9 || code === 10;

function endAt(text: string, byte: string, from: number): number {
  const found = text.indexOf(byte, from);
  return found < 0 ? text.length : found;
}

function endAtBlank(text: string, from: number): number {
  let at = from;
  while (at < text.length && !isBlank(text.charCodeAt(at))) at++;
  return at;
}

/** The offsets of the fields in a text, found no further than they are asked for. They count from 1. */
export class Fields {
  text = "";
  count = 0;
  isComplete = true;
  /** Whether `scanTo` may be used, and is quick. If not, there is `scan`. */
  isSimple = true;
  private splitter: Splitter = BLANKS;
  private position = 0;
  /** Then `indexOf` can find the blanks, twice as fast as a loop. */
  private hasOnlySpaces = false;
  /** The start and the end of each field. It is reused, and stays charged at its longest. */
  private readonly bounds: number[] = [];

  constructor(private readonly awk: Runtime) {}

  reset(text: string, splitter: Splitter): void {
    this.text = text;
    this.splitter = splitter;
    this.count = 0;
    this.position = 0;
    this.isComplete = text === "";
    this.isSimple = isSimple(splitter) && text.length <= SHORT_TEXT;
  }

  release(): void {
    this.awk.meter.release((this.bounds.length / 2) * BYTES_PER_FIELD);
  }

  start(field: number): number {
    return this.bounds[2 * field - 2]!;
  }

  end(field: number): number {
    return this.bounds[2 * field - 1]!;
  }

  slice(field: number): string {
    return this.text.slice(this.start(field), this.end(field));
  }

  scanTo(wanted: number): void {
    const { splitter, position } = this;
    if (splitter.kind === "byte") this.scanAtByte(splitter.byte, wanted);
    else this.scanAtBlanks(wanted);
    this.awk.spend(4 * (this.position - position));
  }

  /** Finds at least the fields up to this one. */
  scan(wanted: number): Task<void> {
    const { splitter } = this;
    if (this.isComplete || this.count >= wanted) return DONE;
    if (this.isSimple) {
      this.scanTo(wanted);
      return DONE;
    }
    if (splitter.kind === "separator") return this.scanSeparators(splitter.regex, wanted);
    if (splitter.kind === "contents") return this.scanContents(splitter.regex);
    if (splitter.kind === "widths") return this.scanColumns(splitter.columns);
    return splitter.kind === "characters" ? this.scanCharacters() : this.scanInBatches(wanted);
  }

  private add(start: number, end: number): void {
    const { bounds } = this;
    const at = 2 * this.count++;
    if (at < bounds.length) {
      bounds[at] = start;
      bounds[at + 1] = end;
    } else {
      this.awk.meter.hold(BYTES_PER_FIELD);
      bounds.push(start, end);
    }
  }

  private scanAtByte(byte: string, wanted: number): void {
    const { text } = this;
    let at = this.position;
    while (this.count < wanted) {
      const end = text.indexOf(byte, at);
      this.add(at, end < 0 ? text.length : end);
      if (end < 0) {
        this.isComplete = true;
        at = text.length;
        break;
      }
      at = end + 1;
    }
    this.position = at;
  }

  private scanAtBlanks(wanted: number): void {
    const { text } = this;
    const { length } = text;
    let at = this.position;
    if (at === 0) this.hasOnlySpaces = !text.includes("\t") && !text.includes("\n");
    while (this.count < wanted) {
      while (at < length && isBlank(text.charCodeAt(at))) at++;
      if (at >= length) break;
      const end = this.hasOnlySpaces ? endAt(text, " ", at) : endAtBlank(text, at);
      this.add(at, end);
      at = end + 1;
    }
    this.position = at;
    this.isComplete = at >= length;
  }

  private *scanInBatches(wanted: number): Task<void> {
    while (!this.isComplete && this.count < wanted) {
      this.scanTo(this.count + FIELDS_PER_BATCH);
      if (this.awk.meter.step(FIELDS_PER_BATCH)) yield PAUSE;
    }
  }

  private *scanCharacters(): Task<void> {
    const { awk, text } = this;
    for (let at = 0; at < text.length; at = this.end(this.count)) {
      this.add(at, stepOver(awk, text, at));
      if (awk.meter.step()) yield PAUSE;
    }
    this.isComplete = true;
  }

  private *scanSeparators(regex: Regex, wanted: number): Task<void> {
    const { awk, text } = this;
    while (!this.isComplete && this.count < wanted) {
      const at = this.position;
      const search = findSeparator(awk, regex, text, at);
      const match = isReady(search) ? search.value : yield* search;
      this.add(at, match ? match.start : text.length);
      if (match) this.position = match.end;
      else this.isComplete = true;
    }
  }

  private *scanContents(regex: Regex): Task<void> {
    const { awk, text } = this;
    for (let at = 0; at <= text.length;) {
      const search = regex.exec(text, at, awk.meter);
      const match = isReady(search) ? search.value : yield* search;
      if (!match) break;
      const { start, end } = match;
      // An empty field needs a separator before it.
      const touchesLast = start === end && this.count > 0 && start === this.end(this.count);
      if (!touchesLast) this.add(start, end);
      at = start === end ? stepOver(awk, text, end) : end;
    }
    this.isComplete = true;
  }

  private *scanColumns(columns: readonly Column[]): Task<void> {
    const { awk, text } = this;
    const after = (from: number, count: number): number =>
      awk.bytes ? Math.min(from + count, text.length) : skipChars(text, count, from);
    let at = 0;
    for (const { skip, width } of columns) {
      if (at >= text.length) break;
      const start = after(at, skip);
      at = after(start, width);
      this.add(start, at);
      if (awk.meter.step(1 + ((at - start) >>> 4))) yield PAUSE;
    }
    this.isComplete = true;
  }
}
