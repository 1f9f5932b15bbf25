import { stepsFor } from "../../meter.ts";
import { isAscii } from "../../text/bytes.ts";
import {
  checkedSize,
  childrenOf,
  contains,
  isAnchored,
  isNullable,
  type Node,
  type Pattern,
  spineOf,
} from "../tree.ts";
import type { Match } from "../types.ts";
import { analyzePattern } from "./analysis.ts";
import { ENDLESS, everywhere, largestWithin, type Polynomial, plus, times, valueAt } from "./polynomial.ts";
import { needsAscii, type Spelling, spell } from "./source.ts";

/** The most work for one call. A unit takes about a nanosecond. */
const BUDGET = 2 ** 24;
/** Subjects stay under 512 KiB, which bounds the native stack too. */
const LENGTH_BITS = 19;
/** Compiling cannot be stopped either. */
const MAX_NODES = 600;
const MAX_SOURCE_LENGTH = 12_000;
/** The worst case is rare, so it is charged at a discount: enough that slices still end when every call meets it. */
const WORK_PER_STEP = 2048;
const STEPS_PER_CALL = BUDGET / WORK_PER_STEP / 2;
/** A pattern that may search this much is about linear, so lines need not be measured one by one. */
const LONG_REACH = 1 << 15;
const MAX_CHECKED_LENGTH = 1 << 22;

/** A loop over the matches of one subject asks again and again. */
let lastChecked = "";
let lastWasAscii = true;

function isAsciiSubject(subject: string): boolean {
  if (subject.length > MAX_CHECKED_LENGTH) return false;
  if (subject !== lastChecked) lastWasAscii = isAscii(subject);
  lastChecked = subject;
  return lastWasAscii;
}

/**
 * How a pattern is wrapped to take many lines. To be replaced, the whole match is group 1; for only the first of each
 * line, the rest of the line is one more.
 */
const SWEEPS = { bare: ["", ""], every: ["(", ")"], first: ["(", ")([^\\n]*\\n)"] } as const;
type Sweep = keyof typeof SWEEPS;

/** A pattern as a native RegExp, for the subjects on which that is sure to be quick. */
export class Native {
  /** The most bytes that one call may search; -1 if it cannot run at all. */
  readonly reach: number;
  /** Whether its match ends where the pattern's rules say. Its start is always right. */
  readonly exactEnd: boolean;
  readonly exactGroups: boolean;
  /** Whether a global search of many lines finds just the matches that a search of each line would. */
  readonly canSweep: boolean;
  /** JavaScript has its own rule for an empty match after another, so then only the first of a line will do. */
  readonly nullable: boolean;
  private readonly attempt: Polynomial;
  private readonly anchored: boolean;
  private readonly asciiOnly: boolean;
  private readonly source: string;
  /** The steps spent in compiling and planning, until a search pays for them. */
  private unpaid = 0;
  private tester: RegExp | undefined = undefined;
  private finder: RegExp | undefined = undefined;
  private lineFinder: RegExp | undefined = undefined;
  private locator: RegExp | undefined = undefined;
  private readonly sweepers: Partial<Record<Sweep, RegExp>> = {};

  /** With a repertoire, it is for subjects that have no other characters beyond ASCII. */
  constructor(
    private readonly pattern: Pattern,
    private readonly repertoire?: readonly number[],
  ) {
    const { tree } = pattern;
    const facts = pattern.weight <= MAX_SOURCE_LENGTH && isSpellable(tree) ? analyzePattern(tree) : undefined;
    // Each class and each edge of a word may then try all of the repertoire's alternatives.
    const slowdown = repertoire ? 2 + new Set(repertoire.map((point) => point >> 6)).size / 2 : 1;
    this.attempt = times(facts?.cost ?? ENDLESS, slowdown);
    this.anchored = isAnchored(tree);
    this.asciiOnly = facts !== undefined && !repertoire && needsAscii(pattern);
    this.exactEnd = !pattern.longest || facts?.longestFirst === true;
    this.exactGroups = facts !== undefined && !contains(tree, (node) => node.kind === "keep" || forgetsGroups(node));
    const last = spineOf(tree).at(-1);
    const endsLine = last?.kind === "assert" && last.assertion === "textEnd";
    this.canSweep = this.exactGroups && (this.exactEnd || endsLine);
    this.nullable = facts === undefined || isNullable(tree);
    // In a block of lines, an anchored pattern is still tried once for each line.
    const search = this.anchored ? plus(this.attempt, [0, this.attempt[0]!]) : everywhere(this.attempt);
    const reach = largestWithin(search, BUDGET, LENGTH_BITS);
    this.source = reach < 0 ? "" : this.spell({ lines: false, captures: true });
    this.reach = this.source.length > MAX_SOURCE_LENGTH ? -1 : reach;
  }

  canRead(subject: string): boolean {
    return !this.asciiOnly || isAsciiSubject(subject);
  }

