import { type Meter, stepsFor } from "../meter.ts";
import { andThen, ready, type Task } from "../task.ts";
import { encodeCodePoint } from "../text/utf8.ts";
import { Clue } from "./clue.ts";
import { Engine } from "./engine/engine.ts";
import { charged } from "./engine/job.ts";
import { LineSearch, type Shortcuts } from "./lines.ts";
import { SpanMatch } from "./match.ts";
import { Native } from "./native/native.ts";
import { Repertoire } from "./native/repertoire.ts";
import { maySplitCharacter } from "./native/source.ts";
import { MAX_SWEPT_GROUPS, NativeSweeper } from "./sweep.ts";
import { type Pattern, spineOf } from "./tree.ts";
import type { Match, Regex, Sweeper } from "./types.ts";

const MIN_CLUE = 2;
/** `indexOf` is linear for a needle this short. */
const MAX_CLUE = 200;
const MAX_STUDIED_WEIGHT = 4096;
const MAX_PLAIN_SEARCH = 1 << 21;

/** Chooses for each subject the fastest safe way to run a pattern: `indexOf`, the native RegExp, or our own engine. */
export class TreeRegex implements Regex, Shortcuts {
  readonly groupCount: number;
  readonly clue: Clue | undefined;
  readonly clueSuffices: boolean;
  private lazyNative: Native | undefined = undefined;
  /** Null if none would help. */
  private lazyRepertoire: Repertoire | null | undefined = undefined;
  private lazyEngine: Engine | undefined = undefined;

  constructor(
    private readonly pattern: Pattern,
    readonly groupNames: ReadonlyMap<string, number> = new Map(),
  ) {
    const runs = pattern.weight > MAX_STUDIED_WEIGHT ? ["", ""] : literalRuns(pattern);
    const longest = runs.reduce((best, run) => (run.length > best.length ? run : best));
    this.groupCount = pattern.groupCount;
    this.clueSuffices = runs.length === 1 && pattern.groupCount === 0 && longest.length <= MAX_CLUE;
    this.clue = this.clueSuffices || longest.length >= MIN_CLUE ? new Clue(longest.slice(0, MAX_CLUE)) : undefined;
  }

  get native(): Native {
    this.lazyNative ??= new Native(this.pattern);
    return this.lazyNative;
  }

  get engine(): Engine {
    this.lazyEngine ??= new Engine(this.pattern);
    return this.lazyEngine;
  }

  get sweeper(): Sweeper | undefined {
    const { native, groupCount } = this;
    return native.canSweep && groupCount <= MAX_SWEPT_GROUPS
      ? new NativeSweeper(this, groupCount, native.nullable)
      : undefined;
  }

  nativeFor(subject: string, meter: Meter): Native | undefined {
    const { native, pattern } = this;
    if (native.reach < 0) return undefined;
    if (native.canRead(subject)) return native;
    if (this.lazyRepertoire === undefined)
      this.lazyRepertoire = maySplitCharacter(pattern) ? null : new Repertoire(pattern);
    return this.lazyRepertoire?.nativeFor(subject, meter);
  }

  test(subject: string, meter: Meter): Task<boolean> {
    const { length } = subject;
    if (this.clue && this.clueSuffices && length <= MAX_PLAIN_SEARCH)
      return charged(subject.includes(this.clue.text), stepsFor(length), meter);
    const native = this.nativeWithin(subject, length, meter);
    if (!native) return this.engine.test(subject, 0, meter);
    return charged(native.test(subject), native.steps(length, length), meter);
  }

  exec(subject: string, from: number, meter: Meter): Task<Match | undefined> {
    const left = subject.length - from;
    if (left < 0) return ready(undefined);
    if (this.clue && this.clueSuffices) {
      const { text } = this.clue;
      const isLong = left > MAX_PLAIN_SEARCH;
      const start = (isLong ? subject.slice(0, from + MAX_PLAIN_SEARCH) : subject).indexOf(text, from);
      if (start >= 0)
        return charged(new SpanMatch(subject, [start, start + text.length]), stepsFor(start - from), meter);
      if (!isLong) return charged(undefined, stepsFor(left), meter);
    }
    const native = this.nativeWithin(subject, left, meter);
    if (!native) return this.engine.exec(subject, from, meter);
    const match = native.exec(subject, from);
    const found = charged(match, native.steps(match ? match.end - from : left, left), meter);
    if (!match || (native.exactGroups && (native.exactEnd || match.end === subject.length))) return found;
    return this.corrected(found, subject, match.start, meter);
  }

  findLine(block: string, from: number, meter: Meter, separator = "\n"): Task<number> {
    return new LineSearch(this, this, block, from, separator).run(meter);
  }

  private nativeWithin(subject: string, searched: number, meter: Meter): Native | undefined {
    const native = searched <= this.native.reach ? this.nativeFor(subject, meter) : undefined;
    return native && searched <= native.reach ? native : undefined;
  }

  private corrected(guess: Task<unknown>, subject: string, start: number, meter: Meter): Task<Match | undefined> {
    return andThen(guess, () => this.engine.matchAt(subject, start, meter));
  }
}

/** The stretches of plain text that every match holds. There is just one if the pattern is nothing else. */
function literalRuns({ tree, bytes }: Pattern): string[] {
  const runs = [""];
  for (const node of spineOf(tree)) {
    if (node.kind !== "char" || node.literal === undefined) runs.push("");
    else runs[runs.length - 1] += bytes ? String.fromCharCode(node.literal) : encodeCodePoint(node.literal);
  }
  return runs;
}
