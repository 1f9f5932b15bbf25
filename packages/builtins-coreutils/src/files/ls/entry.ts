import type { Stat } from "@sandshell/bashkit-vfs";

/** One name in a listing. */
export interface Entry {
  readonly name: string;
  /** Undefined if the listing does not need it, or the file could not be looked at. */
  readonly stat?: Stat | undefined;
  /** For a symlink, what it leads to. */
  readonly behind?: Stat | undefined;
}

/** Text, and the columns that it takes. */
export interface Cell {
  readonly text: string;
  readonly width: number;
}
