import { andThen, Failure, type Regex, ready, type Task, trim } from "@sandshell/bashkit-base";
import {
  type Builtin,
  builtin,
  type Context,
  OptionError,
  OptionParser,
  UsageError,
  WriteError,
} from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { readPatterns } from "../lines/patterns.ts";
import { Chooser } from "./chooser.ts";
import { compilePatterns, spansLines } from "./compile.ts";
import { complain, describeError } from "./complaints.ts";
import { listTypes } from "./file-types.ts";
import { JsonPrinter } from "./json-printer.ts";
import { LinePrinter } from "./line-printer.ts";
import { CrlfMatcher, Matcher, MultilineMatcher } from "./matcher.ts";
import { effectiveOptions, OPTIONS, type Options, type RgArguments } from "./options.ts";
import type { Printer } from "./printer.ts";
import { Searcher } from "./searcher.ts";
import { type Settings, settingsOf } from "./settings.ts";
import { SummaryPrinter } from "./summary-printer.ts";

const USAGE = "[OPTIONS] PATTERN [PATH ...]";
const NOTHING_SEARCHED = `No files were searched, which means ripgrep probably applied a filter you didn't expect.
Running with --debug will show why files are being skipped.`;

const command = builtin({
  name: "rg",
  summary: "search folders for patterns, heeding their ignore files",
  usage: USAGE,
  versionLine: "ripgrep 13.0.0",
  troubleStatus: 2,
  options: OPTIONS,
  // `-A=3` is `-A3`.
  rewrite: (args) => args.map((arg) => (arg[2] === "=" ? arg.replace(/^(-[ABCEMTfgjmt])=/, "$1") : arg)),
  steeredBy: ["RIPGREP_CONFIG_PATH"],
  runs: ({ given }) => (given.some(({ name }) => name === "pre" || name === "searchZip") ? undefined : []),
  run,
});

export const rg: Builtin = { ...command, main };

/** ripgrep words its own failures, with no name before them. */
function* main(ctx: Context): Task<number | undefined> {
  try {
    return (yield* command.main(ctx)) ?? undefined;
  } catch (thrown) {
    if (!(thrown instanceof Failure) || thrown instanceof WriteError) throw thrown;
    yield* ctx.writeError(`${thrown instanceof UsageError ? describeMisuse(thrown) : thrown.message}\n`);
    return 2;
  }
}

function describeMisuse(error: UsageError): string {
  const isUnknown = error instanceof OptionError && error.problem === "unknown";
  const problem = isUnknown
    ? `Found argument '${error.option}' which wasn't expected, or isn't valid in this context`
    : error.message;
  return `error: ${problem}\n\nUSAGE:\n    rg ${USAGE}\n\nFor more information try --help\n`;
}

function* run(ctx: Context, given: RgArguments): Task<number> {
  const args = yield* withConfiguration(ctx, given);
  const options = effectiveOptions(args);
  if (options.typeList) {
    yield* ctx.write(listTypes(args, ctx.meter));
    return 0;
  }
  const succeeded = yield* options.files ? listFiles(ctx, args, options) : search(ctx, args, options);
  return succeeded && options.quiet ? 0 : ctx.status || (succeeded ? 0 : 1);
}

/** The file that RIPGREP_CONFIG_PATH names holds more arguments, one on each line. */
function* withConfiguration(ctx: Context, args: RgArguments): Task<RgArguments> {
  const path = ctx.env.get("RIPGREP_CONFIG_PATH");
  if (!path || args.options.noConfig) return args;
  const words = (yield* readLines(ctx, path)).map(trim).filter((word) => word !== "" && !word.startsWith("#"));
  return new OptionParser(OPTIONS, {}).parse([...words, ...ctx.args]);
}

function* listFiles(ctx: Context, args: RgArguments, options: Options): Task<boolean> {
  if (options.regexp !== undefined)
    throw new UsageError("The argument '--regexp <PATTERN>...' cannot be used with '--files'");
  const printer = new SummaryPrinter(ctx.stdout, settingsOf(ctx.env, options, true, false));
  const chooser = new Chooser(ctx, args, options, ({ name }) =>
    options.quiet ? ready(true) : andThen(printer.printName(name), () => ready(false)),
  );
  yield* chooser.visitAll(args.operands);
  return chooser.chosenAny;
}

function* search(ctx: Context, args: RgArguments, options: Options): Task<boolean> {
  const startedAt = ctx.machine.clock.now();
  const paths = [...args.operands];
  const patterns = yield* takePatterns(ctx, args, paths);
  if (paths.length === 0 && (yield* hasPipedInput(ctx, args))) paths.push("-");
  const searchesMany = paths.length !== 1 || (yield* ctx.fs.find(paths[0]!))?.kind === "directory";
  const settings = settingsOf(ctx.env, options, searchesMany, spansLines(patterns, options));
  if (settings.selection.maxCount === 0 || patterns.length === 0) return false;

  const regex = compilePatterns(patterns, options);
  const matcher = new (settings.spansLines ? MultilineMatcher : options.crlf ? CrlfMatcher : Matcher)(regex, ctx.meter);
  const printer = printerFor(ctx, settings, regex);
  const searcher = new Searcher(ctx, matcher, printer, settings);
  const chooser = new Chooser(ctx, args, options, (subject) => searcher.search(subject));
  yield* chooser.visitAll(paths);
  if (paths.length === 0 && !chooser.chosenAny) yield* complain(ctx, options, NOTHING_SEARCHED);
  yield* printer.end(searcher.totals, ctx.machine.clock.now() - startedAt);
  return searcher.succeeded;
}

/** With no `-e` or `-f`, takes the first operand. */
function* takePatterns(ctx: Context, { options, given }: RgArguments, operands: string[]): Task<string[]> {
  if (options.regexp === undefined && options.file === undefined) {
    if (operands.length === 0)
      throw new UsageError("The following required arguments were not provided:\n    <PATTERN>");
    return operands.splice(0, 1);
  }
  const lists: string[][] = [];
  for (const { name, value = "" } of given) {
    if (name === "regexp") lists.push([value]);
    if (name === "file") lists.push((yield* readLines(ctx, value)).map((line) => line.replace(/\r$/, "")));
  }
  return lists.flat();
}

function* readLines(ctx: Context, path: string): Task<string[]> {
  try {
    return yield* readPatterns(ctx, path);
  } catch (thrown) {
    throw new Failure(describeError(path, asSystemError(thrown)));
  }
}

/** With no path, a pipe or a file on standard input is searched, and otherwise the current folder. */
function* hasPipedInput(ctx: Context, { given }: RgArguments): Task<boolean> {
  if (given.some(({ name, value }) => name === "file" && value === "-")) return false;
  const stat = yield* ctx.process.descriptors.find(0)?.stat() ?? ready(undefined);
  return stat?.kind === "file" || stat?.kind === "fifo";
}

function printerFor({ stdout, meter }: Context, settings: Settings, regex: Regex): Printer {
  if (settings.report === "lines") return new LinePrinter(stdout, settings, regex, meter);
  return settings.report === "json" ? new JsonPrinter(stdout, settings) : new SummaryPrinter(stdout, settings);
}
