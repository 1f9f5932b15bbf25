import { Failure, isReady, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, Device } from "@sandshell/bashkit-core";
import { COMMAND_LINE_BYTES, sizeOfWords, substitute } from "../command-line.ts";
import { delimitedItems, type ItemSource, QuotedItems, UnmatchedQuote } from "./items.ts";
import { launchesOf } from "./launches.ts";
import { Runner } from "./runner.ts";
import { OPTIONS, type Portion, readCount, readDelimiter, readPortion, type XargsArguments } from "./settings.ts";

/** What Linux allows by default. */
const MAX_COMMAND_LINE_BYTES = 2_095_104;

export const xargs = builtin({
  name: "xargs",
  summary: "run a command with arguments read from the input",
  usage: "[OPTION]... [COMMAND [ARG]...]",
  matches: "GNU findutils 4.9.0",
  options: OPTIONS,
  optionsFirst: true,
  runs: launchesOf,
  *run(ctx, args) {
    const { options, operands } = args;
    const { argFile = "-", maxChars } = options;
    const portion = yield* readPortion(ctx, args);
    const limit =
      maxChars === undefined ? COMMAND_LINE_BYTES : Math.min(readCount(maxChars, "s", 1), MAX_COMMAND_LINE_BYTES);
    const runner = new Runner(ctx, {
      parallelism: readCount(options.maxProcs ?? "1", "P", 0),
      slotVariable: options.processSlotVar,
      verbose: options.verbose,
      stdin: argFile === "-" ? new Device("null") : undefined,
    });
    const items = yield* openItems(ctx, argFile, args, portion);
    const command = operands.length > 0 ? operands : ["echo"];
    const plan = { command, items, runner, limit };
    if (options.showLimits) yield* ctx.writeError(describeLimits(ctx, limit));
    try {
      if (portion?.kind === "--replace") yield* runForEach(ctx, plan, portion.mark);
      else {
        yield* runInBatches(plan, portion, options.exit || portion?.kind === "--max-lines");
        if (!runner.hasRun && !options.noRunIfEmpty) yield* runner.start(command);
      }
      yield* runner.waitUntilAtMost(0);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      yield* runner.drain();
      // As in GNU's, the status for an earlier failure wins.
      throw ctx.status === 0 ? thrown : new Failure(thrown.message, ctx.status);
    }
  },
});

interface Plan {
  readonly command: readonly string[];
  readonly items: ItemSource;
  readonly runner: Runner;
  readonly limit: number;
}

function* openItems(ctx: Context, path: string, args: XargsArguments, portion: Portion | undefined): Task<ItemSource> {
  const delimiter = readDelimiter(args);
  const endMark = args.given.findLast(({ name }) => name === "E" || name === "eof")?.value || undefined;
  const input = yield* ctx.require(ctx.openInput(path), () => `Cannot open input file ${quoteValue(path)}`);
  if (delimiter === undefined) return new QuotedItems(ctx, input, portion?.kind === "--replace", endMark);
  if (endMark) yield* ctx.warn("warning: the -E option has no effect if -0 or -d is used.\n");
  return delimitedItems(input, delimiter);
}

/** An argument is a C string. */
const upToNul = (item: string): string => (item.includes("\0") ? item.slice(0, item.indexOf("\0")) : item);

function* runForEach({ meter }: Context, { command, items, runner, limit }: Plan, mark: string): Task<void> {
  for (let item = yield* items.next(); item !== undefined; item = yield* items.next()) {
    if (item.length >= limit) throw new Failure("argument line too long");
    if (mark === "" && command.length > 1) throw new Failure("command too long");
    const argv = [command[0]!, ...substitute(command.slice(1), mark, upToNul(item), meter)];
    if (sizeOfWords(argv) > limit) throw new Failure("argument list too long");
    yield* runner.start(argv);
  }
}

function* runInBatches(
  { command, items, runner, limit }: Plan,
  portion: Extract<Portion, { count: number }> | undefined,
  mustFit: boolean,
): Task<void> {
  const room = limit - sizeOfWords(command);
  if (room < 0) throw new Failure("cannot fit single argument within argument list size limit");
  let batch: string[] = [];
  let size = 0;
  let counted = 0;
  const launch = (): Task<void> => {
    const argv = command.concat(batch);
    [batch, size, counted] = [[], 0, 0];
    return runner.start(argv);
  };
  try {
    for (;;) {
      const next = items.next();
      const item = isReady(next) ? next.value : yield* next;
      if (item === undefined) break;
      if (size + item.length >= room) {
        if (mustFit && portion && item.length < room) throw new Failure("argument list too long");
        if (batch.length > 0 && !mustFit) yield* launch();
        if (item.length >= room) throw new Failure("argument line too long");
        if (batch.length > 0) yield* launch();
      }
      batch.push(upToNul(item));
      size += item.length + 1;
      if (portion && (portion.kind === "--max-args" || items.endedLine) && ++counted === portion.count) yield* launch();
    }
  } catch (thrown) {
    if (thrown instanceof UnmatchedQuote && batch.length > 0 && !mustFit) yield* launch();
    throw thrown;
  }
  if (batch.length > 0) yield* launch();
}

function describeLimits({ env }: Context, limit: number): string {
  const environment = sizeOfWords(Array.from(env, (pair) => pair.join("=")));
  return `Your environment variables take up ${environment} bytes
POSIX upper limit on argument length (this system): ${MAX_COMMAND_LINE_BYTES - environment}
POSIX smallest allowable upper limit on argument length (all systems): 4096
Maximum length of command we could actually use: ${MAX_COMMAND_LINE_BYTES - 2 * environment}
Size of command buffer we are actually using: ${limit}
Maximum parallelism (--max-procs must be no greater): 2147483647
`;
}
