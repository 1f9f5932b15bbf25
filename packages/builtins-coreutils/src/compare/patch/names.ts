// File names and times, as the headers of a patch write them.
import {
  decodeEscapes,
  type Instant,
  parseDate,
  type TimeZone,
  trim,
  trimEnd,
  trimStart,
} from "@sandshell/bashkit-base";

export interface NamedFile {
  /** Undefined for /dev/null, and for a path with too few folders to strip. */
  readonly name: string | undefined;
  /** What follows the name, as written. */
  readonly stamp: string;
  readonly isAbsent: boolean;
}

const HOUR = 3600;

/** Reads what follows `---`, `+++` or `***`. A name can hold spaces if a tab ends it. */
export function readNamedFile(text: string, strip: number | undefined, zone: TimeZone): NamedFile {
  const line = trimStart(text).replace(/\r?\n$/, "");
  const { path, rest } = splitName(line, line.includes("\t") ? /\t/ : /[ \r]/);
  if (path === "/dev/null") return { name: undefined, stamp: "", isAbsent: true };
  // diff -N dates a missing file to the epoch, in whatever zone it ran.
  const seconds = /19(?:69|70)/.test(rest) ? timeOf(rest, zone)?.seconds : undefined;
  const isAbsent = seconds !== undefined && seconds > -25 * HOUR && seconds < 26 * HOUR;
  const name = stripFolders(path, strip);
  return { name, stamp: name === undefined ? "" : rest, isAbsent };
}

/** The two names after `diff --git`. Unquoted ones with spaces can be told apart only if they are equally long. */
export function readGitNames(text: string, strip: number | undefined): [string | undefined, string | undefined] {
  const line = trim(text);
  const first = splitName(line, / /);
  const second = splitName(trimStart(first.rest), / /);
  if (second.rest === "") return [stripFolders(first.path, strip), stripFolders(second.path, strip)];
  const middle = line.length >> 1;
  if (line[middle] !== " ") return [undefined, undefined];
  return [stripFolders(line.slice(0, middle), strip), stripFolders(line.slice(middle + 1), strip)];
}

/** A name that takes up the rest of its line. */
export const readWholeName = (text: string, strip: number | undefined): string | undefined =>
  stripFolders(splitName(trim(text), /\t/).path, strip);

export const timeOf = (stamp: string, zone: TimeZone): Instant | undefined =>
  trim(stamp) === "" ? undefined : parseDate(trim(stamp), { seconds: 0, nanoseconds: 0 }, zone);

function splitName(text: string, end: RegExp): { path: string; rest: string } {
  const quoted = /^"(?:[^"\\]|\\.){0,4096}"/.exec(text)?.[0];
  if (quoted) return { path: decodeEscapes(quoted.slice(1, -1), "ansi-c").text, rest: text.slice(quoted.length) };
  const at = text.search(end);
  const path = trimEnd(at < 0 ? text : text.slice(0, at));
  return { path, rest: text.slice(path.length) };
}

function stripFolders(path: string, count: number | undefined): string | undefined {
  const separators = /\/+/g;
  let start = 0;
  let stripped = 0;
  for (; stripped !== count && separators.test(path); stripped++) start = separators.lastIndex;
  return stripped < (count ?? 0) ? undefined : path.slice(start) || undefined;
}
