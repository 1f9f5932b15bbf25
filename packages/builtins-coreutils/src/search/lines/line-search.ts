// The search that grep and rg share: which lines are selected, and which stand around them as context.
import { DONE, ENTRY_BYTES, isReady, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";

/** A `Regex` is one. */
export interface LineFinder {
  findLine(block: string, from: number, meter: Meter, separator: string): Task<number>;
  /** Where the lines that were just found end, if a match can span several. */
  readonly foundUntil?: number;
}

export interface Selection {
  readonly separator: string;
  readonly invert: boolean;
  readonly maxCount: number;
  /** Lines of context. */
  readonly before: number;
  readonly after: number;
  /** Every line that is not selected is context. */
  readonly passthru?: boolean;
}

export interface Line {
  /** Without its last separator. */
  readonly text: string;
  readonly terminated: boolean;
  readonly selected: boolean;
  /** Counted from 1, if the reporter wants numbers. */
  readonly number: number;
  readonly offset: number;
}

export interface Reporter {
  readonly wantsNumbers: boolean;
  report(line: Line): Task<void>;
}

/** Searches one input, which is given to it in blocks of whole lines. With no reporter it only counts. */
export class LineSearch {
  /** How many lines have been selected, and the offset where the last of them ends. */
  count = 0;
  selectedUntil = 0;
  private block = "";
  private blockOffset = 0;
  /** The number of the line at `countedTo` in the block. Lines are counted late, as most files have no match. */
  private lineNumber = 1;
  private countedTo = 0;
  private afterLeft: number;
  /** The latest lines that were passed over, in case they turn out to be context. */
  private recent: Line[] = [];

  constructor(
    private readonly finder: LineFinder,
    private readonly selection: Selection,
    private readonly reporter: Reporter | undefined,
    private readonly meter: Meter,
  ) {
    this.afterLeft = reporter && selection.passthru ? Number.POSITIVE_INFINITY : 0;
  }

  get isOver(): boolean {
    return this.count >= this.selection.maxCount && this.afterLeft === 0;
  }

  /** How many bytes it has been given. */
  get size(): number {
    return this.blockOffset + this.block.length;
  }

  *scan(block: string): Task<void> {
    const { finder, meter } = this;
    const { invert, maxCount, separator } = this.selection;
    this.turnTo(block);
    let at = 0;
    while (at < block.length && this.count < maxCount) {
      const finding = finder.findLine(block, at, meter, separator);
      const found = isReady(finding) ? finding.value : yield* finding;
      const start = found < 0 ? block.length : found;
      const misses = start === at ? DONE : invert ? this.selectEach(at, start) : this.passOver(at, start);
      if (misses !== DONE) yield* misses;
      if (found < 0) return;
      at = finder.foundUntil ?? this.endOfLine(start);
      const hit = invert ? this.passOver(start, at) : this.select(start, at);
      if (hit !== DONE) yield* hit;
    }
    if (at < block.length) yield* this.passOver(at, block.length);
  }

  /** Gives back the memory that it holds. */
  finish(): void {
    this.forget(this.recent.length);
  }

  private turnTo(block: string): void {
    this.numberAt(this.block.length);
    this.blockOffset = this.size;
    this.block = block;
    this.countedTo = 0;
  }

  private select(start: number, end: number): Task<void> {
    this.count++;
    this.selectedUntil = this.blockOffset + end;
    if (!this.reporter) return DONE;
    const { after, passthru, maxCount } = this.selection;
    if (!passthru || this.count >= maxCount) this.afterLeft = after;
    const line = this.lineAt(start, end, true);
    return this.recent.length > 0 ? this.reportAfterRecent(line, this.reporter) : this.reporter.report(line);
  }

  private *selectEach(from: number, to: number): Task<void> {
    let at = from;
    while (at < to && this.count < this.selection.maxCount) {
      const start = at;
      at = this.endOfLine(start);
      const work = this.select(start, at);
      if (work !== DONE) yield* work;
      if (this.meter.step()) yield PAUSE;
    }
    yield* this.passOver(at, to);
  }

  private *reportAfterRecent(line: Line, reporter: Reporter): Task<void> {
    for (const earlier of this.recent.slice(-this.selection.before)) {
      yield* reporter.report(earlier);
      if (this.meter.step()) yield PAUSE;
    }
    this.forget(this.recent.length);
    yield* reporter.report(line);
  }

  private passOver(from: number, to: number): Task<void> {
    const { reporter } = this;
    return reporter && (this.afterLeft > 0 || this.selection.before > 0) ? this.takeContext(from, to, reporter) : DONE;
  }

  private *takeContext(from: number, to: number, reporter: Reporter): Task<void> {
    const { before } = this.selection;
    let at = from;
    for (; this.afterLeft > 0 && at < to; at = this.endOfLine(at)) {
      this.afterLeft--;
      yield* reporter.report(this.lineAt(at, this.endOfLine(at), false));
      if (this.meter.step()) yield PAUSE;
    }
    for (at = this.startOfLast(before, at, to); at < to; at = this.endOfLine(at)) {
      this.remember(this.lineAt(at, this.endOfLine(at), false));
      if (this.meter.step()) yield PAUSE;
    }
    if (this.recent.length > 2 * before) this.forget(this.recent.length - before);
  }

  private remember(line: Line): void {
    this.meter.hold(sizeOf(line));
    this.recent.push(line);
  }

  private forget(count: number): void {
    if (count > 0) for (const line of this.recent.splice(0, count)) this.meter.release(sizeOf(line));
  }

  /** Where the last `count` lines of a stretch start. */
  private startOfLast(count: number, from: number, to: number): number {
    let at = to;
    for (let left = count; left > 0 && at > from; left--) {
      at = at < 2 ? 0 : this.block.lastIndexOf(this.selection.separator, at - 2) + 1;
    }
    return at;
  }

  private endOfLine(start: number): number {
    return this.block.indexOf(this.selection.separator, start) + 1 || this.block.length;
  }

  private lineAt(start: number, end: number, selected: boolean): Line {
    const { block } = this;
    const terminated = block[end - 1] === this.selection.separator;
    const text = block.slice(start, terminated ? end - 1 : end);
    return { text, terminated, selected, number: this.numberAt(start), offset: this.blockOffset + start };
  }

  private numberAt(offset: number): number {
    if (!this.reporter?.wantsNumbers) return 0;
    for (; this.countedTo < offset; this.countedTo = this.endOfLine(this.countedTo)) this.lineNumber++;
    return this.lineNumber;
  }
}

const sizeOf = (line: Line): number => line.text.length + ENTRY_BYTES;
