import type { Meter } from "../meter.ts";
import type { Task } from "../task.ts";

export type RegexSyntax = "basic" | "extended" | "awk" | "emacs" | "perl" | "fixed";

export interface RegexOptions {
  readonly syntax: RegexSyntax;
  /**
   * One tool's departures from its syntax. grep forgives a leading `*` and a stray `{`. sed reads `\n`, `\t`, `\x41`,
   * `\o101`, `\d065` and `\cA`, in brackets too. rg, of "perl", has Unicode classes and nested sets, and lacks
   * lookaround and back-references.
   */
  readonly flavor?: "grep" | "sed" | "rg" | undefined;
  readonly ignoreCase?: boolean | undefined;
  /** `^` and `$` match at newlines. Except in "perl", where this is `(?m)`, `.` and `[^a]` then do not match one. */
  readonly multiline?: boolean | undefined;
  /** Each byte is a character, as in the C locale. */
  readonly bytes?: boolean | undefined;
  /** As grep's `-w` and `-x`. */
  readonly whole?: "word" | "line" | undefined;
}

/** Subjects are byte strings, and offsets count bytes. */
export interface Regex {
  readonly groupCount: number;
  readonly groupNames: ReadonlyMap<string, number>;
  test(subject: string, meter: Meter): Task<boolean>;
  /** The leftmost match at or after `from`: the longest there, or for "perl" the first. `^` and `\b` see all the text. */
  exec(subject: string, from: number, meter: Meter): Task<Match | undefined>;
  /** The offset of the first line that matches, or -1. `from` starts a line; the last line needs no separator. */
  findLine(block: string, from: number, meter: Meter, separator?: string): Task<number>;
  /** A quicker way through many matches, which only some patterns have. */
  readonly sweeper?: Sweeper | undefined;
}

/** Texts, and the numbers of groups. */
export type Template = readonly (string | number)[];

/** Works on a block of lines that newlines divide. Undefined means that this block has to go line by line. */
export interface Sweeper {
  /** Replaces the first match of each line, or all of them. The last line too must have its newline. */
  replace(block: string, template: Template, global: boolean, meter: Meter): Task<string | undefined>;
  /** Every match, each on a line of its own. */
  extract(block: string, meter: Meter): Task<string | undefined>;
}

export interface Match {
  readonly start: number;
  readonly end: number;
  /** Group 0 is the whole match. One that took no part is undefined. */
  group(index: number): string | undefined;
  /** -1 for a group that took no part. */
  groupStart(index: number): number;
}
