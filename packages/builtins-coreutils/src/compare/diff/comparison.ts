import type { Change, Lines } from "@sandshell/bashkit-base";

/** Two texts and how they differ: what every output format is given. */
export interface Comparison {
  readonly before: Lines;
  readonly after: Lines;
  /** Without those that the options excuse. */
  readonly changes: readonly Change[];
}

/** Output in pieces of about a line, between which the writer can pause. */
export type Pieces = Generator<string, void>;
