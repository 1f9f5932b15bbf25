import type { Task } from "@sandshell/bashkit-base";
import type { Line } from "../lines/line-search.ts";
import type { Span } from "./matcher.ts";

/** The figures of `--stats` and `--json`, for one file or for all. */
export class Totals {
  milliseconds = 0;
  searches = 0;
  searchesWithMatch = 0;
  bytesSearched = 0;
  bytesPrinted = 0;
  matchedLines = 0;
  matches = 0;

  add(more: Totals): void {
    for (const key of Object.keys(this) as (keyof Omit<Totals, "add">)[]) this[key] += more[key];
  }
}

/** How the search of one file went. */
export interface Outcome {
  readonly name: string;
  readonly totals: Totals;
  /** The offset of the first NUL, if that made it a binary file. */
  binaryOffset: number | undefined;
  /** Whether a NUL ends the search, as it does for a file that was only found in a folder. */
  readonly stopsAtBinary: boolean;
}

/** One of rg's forms of output. */
export interface Printer {
  readonly wantsLines: boolean;
  readonly wantsSpans: boolean;
  line(line: Line, spans: readonly Span[], file: Outcome): Task<void>;
  endFile(file: Outcome): Task<void>;
  end(totals: Totals, milliseconds: number): Task<void>;
}

export const secondsOf = (milliseconds: number): string => (milliseconds / 1000).toFixed(6);

export function describeTotals(totals: Totals, milliseconds: number): string {
  return `
${totals.matches} matches
${totals.matchedLines} matched lines
${totals.searchesWithMatch} files contained matches
${totals.searches} files searched
${totals.bytesPrinted} bytes printed
${totals.bytesSearched} bytes searched
${secondsOf(totals.milliseconds)} seconds spent searching
${secondsOf(milliseconds)} seconds
`;
}
