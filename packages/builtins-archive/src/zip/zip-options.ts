import { Failure } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { spreadLists } from "./patterns.ts";

const LACKING = { unsupported: true, help: "" } as const;

export const OPTIONS = {
  recursePaths: { short: "r", help: "go into folders" },
  junkPaths: { short: "j", help: "keep only the last part of each name" },
  noDirEntries: { short: "D", help: "make no entries for folders" },
  symlinks: { short: "y", help: "store symlinks, not what they point at" },
  noExtra: { short: "X", long: ["no-extra", "strip-extra"], help: "record no owners or exact times" },
  namesStdin: { short: "@", help: "read names from standard input" },
  include: { short: "i", value: "PATTERN...", repeats: true, help: "take only what matches" },
  exclude: { short: "x", value: "PATTERN...", repeats: true, help: "leave out what matches" },
  level: { value: "NUM", help: "how hard to compress, from 0 (store) to 9; usually written -NUM" },
  update: { short: "u", help: "add only what is new or newer" },
  freshen: { short: "f", help: "only replace entries that have newer files" },
  filesync: { help: "make the archive match the files; also written -FS" },
  delete: { short: "d", help: "remove entries" },
  move: { short: "m", help: "remove the files once they are in the archive" },
  showFiles: { help: "only list what would be done; also written -sf" },
  test: { short: "T", help: "check the archive afterwards" },
  archiveComment: { short: "z", help: "read a comment from standard input" },
  grow: { short: "g", help: "ignored" },
  quiet: { short: "q", help: "print only errors" },
  help: { short: "h", help: "show this help and exit" },
  encrypt: { short: "eP", long: ["encrypt", "password"], ...LACKING },
  recursePatterns: { short: "R", ...LACKING },
  splitSize: { short: "s", ...LACKING },
  compressionMethod: { short: "Z", ...LACKING },
  fromDate: { short: "t", ...LACKING },
  suffixes: { short: "n", ...LACKING },
  toCrlf: { short: "l", ...LACKING },
  latestTime: { short: "o", ...LACKING },
  entryComments: { short: "c", ...LACKING },
  outputFile: { short: "O", ...LACKING },
  fix: { short: "F", ...LACKING },
  verbose: { short: "v", ...LACKING },
} as const;

export type ZipOptions = OptionValues<typeof OPTIONS>;

export const respell = (args: readonly string[]): string[] =>
  spreadLists(args, /^-[^-xi]*[xi]$|^--(?:in|ex)clude$/).flatMap((word) => {
    if (word === "-sf") return ["--show-files"];
    return /^-[a-wyz0-9]*FS[a-z0-9]*$/.test(word)
      ? ["--filesync", ...(word === "-FS" ? [] : [word.replace("FS", "")])]
      : [word];
  });

export const Status = { INVALID: 3, NOTHING_TO_DO: 12, CANNOT_CREATE: 15, BAD_ARGUMENTS: 16, UNREADABLE: 18 } as const;

/** zip prints these its own way, on standard output. */
export class ZipError extends Failure {}
