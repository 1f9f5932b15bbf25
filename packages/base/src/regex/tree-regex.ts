import { type Meter, stepsFor } from "../meter.ts";
import { andThen, ready, type Task } from "../task.ts";
import { encodeCodePoint } from "../text/utf8.ts";
import { Clue } from "./clue.ts";
import { Engine } from "./engine/engine.ts";
import { charged } from "./engine/job.ts";
import { LineSearch, type Shortcuts } from "./lines.ts";
import { SpanMatch } from "./match.ts";
import { Native } from "./native/native.ts";
import { MAX_SWEPT_GROUPS, NativeSweeper } from "./sweep.ts";
import { contains, type Node, type Pattern, spineOf } from "./tree.ts";
import type { Match, Regex, Sweeper } from "./types.ts";

const MIN_CLUE = 3;
/** `indexOf` is linear for a needle this short. */
const MAX_CLUE = 200;
const MAX_STUDIED_WEIGHT = 4096;
const MAX_PLAIN_SEARCH = 1 << 21;

/** Chooses for each subject the fastest safe way to run a pattern: `indexOf`, the native RegExp, or our own engine. */
export class TreeRegex implements Regex, Shortcuts {
  readonly groupCount: number;
  readonly clue: Clue | undefined;
  readonly clueSuffices: boolean;
  private readonly isWholeWord: boolean;
  private lazyNative: Native | undefined = undefined;
  private lazyAsciiWord: Native | undefined = undefined;
  private lazyEngine: Engine | undefined = undefined;

  constructor(
    private readonly pattern: Pattern,
    readonly groupNames: ReadonlyMap<string, number> = new Map(),
  ) {
    const runs = pattern.weight > MAX_STUDIED_WEIGHT ? ["", ""] : literalRuns(pattern);
    const longest = runs.reduce((best, run) => (run.length > best.length ? run : best));
    this.isWholeWord = pattern.weight <= MAX_STUDIED_WEIGHT && isWholeWord(pattern.tree);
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
    return native.canSweep && groupCount <= MAX_SWEPT_GROUPS ? new NativeSweeper(native, groupCount) : undefined;
  }

  test(subject: string, meter: Meter): Task<boolean> {
    const { length } = subject;
    if (this.clue && this.clueSuffices && length <= MAX_PLAIN_SEARCH)
      return charged(subject.includes(this.clue.text), stepsFor(length), meter);
    const { native } = this;
    if (!native.accepts(subject, 0)) return this.testAsWord(subject, meter) ?? this.engine.test(subject, 0, meter);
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
    const { native } = this;
    if (!native.accepts(subject, from)) return this.engine.exec(subject, from, meter);
    const match = native.exec(subject, from);
    const found = charged(match, native.steps(match ? match.end - from : left, left), meter);
    if (!match || (native.exactGroups && (native.exactEnd || match.end === subject.length))) return found;
    return this.corrected(found, subject, match.start, meter);
  }

  findLine(block: string, from: number, meter: Meter, separator = "\n"): Task<number> {
    return new LineSearch(this, this, block, from, separator).run(meter);
  }

  /** With only ASCII making words, `grep -w` finds more. Such a match is a true one too, if ASCII is on both its sides. */
  private testAsWord(subject: string, meter: Meter): Task<boolean> | undefined {
    if (!this.isWholeWord) return undefined;
    this.lazyAsciiWord ??= new Native({ ...this.pattern, wideWords: false });
    const native = this.lazyAsciiWord;
    if (!native.accepts(subject, 0)) return undefined;
    const match = native.exec(subject, 0);
    const steps = native.steps(subject.length, subject.length);
    const isInDoubt = match && (subject.charCodeAt(match.start - 1) > 0x7f || subject.charCodeAt(match.end) > 0x7f);
    if (!isInDoubt) return charged(match !== undefined, steps, meter);
    meter.step(steps);
    return undefined;
  }

  private corrected(guess: Task<unknown>, subject: string, start: number, meter: Meter): Task<Match | undefined> {
    return andThen(guess, () => this.engine.matchAt(subject, start, meter));
  }
}

/** Whether all that it asks of its surroundings is to have no word touching either end. */
function isWholeWord(tree: Node): boolean {
  const [first, ...inner] = spineOf(tree);
  const last = inner.pop();
  if (first?.kind !== "assert" || first.assertion !== "notAfterWord") return false;
  if (last?.kind !== "assert" || last.assertion !== "notBeforeWord") return false;
  return !inner.some((part) => contains(part, ({ kind }) => kind === "assert" || kind === "look" || kind === "keep"));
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
