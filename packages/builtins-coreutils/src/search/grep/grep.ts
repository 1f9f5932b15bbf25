import type { Task } from "@sandshell/bashkit-base";
import { type Builtin, builtin, type Context } from "@sandshell/bashkit-core";
import { splitPatterns } from "../lines/patterns.ts";
import { readFilters } from "./name-filter.ts";
import { type GrepArguments, OPTIONS, type Settings, settingsOf } from "./options.ts";
import { compilePatterns, readSources, regexOptionsOf, type Source } from "./patterns.ts";
import { Searcher } from "./searcher.ts";

const USAGE = "[OPTION]... PATTERNS [FILE]...";
const USAGE_HINT = `Usage: grep ${USAGE}\nTry 'grep --help' for more information.`;

export const grep = builtin({
  name: "grep",
  summary: "print the lines that match patterns",
  usage: USAGE,
  usageHint: USAGE_HINT,
  matches: "GNU grep 3.8",
  troubleStatus: 2,
  options: OPTIONS,
  numeric: "context",
  notes: "The status is 0 if a line was selected, 1 if none was, and 2 after an error.",
  run,
});

export const egrep = grepWith("egrep", "-E");
export const fgrep = grepWith("fgrep", "-F");

function grepWith(name: string, option: string): Builtin {
  const summary = `the same as grep ${option}`;
  const argvFor = (args: readonly string[]): string[] => ["/usr/bin/grep", option, ...args];
  return {
    name,
    summary,
    usage: USAGE,
    runs: (args) => [{ argv: argvFor(args) }],
    main: (ctx) => ctx.exec(argvFor(ctx.args)),
  };
}

function* run(ctx: Context, args: GrepArguments): Task<number> {
  const settings = settingsOf(args);
  const regexOptions = regexOptionsOf(ctx, args);
  const sources = yield* readSources(ctx, args);
  const filters = yield* readFilters(ctx, args);
  const operands = [...args.operands];
  if (args.options.unixByteOffsets) yield* ctx.warn("warning: --unix-byte-offsets (-u) is obsolete");
  if (sources.length === 0 && operands.length > 0) sources.push({ patterns: splitPatterns(ctx, operands.shift()!) });
  if (sources.length === 0) {
    yield* ctx.writeError(`${USAGE_HINT}\n`);
    return 2;
  }
  if (selectsNothing(sources, settings, regexOptions.whole !== undefined) && settings.report !== "filesWithoutMatch")
    return 1;
  const regex = yield* compilePatterns(ctx, sources, regexOptions);
  return yield* new Searcher(ctx, regex, args.options, settings, filters).searchAll(operands);
}

/** GNU then opens no file, so that even `-c` prints nothing. */
function selectsNothing(sources: readonly Source[], { selection }: Settings, matchesWholes: boolean): boolean {
  if (selection.maxCount === 0) return true;
  if (sources.every(({ patterns }) => patterns.length === 0)) return !selection.invert;
  return selection.invert && !matchesWholes && sources.every(({ patterns }) => patterns.every((it) => it === ""));
}
