// Many plain texts at once, as in `grep -Ff ids.txt`. They would make a huge tree, so they go into a hash table.
import { ENTRY_BYTES, type Meter } from "../meter.ts";
import { andThen, ready, type Task } from "../task.ts";
import { toLowerCase } from "../text/case.ts";
import { type Alphabet, sideAfter, sideBefore, stepForward } from "./engine/context.ts";
import { type Job, run } from "./engine/job.ts";
import { LineSearch, type Shortcuts } from "./lines.ts";
import { SpanMatch } from "./match.ts";
import { MAX_SIZE, tooBig } from "./tree.ts";
import type { Match, Regex, RegexOptions } from "./types.ts";

/** A shorter list is faster as a native RegExp. */
const MIN_BYTES = 500;
const MAX_BYTES = 32 << 20;
const MAX_WORDS = 1 << 20;
const MAX_TABLE_BITS = 26;
const STRETCH = 16384;
const PROBES_PER_STEP = 8;
const SPECIAL = /[\\^$.*+?()[\]{}|]/;
const NO_SHORTCUTS: Shortcuts = { clue: undefined, clueSuffices: false, nativeFor: () => undefined };

const IS_PREFIX = 1;
const IS_WORD = 2;

/** The regex for these sources, if they are plain texts and long enough to gain by it. */
export function wordListOf(sources: readonly string[], options: RegexOptions): Regex | undefined {
  const { syntax, flavor, multiline, whole } = options;
  const size = sources.reduce((sum, { length }) => sum + length + 1, 0);
  if (size < MIN_BYTES || flavor === "sed" || (multiline && whole === "line")) return undefined;
  // A short text alone is faster with `indexOf`, and a long one, which may repeat itself, with the automaton.
  if (sources.length === 1 && size <= MAX_SIZE / 2) return undefined;
  if (size > MAX_BYTES || sources.length > MAX_WORDS) throw tooBig();
  if (syntax !== "fixed" && sources.some((source) => SPECIAL.test(source))) return undefined;
  return new WordList(new Index(sources, size, options));
}

class WordList implements Regex {
  readonly groupCount = 0;
  readonly groupNames: ReadonlyMap<string, number> = new Map();

  constructor(private readonly index: Index) {}

  test(subject: string, meter: Meter): Task<boolean> {
    return andThen(this.exec(subject, 0, meter), (match) => ready(match !== undefined));
  }

  exec(subject: string, from: number, meter: Meter): Task<Match | undefined> {
    const { index } = this;
    if (!index.finished) return andThen(run(index, meter), () => this.exec(subject, from, meter));
    return run(new Search(index, subject, from), meter);
  }

  findLine(block: string, from: number, meter: Meter, separator = "\n"): Task<number> {
    return new LineSearch(this, NO_SHORTCUTS, block, from, separator).run(meter);
  }
}

/** Blind to case where that is ignored; the bytes of a letter beyond ASCII then all count as one. */
function extendHash(hash: number, code: number, ignoreCase: boolean): number {
  const byte = !ignoreCase ? code : code < 0x80 ? code | 32 : 0x80;
  return Math.imul((hash ^ (hash >>> 15)) + byte + 1, 0x9e3779b1);
}

/** The words, indexed at their first use. */
class Index implements Job<void> {
  finished = false;
  readonly result = undefined;
  readonly footprint: number;
  readonly alphabet: Alphabet;
  readonly ignoreCase: boolean;
  /** Flags, by the hash of each prefix of each word: a search stops at the first prefix that has none. */
  table = new Uint8Array(0);
  readonly shift: number;
  private readonly ranks = new Map<string, number>();
  private word = 0;
  private at = 0;
  private hash = 0;

  constructor(
    private readonly words: readonly string[],
    size: number,
    readonly options: RegexOptions,
  ) {
    const bytes = options.bytes === true;
    this.alphabet = { bytes, wideWords: !bytes && (options.syntax !== "perl" || options.flavor === "rg") };
    this.ignoreCase = options.ignoreCase === true;
    this.shift = Math.max(Math.clz32(size) - 2, 32 - MAX_TABLE_BITS);
    this.footprint = 2 ** (32 - this.shift) + words.length * ENTRY_BYTES;
  }

  work(meter: Meter): number {
    if (this.table.length === 0) {
      meter.admit(this.footprint);
      this.table = new Uint8Array(2 ** (32 - this.shift));
    }
    const { words, table, shift } = this;
    for (let left = STRETCH; left > 0 && !this.finished; left--) {
      const word = words[this.word]!;
      const slot = this.hash >>> shift;
      table[slot] = table[slot]! | (this.at < word.length ? IS_PREFIX : IS_WORD);
      if (this.at < word.length) this.hash = extendHash(this.hash, word.charCodeAt(this.at++), this.ignoreCase);
      else this.endWord(this.folded(word));
    }
    return STRETCH / 2;
  }

  /** The place in the list of the first word that this text matches. */
  rankOf(text: string): number | undefined {
    return this.ranks.get(this.folded(text));
  }

  private endWord(key: string): void {
    if (!this.ranks.has(key)) this.ranks.set(key, this.word);
    this.at = 0;
    this.hash = 0;
    this.finished = ++this.word === this.words.length;
  }

  private folded(text: string): string {
    return this.ignoreCase ? toLowerCase(text, this.alphabet.bytes) : text;
  }
}

class Search implements Job<Match | undefined> {
  finished: boolean;
  result: Match | undefined = undefined;
  readonly footprint: number;
  private at: number;
  private hash = 0;
  private bestRank = Number.POSITIVE_INFINITY;

  constructor(
    private readonly index: Index,
    private readonly text: string,
    private start: number,
  ) {
    this.at = start;
    this.footprint = index.footprint;
    this.finished = start > (index.options.whole === "line" ? 0 : text.length);
  }

  work(): number {
    const { text } = this;
    const { table, shift, ignoreCase, options, alphabet } = this.index;
    const lastStart = options.whole === "line" ? 0 : text.length;
    let { at, hash } = this;
    let probes = 0;
    while (probes++ < STRETCH) {
      const flags = table[hash >>> shift]!;
      if (flags & IS_WORD) probes += this.consider(at);
      if (flags & IS_PREFIX && at < text.length) {
        hash = extendHash(hash, text.charCodeAt(at++), ignoreCase);
      } else if (this.result || this.start === lastStart) {
        this.finished = true;
        break;
      } else {
        at = stepForward(text, this.start, alphabet.bytes);
        this.start = at;
        hash = 0;
      }
    }
    this.at = at;
    this.hash = hash;
    return Math.ceil(probes / PROBES_PER_STEP);
  }

  /** Keeps the text up to `end` if it is a word, and the best so far. Returns the work done. */
  private consider(end: number): number {
    const { index, text, start } = this;
    if (!this.standsAlone(end)) return 1;
    const rank = index.rankOf(text.slice(start, end));
    if (rank !== undefined && (index.options.syntax !== "perl" || rank < this.bestRank)) {
      this.bestRank = rank;
      this.result = new SpanMatch(text, [start, end]);
    }
    return PROBES_PER_STEP + end - start;
  }

  private standsAlone(end: number): boolean {
    const { text, start } = this;
    const { options, alphabet } = this.index;
    if (options.whole !== "word") return options.whole === undefined || end === text.length;
    return sideBefore(text, start, alphabet) !== "word" && sideAfter(text, end, alphabet) !== "word";
  }
}
