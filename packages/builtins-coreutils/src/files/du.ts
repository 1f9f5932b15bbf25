import {
  compileGlob,
  DONE,
  ENTRY_BYTES,
  Failure,
  type Glob,
  parseSize,
  quoteName,
  quoteNameIfNeeded,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import {
  type Arguments,
  builtin,
  type Context,
  choose,
  lastGiven,
  UsageError,
  type Visitor,
  type WalkEntry,
  walk,
} from "@sandshell/bashkit-core";
import { fileKey, type Stat, type SystemError } from "@sandshell/bashkit-vfs";
import {
  type BlockSize,
  blocksOf,
  defaultBlockSize,
  environmentBlockSize,
  givenBlockSize,
  showSize,
} from "./block-size.ts";
import { FULL_ISO, LONG_ISO, showTime } from "./time-style.ts";

const OPTIONS = {
  null: { short: "0", help: "end each line with NUL" },
  all: { short: "a", help: "show files too, not only folders" },
  apparentSize: { help: "add up sizes, not the room taken" },
  blockSize: { short: "B", value: "SIZE", help: "show sizes in units of SIZE" },
  bytes: { short: "b", help: "the same as --apparent-size -B 1" },
  total: { short: "c", help: "add a line with the total" },
  dereferenceArgs: { short: "DH", help: "follow the symlinks among the operands" },
  maxDepth: { short: "d", value: "N", help: "show nothing more than N levels down" },
  files0From: { value: "FILE", help: "read the operands from FILE, each ended by NUL" },
  humanReadable: { short: "h", help: "show sizes like 1K and 234M" },
  inodes: { help: "count files, not bytes" },
  k: { short: "k", long: false, help: "the same as -B 1024" },
  dereference: { short: "L", help: "follow every symlink" },
  countLinks: { short: "l", help: "count a file once for each hard link" },
  m: { short: "m", long: false, help: "the same as -B 1048576" },
  noDereference: { short: "P", help: "follow no symlink (the default)" },
  separateDirs: { short: "S", help: "do not add a folder to the one above" },
  si: { help: "like -h, in powers of 1000" },
  summarize: { short: "s", help: "show only the operands" },
  threshold: { short: "t", value: "SIZE", help: "leave out what is smaller, or if SIZE is negative, larger" },
  time: {
    value: "WORD",
    optional: true,
    choices: [
      ["atime", "access", "use"],
      ["ctime", "status"],
    ],
    help: "show the latest modification, or this time",
  },
  timeStyle: { value: "STYLE", help: "show times as full-iso, long-iso, iso or +FORMAT" },
  excludeFrom: { short: "X", value: "FILE", repeats: true, help: "leave out what matches a pattern in FILE" },
  exclude: { value: "PATTERN", repeats: true, help: "leave out what matches" },
  oneFileSystem: { short: "x", help: "keep out of other mounts" },
} as const;

type DuArguments = Arguments<typeof OPTIONS>;

const TIME_STYLES = { "full-iso": FULL_ISO, "long-iso": LONG_ISO, iso: "%Y-%m-%d" };

export const du = builtin({
  name: "du",
  summary: "add up the room that files take",
  options: OPTIONS,
  *run(ctx, args) {
    const { exclude = [], excludeFrom = [], total } = args.options;
    const patterns = [...exclude];
    for (const path of excludeFrom)
      yield* (yield* ctx.require(ctx.openInput(path), () => quoteNameIfNeeded(path))).readLines("\n", patterns);
    const paths = yield* operandsOf(ctx, args);
    // A pattern may match from the start of any name in the path.
    const excluded = patterns.flatMap((pattern) => [compileGlob(pattern), compileGlob(`*/${pattern}`)]);
    const counter = new Counter(ctx, args, excluded, paths.length > 1);
    for (const path of paths) {
      if (path === "") yield* ctx.fail("invalid zero-length file name");
      else yield* walk(ctx.fs, path.replace(/(?<=[^/]\/)\/+$/, ""), counter);
    }
    if (total) yield* counter.printTotal();
  },
});

function* operandsOf(ctx: Context, { options: { files0From }, operands }: DuArguments): Task<readonly string[]> {
  if (files0From === undefined) return operands.length > 0 ? operands : ["."];
  if (operands.length > 0)
    throw new UsageError(
      `extra operand ${quoteValue(operands[0]!)}\nfile operands cannot be combined with --files0-from`,
    );
  const input = yield* ctx.require(ctx.openInput(files0From), () => `cannot open ${quoteName(files0From)} for reading`);
  return yield* input.readLines("\0");
}

interface Tally {
  amount: number;
  latest: number;
}

function addTo(tally: Tally, { amount, latest }: Tally): void {
  tally.amount += amount;
  tally.latest = Math.max(tally.latest, latest);
}

class Counter implements Visitor {
  readonly follow: Visitor["follow"];
  private readonly options: DuArguments["options"];
  private readonly maxDepth: number;
  private readonly threshold: number;
  private readonly unit: BlockSize;
  private readonly timeFormat: string | undefined;
  private readonly total: Tally = { amount: 0, latest: 0 };
  /** One for each folder that the walk is in. */
  private readonly open: Tally[] = [];
  private readonly seen = new Set<string>();

  constructor(
    private readonly ctx: Context,
    args: DuArguments,
    private readonly excluded: readonly Glob[],
    private readonly operandsMayOverlap: boolean,
  ) {
    const { options } = args;
    const following = lastGiven(args, "dereference", "dereferenceArgs", "noDereference");
    const unit = givenBlockSize(ctx, args.given) ?? environmentBlockSize(ctx) ?? defaultBlockSize(ctx);
    this.options = options;
    this.follow = following === "dereference" ? "all" : following === "dereferenceArgs" ? "start" : "none";
    this.maxDepth = maxDepthOf(options);
    this.threshold = thresholdOf(options.threshold ?? "0");
    this.unit = options.inodes && unit.kind === "fixed" ? blocksOf(1) : unit;
    this.timeFormat = options.time && timeFormatOf(options.timeStyle ?? ctx.env.get("TIME_STYLE") ?? "long-iso");
  }

  *enter(entry: WalkEntry): Task<"skip" | undefined> {
    const { path, stat, depth, parent } = entry;
    for (const glob of this.excluded) if (yield* glob.matches(path, this.ctx.meter)) return "skip";
    if (this.options.oneFileSystem && parent && parent.stat.device !== stat.device) return "skip";
    if (stat.kind === "symlink" && (this.follow === "all" || (this.follow === "start" && depth === 0))) {
      yield* this.ctx.fail(`cannot access ${quoteName(path)}`);
      return "skip";
    }
    if (this.isCounted(stat)) return "skip";
    const tally = this.tallyOf(stat);
    addTo(this.total, tally);
    if (stat.kind === "directory") this.open.push(tally);
    else {
      if (parent) addTo(this.open.at(-1)!, tally);
      if (!parent || this.options.all) yield* this.report(entry, tally);
    }
    return undefined;
  }

  leave(entry: WalkEntry): Task<void> {
    const tally = this.open.pop()!;
    if (entry.parent && !this.options.separateDirs) addTo(this.open.at(-1)!, tally);
    return this.report(entry, tally);
  }

  error(path: string, { message }: SystemError, stage: "stat" | "list"): Task<void> {
    return this.ctx.fail(`cannot ${stage === "stat" ? "access" : "read directory"} ${quoteName(path)}: ${message}`);
  }

  printTotal(): Task<void> {
    return this.print("total", this.total);
  }

  private isCounted(stat: Stat): boolean {
    const mayRecur = this.operandsMayOverlap || this.follow === "all" || (stat.links > 1 && stat.kind !== "directory");
    if (!mayRecur || this.options.countLinks) return false;
    if (this.seen.has(fileKey(stat))) return true;
    this.ctx.meter.hold(ENTRY_BYTES);
    this.seen.add(fileKey(stat));
    return false;
  }

  private tallyOf(stat: Stat): Tally {
    const { inodes, apparentSize, bytes, time } = this.options;
    const amount = inodes ? 1 : apparentSize || bytes ? stat.size : stat.blocks * 512;
    return { amount, latest: stat[typeof time === "string" ? time : "mtime"] };
  }

  private report({ path, depth }: WalkEntry, tally: Tally): Task<void> {
    const { threshold } = this;
    const isWithin = threshold < 0 ? tally.amount <= -threshold : tally.amount >= threshold;
    return depth <= this.maxDepth && isWithin ? this.print(path, tally) : DONE;
  }

  private print(name: string, { amount, latest }: Tally): Task<void> {
    const { ctx, timeFormat } = this;
    const time = timeFormat === undefined ? "" : `${showTime(ctx, timeFormat, latest)}\t`;
    return ctx.write(`${showSize(amount, this.unit)}\t${time}${name}${this.options.null ? "\0" : "\n"}`);
  }
}

function maxDepthOf({ maxDepth, summarize, all }: DuArguments["options"]): number {
  if (maxDepth !== undefined && !/^\d+$/.test(maxDepth))
    throw new UsageError(`invalid maximum depth ${quoteValue(maxDepth)}`);
  if (summarize && all) throw new UsageError("cannot both summarize and show all entries");
  if (summarize && Number(maxDepth) > 0)
    throw new UsageError(`warning: summarizing conflicts with --max-depth=${maxDepth}`);
  return summarize ? 0 : Number(maxDepth ?? Number.POSITIVE_INFINITY);
}

function thresholdOf(text: string): number {
  const size = parseSize(text.replace(/^-/, ""), "kKmMGTPEZY");
  if (size === undefined || text === "-0") throw new Failure(`invalid --threshold argument '${text}'`);
  return text[0] === "-" ? -size : size;
}

function timeFormatOf(style: string): string {
  return style.startsWith("+")
    ? style.slice(1)
    : TIME_STYLES[choose(style, ["full-iso", "long-iso", "iso"], "time style")];
}