  /** The steps for a search that moved through `searched` bytes, with `length` bytes before it. */
  steps(searched: number, length: number): number {
    const attempt = valueAt(this.attempt, length);
    const work = this.anchored ? attempt + searched * this.attempt[0]! : attempt * (searched + 1);
    return this.pay() + stepsFor(searched) + ((work / WORK_PER_STEP) | 0);
  }

  pay(): number {
    const { unpaid } = this;
    this.unpaid = 0;
    return unpaid;
  }

  /**
   * The end of the lines from `at` that one call may search: about `window` bytes more than one line, or before `at` if
   * the first is too long. Their steps are left to `pay`.
   */
  planLines(block: string, at: number, window: number): number {
    const wanted = lineEnd(block, at + window, "\n");
    if (wanted - at <= this.reach && (window === 0 || this.reach >= LONG_REACH)) {
      this.unpaid = this.steps(wanted - at, wanted - at);
      return wanted;
    }
    // The worst case grows faster than the text, but no attempt leaves its line: the sum for the lines is far less.
    let steps = this.pay();
    const limit = steps + STEPS_PER_CALL;
    let end = at - 1;
    let longest = -1;
    let stepsPerLine = 0;
    while (end < wanted && steps < limit) {
      const length = lineEnd(block, end + 1, "\n") - (end + 1);
      if (length > this.reach) break;
      if (length > longest) {
        longest = length;
        stepsPerLine = this.steps(length, length);
      }
      steps += stepsPerLine;
      end += length + 1;
    }
    this.unpaid = steps;
    return end;
  }

  /** A global RegExp for lines that `planLines` has allowed. */
  sweeper(sweep: Sweep): RegExp {
    const [before, after] = SWEEPS[sweep];
    if (!this.sweepers[sweep]) {
      this.sweepers[sweep] = new RegExp(before + this.spell({ lines: true, captures: sweep !== "bare" }) + after, "g");
    }
    return this.sweepers[sweep];
  }

  test(subject: string): boolean {
    this.tester ??= this.build(this.spell({ lines: false, captures: false }), "", subject);
    return this.tester.test(subject);
  }

  exec(subject: string, from: number): Match | undefined {
    this.finder ??= this.build(this.source, "g", subject);
    this.finder.lastIndex = from;
    const found = this.finder.exec(subject);
    return found === null ? undefined : new NativeMatch(found, this);
  }

  /** An offset in the first of these lines that matches, or at its newline; or -1. */
  findInLines(lines: string): number {
    this.lineFinder ??= this.build(this.spell({ lines: true, captures: false }), "g", lines);
    this.lineFinder.lastIndex = 0;
    return this.lineFinder.test(lines) ? this.lineFinder.lastIndex : -1;
  }

  /** Matches again, with the flag that reports offsets, which is too slow to have always on. */
  locateGroups({ input, index }: RegExpExecArray): RegExpIndicesArray {
    this.locator ??= this.build(this.source, "dy", input);
    this.locator.lastIndex = index;
    return this.locator.exec(input)!.indices!;
  }

  private build(source: string, flags: string, firstSubject: string): RegExp {
    const regexp = new RegExp(source, flags);
    // V8 interprets a RegExp's first run, several times as slowly: spend that one on nothing, if it could matter.
    if (firstSubject.length > this.reach / 8) regexp.test("");
    return regexp;
  }

  private spell(how: Pick<Spelling, "lines" | "captures">): string {
    const alphabet = this.pattern.bytes ? "bytes" : this.asciiOnly ? "ascii" : "utf8";
    const source = spell(this.pattern.tree, {
      ...how,
      alphabet,
      repertoire: this.repertoire,
      wideWords: this.pattern.wideWords,
    });
    this.unpaid += this.pattern.weight + source.length;
    return source;
  }
}

/** The end of the line that holds an offset, or of the last line. */
export function lineEnd(block: string, offset: number, separator: string): number {
  const end = block.indexOf(separator, Math.min(offset, block.length - 1));
  return end < 0 ? block.length : end;
}

function isSpellable(tree: Node): boolean {
  const foreign = ({ kind }: Node): boolean => kind === "backref" || kind === "atomic" || kind === "except";
  return checkedSize(tree) <= MAX_NODES && !contains(tree, foreign);
}

/** JavaScript clears a loop's groups at each turn. Elsewhere `(a|(b))*` keeps the "b" of an earlier one. */
function forgetsGroups(node: Node): boolean {
  if (node.kind !== "repeat" || node.max <= 1) return false;
  return spineOf(node.body).some((part) =>
    childrenOf(part).some((child) => contains(child, ({ kind }) => kind === "group")),
  );
}

class NativeMatch implements Match {
  readonly start: number;
  readonly end: number;
  private indices: RegExpIndicesArray | undefined = undefined;

  constructor(
    private readonly found: RegExpExecArray,
    private readonly native: Native,
  ) {
    this.start = found.index;
    this.end = found.index + found[0].length;
  }

  group(index: number): string | undefined {
    return this.found[index];
  }

  groupStart(index: number): number {
    if (index === 0) return this.start;
    this.indices ??= this.native.locateGroups(this.found);
    return this.indices[index]?.[0] ?? -1;
  }
}
