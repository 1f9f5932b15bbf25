import {
  charSize,
  DONE,
  ENTRY_BYTES,
  type Match,
  type Meter,
  type Regex,
  ready,
  type Task,
} from "@sandshell/bashkit-base";
import type { Line, LineFinder } from "../lines/line-search.ts";
import { eachMatch } from "../lines/matches.ts";

/** Where a match lies in the text of a `Line`. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly match: Match;
}

/** Finds lines, and then the matches in them. */
export class Matcher implements LineFinder {
  constructor(
    readonly regex: Regex,
    protected readonly meter: Meter,
  ) {}

  findLine(block: string, from: number, meter: Meter, separator: string): Task<number> {
    return this.regex.findLine(block, from, meter, separator);
  }

  spansIn(line: Line): Task<readonly Span[]> {
    return this.search(line.text);
  }

  protected *search(text: string): Task<readonly Span[]> {
    const spans: Span[] = [];
    yield* eachMatch(this.regex, text, this.meter, (match) => {
      this.collect(spans, match, 0);
      return DONE;
    });
    return spans;
  }

  protected collect(spans: Span[], match: Match, origin: number): void {
    this.meter.admit(spans.push({ start: match.start - origin, end: match.end - origin, match }) * 4 * ENTRY_BYTES);
  }
}

/** For `--crlf`: a line's last carriage return is not part of it. */
export class CrlfMatcher extends Matcher {
  override *findLine(block: string, from: number, meter: Meter): Task<number> {
    for (let at = from; at < block.length;) {
      const newline = block.indexOf("\n", at);
      const end = newline < 0 ? block.length : newline;
      if (yield* this.regex.test(withoutReturn(block.slice(at, end)), meter)) return at;
      at = end + 1;
    }
    return -1;
  }

  override spansIn(line: Line): Task<readonly Span[]> {
    return this.search(withoutReturn(line.text));
  }
}

const withoutReturn = (text: string): string => (text.endsWith("\r") ? text.slice(0, -1) : text);

/** For `-U`: the block is a whole file, and matches whose lines touch are found together. */
export class MultilineMatcher extends Matcher {
  foundUntil = 0;
  private spans: Span[] = [];

  override *findLine(block: string, from: number, meter: Meter, separator: string): Task<number> {
    const lineStart = (at: number): number => (at === 0 ? 0 : block.lastIndexOf(separator, at - 1) + 1);
    let found = -1;
    this.spans = [];
    for (let at = from; at < block.length;) {
      const match = yield* this.regex.exec(block, at, meter);
      if (!match || (match.start === block.length && block.endsWith(separator))) break;
      if (found < 0) this.foundUntil = found = lineStart(match.start);
      else if (match.start > this.foundUntil && lineStart(match.start) > this.foundUntil) break;
      this.collect(this.spans, match, found);
      const last = Math.max(match.start, match.end - 1);
      if (last >= this.foundUntil) this.foundUntil = block.indexOf(separator, last) + 1 || block.length;
      at = match.end > match.start ? match.end : match.end + charSize(block, match.end);
    }
    return found;
  }

  override spansIn(line: Line): Task<readonly Span[]> {
    return line.selected ? ready(this.spans) : super.spansIn(line);
  }
}
