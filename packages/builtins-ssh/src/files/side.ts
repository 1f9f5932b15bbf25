// Either end of a copy: the sandbox's files, or a server's.
import { hasGlobChars, type Meter, type Task, unescapeGlob } from "@sandshell/bashkit-base";
import { matchPaths } from "@sandshell/bashkit-core";
import type { Attributes, Stat } from "@sandshell/bashkit-vfs";

export type Info = Pick<Stat, "kind" | "mode" | "size" | "atime" | "mtime">;

export interface Reader {
  /** "" at the end. */
  read(): Task<string>;
  close(): Task<void>;
}

export interface Writer {
  write(text: string): Task<void>;
  close(): Task<void>;
}

/** As `Files` has them. They fail with a `SystemError`; any other `Failure` is the connection's. */
export interface Side {
  readonly name: "local" | "remote";
  find(path: string, follow?: boolean): Task<Info | undefined>;
  stat(path: string, follow?: boolean): Task<Info>;
  list(path: string): Task<string[]>;
  /** As `list`, with what the listing tells of each name at no further cost. It may have `.` and `..`. */
  entries(path: string): Task<(readonly [name: string, info?: Info])[]>;
  realPath(path: string): Task<string>;
  mkdir(path: string, mode: number): Task<void>;
  update(path: string, attributes: Attributes): Task<void>;
  openReader(path: string): Task<Reader>;
  /** `mode` is for a new file. */
  openWriter(path: string, mode: number): Task<Writer>;
}

export const isFolder = (info: Info | undefined): boolean => info?.kind === "directory";

/** The paths that match, or else the pattern itself. */
export function* expand(side: Side, pattern: string, meter: Meter): Task<string[]> {
  const settings = { glob: { period: true }, globstar: false, dots: false };
  const paths = hasGlobChars(pattern, false) ? yield* matchPaths(side, meter, pattern, settings) : [];
  return paths.length > 0 ? paths : [unescapeGlob(pattern)];
}
