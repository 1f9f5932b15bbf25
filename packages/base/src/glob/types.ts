import type { Meter } from "../meter.ts";
import type { Task } from "../task.ts";

export interface GlobOptions {
  /** Reads `?(a|b)`, `*(…)`, `+(…)`, `@(…)` and `!(…)`. */
  readonly extglob?: boolean | undefined;
  readonly ignoreCase?: boolean | undefined;
  /** Each byte is a character, as in the C locale. */
  readonly bytes?: boolean | undefined;
  /** Wildcards do not match "/". */
  readonly pathname?: boolean | undefined;
  /** A leading dot must be matched literally; with `pathname`, so must one after "/". */
  readonly period?: boolean | undefined;
}

export interface Span {
  readonly start: number;
  readonly end: number;
}

/** Subjects are byte strings, and offsets count bytes. */
export interface Glob {
  matches(subject: string, meter: Meter): Task<boolean>;
  /** Where the shortest or longest matching prefix ends, or -1. */
  prefix(subject: string, longest: boolean, meter: Meter): Task<number>;
  /** Where the shortest or longest matching suffix starts, or -1. */
  suffix(subject: string, longest: boolean, meter: Meter): Task<number>;
  /** The leftmost match at or after `from`, and the longest there. */
  find(subject: string, from: number, meter: Meter): Task<Span | undefined>;
}
