import { Failure } from "@sandshell/bashkit-base";
import { type Arguments, lastGiven } from "@sandshell/bashkit-core";
import type { Selection } from "../lines/line-search.ts";

export const OPTIONS = {
  extendedRegexp: { short: "E", help: "the patterns are extended regular expressions" },
  fixedStrings: { short: "F", long: ["fixed-strings", "fixed-regexp"], help: "the patterns are plain text" },
  basicRegexp: { short: "G", help: "the patterns are basic regular expressions (the default)" },
  perlRegexp: { short: "P", help: "the pattern is a Perl regular expression" },
  regexp: { short: "e", value: "PATTERNS", help: "search for PATTERNS, one on each line" },
  file: { short: "f", value: "FILE", help: "search for the patterns in FILE" },
  ignoreCase: { short: "iy", help: "treat upper and lower case alike" },
  noIgnoreCase: { help: "undo -i" },
  wordRegexp: { short: "w", help: "match whole words only" },
  lineRegexp: { short: "x", help: "match whole lines only" },
  nullData: { short: "z", help: "lines end with NUL, not newline" },
  noMessages: { short: "s", help: "say nothing of files that cannot be read" },
  invertMatch: { short: "v", help: "select the lines that do not match" },
  maxCount: { short: "m", value: "NUM", help: "leave each file after NUM selected lines" },
  byteOffset: { short: "b", help: "show each line's offset in bytes" },
  lineNumber: { short: "n", help: "show each line's number" },
  lineBuffered: { help: "ignored: output is passed on whenever grep waits" },
  withFilename: { short: "H", help: "show the file's name on each line" },
  noFilename: { short: "h", help: "never show the file's name" },
  label: { value: "LABEL", help: "the name to show for standard input" },
  onlyMatching: { short: "o", help: "print each match alone on a line" },
  quiet: { short: "q", long: ["quiet", "silent"], help: "print nothing, and stop at the first selected line" },
  binaryFiles: { value: "TYPE", help: "treat binary files as binary, text or without-match" },
  text: { short: "a", help: "the same as --binary-files=text" },
  withoutMatch: { short: "I", long: false, help: "the same as --binary-files=without-match" },
  directories: { short: "d", value: "ACTION", choices: ["read", "recurse", "skip"], help: "what to do with a folder" },
  devices: { short: "D", value: "ACTION", help: "read or skip devices and FIFOs" },
  recursive: { short: "r", help: "search folders" },
  dereferenceRecursive: { short: "R", help: "search folders, following every symlink" },
  include: { value: "GLOB", help: "search only the files that match GLOB" },
  exclude: { value: "GLOB", help: "skip the files that match GLOB" },
  excludeFrom: { value: "FILE", help: "skip the files that match a glob in FILE" },
  excludeDir: { value: "GLOB", help: "skip the folders that match GLOB" },
  filesWithoutMatch: { short: "L", help: "print just the names of files with no selected line" },
  filesWithMatches: { short: "l", help: "print just the names of files with a selected line" },
  count: { short: "c", help: "print just the number of selected lines in each file" },
  initialTab: { short: "T", help: "line up the text on a tab stop" },
  null: { short: "Z", help: "end each file's name with NUL" },
  beforeContext: { short: "B", value: "NUM", help: "print NUM lines before each selected one" },
  afterContext: { short: "A", value: "NUM", help: "print NUM lines after each selected one" },
  context: { short: "C", value: "NUM", help: "print NUM lines before and after; -NUM is the same" },
  groupSeparator: { value: "SEP", help: "print SEP between groups of lines, in place of --" },
  noGroupSeparator: { help: "print nothing between groups of lines" },
  color: { long: ["color", "colour"], value: "WHEN", optional: true, help: "highlight always, never or auto" },
  binary: { short: "U", help: "ignored" },
  unixByteOffsets: { short: "u", help: "ignored, with a warning" },
  version: { short: "V", help: "show the version and exit" },
} as const;

export type GrepArguments = Arguments<typeof OPTIONS>;

export type Report = "lines" | "count" | "filesWithMatches" | "filesWithoutMatch" | "quiet";

export interface Settings {
  readonly selection: Selection;
  readonly report: Report;
  readonly binaryFiles: "binary" | "text" | "without-match";
  readonly directories: "read" | "recurse" | "skip";
  /** By default, they are read only when named on the command line. */
  readonly devices: "read" | "skip" | undefined;
  /** Undefined leaves it to the operands. */
  readonly showsNames: boolean | undefined;
  /** Undefined if groups of lines are not set apart. */
  readonly groupSeparator: string | undefined;
}

export function settingsOf(args: GrepArguments): Settings {
  const { options } = args;
  const report = options.quiet
    ? "quiet"
    : (lastGiven(args, "filesWithMatches", "filesWithoutMatch") ?? (options.count ? "count" : "lines"));
  const { context, beforeContext = context, afterContext = context, devices } = options;
  const maxCount = maxCountOf(options.maxCount);
  const names = lastGiven(args, "withFilename", "noFilename");
  const folders = lastGiven(args, "directories", "recursive", "dereferenceRecursive");
  const separates =
    (beforeContext ?? afterContext) !== undefined &&
    lastGiven(args, "groupSeparator", "noGroupSeparator") !== "noGroupSeparator";
  if (devices !== undefined && devices !== "read" && devices !== "skip") throw new Failure("unknown devices method");
  return {
    selection: {
      separator: options.nullData ? "\0" : "\n",
      invert: options.invertMatch === true,
      maxCount: report === "lines" || report === "count" ? maxCount : Math.min(maxCount, 1),
      before: contextLength(beforeContext),
      after: contextLength(afterContext),
    },
    report,
    binaryFiles: binaryFilesOf(args),
    directories: folders && folders !== "directories" ? "recurse" : (options.directories ?? "read"),
    devices,
    showsNames: names && names === "withFilename",
    groupSeparator: separates ? (options.groupSeparator ?? "--") : undefined,
  };
}

const INTEGER = /^[ \t]*[-+]?[0-9]+$/;

function maxCountOf(text = "-1"): number {
  if (!INTEGER.test(text)) throw new Failure("invalid max count");
  return Number(text) < 0 ? Number.POSITIVE_INFINITY : Number(text);
}

function contextLength(text = "0"): number {
  if (!INTEGER.test(text) || Number(text) < 0) throw new Failure(`${text}: invalid context length argument`);
  return Number(text);
}

function binaryFilesOf(args: GrepArguments): Settings["binaryFiles"] {
  const { binaryFiles = "binary" } = args.options;
  if (binaryFiles !== "binary" && binaryFiles !== "text" && binaryFiles !== "without-match") {
    throw new Failure("unknown binary-files type");
  }
  const last = lastGiven(args, "binaryFiles", "text", "withoutMatch");
  return last === "text" ? "text" : last === "withoutMatch" ? "without-match" : binaryFiles;
}
