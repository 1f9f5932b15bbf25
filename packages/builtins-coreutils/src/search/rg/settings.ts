import { decodeEscapes, Failure } from "@sandshell/bashkit-base";
import type { Environment } from "@sandshell/bashkit-core";
import type { Selection } from "../lines/line-search.ts";
import type { Options } from "./options.ts";

export type Report = "lines" | "json" | "count" | "countMatches" | "filesWithMatches" | "filesWithoutMatch" | "quiet";

/** What the options come to, for searching and printing. */
export interface Settings {
  readonly options: Options;
  readonly report: Report;
  readonly selection: Selection;
  readonly spansLines: boolean;
  /** What ends a line that rg makes up or completes. */
  readonly terminator: string;
  readonly showsNames: boolean;
  readonly showsNumbers: boolean;
  readonly showsColumns: boolean;
  readonly showsHeadings: boolean;
  readonly isColored: boolean;
  readonly maxColumns: number;
  /** Undefined if groups of lines are not set apart. */
  readonly groupSeparator: string | undefined;
  readonly matchMark: string;
  readonly contextMark: string;
}

export function settingsOf(env: Environment, options: Options, searchesMany: boolean, spansLines: boolean): Settings {
  const { vimgrep, pretty, color = "auto" } = options;
  const report = reportOf(options, spansLines);
  const context = numberOf(options.context, "context");
  const before = context ?? numberOf(options.beforeContext, "before-context") ?? 0;
  const after = context ?? numberOf(options.afterContext, "after-context") ?? 0;
  const maxCount = numberOf(options.maxCount, "max-count") ?? Number.POSITIVE_INFINITY;
  const needsOne = !options.stats && (report === "quiet" || report.startsWith("files"));
  const separator = options.nullData ? "\0" : "\n";
  const showsColumns = !options.noColumn && Boolean(options.column || vimgrep);
  return {
    options,
    report,
    selection: {
      separator,
      invert: options.invertMatch === true,
      maxCount: needsOne ? Math.min(maxCount, 1) : maxCount,
      before,
      after,
      passthru: options.passthru === true,
    },
    spansLines,
    terminator: options.crlf ? "\r\n" : separator,
    showsNames: !options.noFilename && Boolean(options.withFilename || vimgrep || searchesMany),
    showsNumbers:
      !options.noLineNumber && Boolean(options.lineNumber || options.column || pretty || vimgrep || options.json),
    showsColumns,
    showsHeadings: !options.noHeading && !vimgrep && Boolean(options.heading || pretty),
    isColored:
      color === "always" || color === "ansi" || (color === "auto" && pretty === true && !vimgrep && takesColors(env)),
    maxColumns: numberOf(options.maxColumns, "max-columns") || Number.POSITIVE_INFINITY,
    groupSeparator:
      before + after > 0 && !options.noContextSeparator ? unescaped(options.contextSeparator ?? "--") : undefined,
    matchMark: unescaped(options.fieldMatchSeparator ?? ":"),
    contextMark: unescaped(options.fieldContextSeparator ?? "-"),
  };
}

const takesColors = (env: Environment): boolean =>
  (env.get("TERM") ?? "dumb") !== "dumb" && env.get("NO_COLOR") === undefined;

function reportOf(options: Options, spansLines: boolean): Report {
  const { count, countMatches, filesWithMatches, filesWithoutMatch, json } = options;
  if (json && (count || countMatches || filesWithMatches || filesWithoutMatch)) {
    throw new Failure("error: The argument '--json' cannot be used with one that prints only counts or names\n");
  }
  if (options.quiet) return "quiet";
  if (count || countMatches)
    return !options.invertMatch && (countMatches || options.onlyMatching || spansLines) ? "countMatches" : "count";
  if (filesWithMatches) return "filesWithMatches";
  return filesWithoutMatch ? "filesWithoutMatch" : json ? "json" : "lines";
}

export function numberOf(text: string | undefined, option: string): number | undefined {
  if (text === undefined) return undefined;
  if (/^\+?[0-9]+$/.test(text)) return Number(text);
  const reason = text === "" ? "cannot parse integer from empty string" : "invalid digit found in string";
  throw new Failure(`error: Invalid value for '--${option} <NUM>': ${reason}\n`);
}

export const unescaped = (text: string): string =>
  text.replace(/\\(?:[\\nrt]|x[0-9a-fA-F]{2})/g, (sequence) => decodeEscapes(sequence, "echo").text);
