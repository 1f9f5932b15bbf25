import { instantOf, strftime, type Task, timeZone } from "@sandshell/bashkit-base";
import {
  type Arguments,
  type Builtin,
  builtin,
  CHUNK_SIZE,
  type Context,
  type Input,
  lastGiven,
  type OptionValues,
  UsageError,
} from "@sandshell/bashkit-core";
import { baseName, joinPath, SystemError } from "@sandshell/bashkit-vfs";
import { DEFAULT_LEVEL } from "../deflate/deflate.ts";
import { decodeGzip, encodeGzip, type Origin, readGzipHeader } from "../deflate/gzip.ts";
import { expandedName, hasSuffix, MAGIC, suffixOf } from "../formats.ts";
import {
  CountingSink,
  CountingSource,
  copy,
  type Fault,
  peek,
  type Sink,
  type Source,
  textSource,
} from "../streams.ts";
import { Conversion, LEVEL_OPTIONS, levelOf, type Problem, SHARED_OPTIONS, type Target } from "./conversion.ts";

const OPTIONS = {
  ...SHARED_OPTIONS,
  ...LEVEL_OPTIONS,
  list: { short: "l", help: "list the sizes of compressed files" },
  noName: { short: "n", help: "neither save nor restore the name and the time" },
  name: { short: "N", help: "save and restore the name and the time" },
  recursive: { short: "r", help: "go through folders" },
  suffix: { short: "S", value: "SUF", help: "use SUF in place of .gz" },
  verbose: { short: "v", help: "name each file, with its ratio" },
  synchronous: { help: "ignored" },
  rsyncable: { unsupported: true, help: "make an archive that suits rsync" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const gzip = /* @__PURE__ */ gzipCommand("gzip", "compress or expand files", {});
export const gunzip = /* @__PURE__ */ gzipCommand("gunzip", "expand gzip files", { decompress: true });
export const zcat = /* @__PURE__ */ gzipCommand("zcat", "print gzip files", { decompress: true, stdout: true });

function gzipCommand(name: string, summary: string, implied: Options): Builtin {
  return builtin({
    name,
    summary,
    matches: "gzip 1.12",
    usageHint: "Try `gzip --help' for more information.",
    options: OPTIONS,
    numeric: "level",
    *run(ctx, args) {
      const { list, test = list, suffix } = args.options;
      if (suffix === "") throw new UsageError("invalid suffix ''");
      const conversion = new Gzip(ctx, { decompress: test, ...args.options, ...implied, test }, args);
      yield* conversion.run(args.operands);
      if (list) yield* conversion.listTotals();
    },
  });
}

const ERROR = 1;
const WARNING = 2;

const FAULTS: Readonly<Record<Fault, string>> = {
  foreign: "not in gzip format",
  truncated: "unexpected end of file",
  invalid: "invalid compressed data--format violated",
  checksum: "invalid compressed data--crc error",
  length: "invalid compressed data--length error",
};

interface Sizes {
  readonly packed: number;
  readonly plain: number;
  readonly overhead: number;
}

class Gzip extends Conversion<Options> {
  private readonly level: number;
  private readonly naming: "name" | "noName" | undefined;
  private readonly suffix: string;
  private last: Sizes = { packed: 0, plain: 0, overhead: 0 };
  private total = { packed: 0, plain: 0, files: 0 };

  constructor(ctx: Context, options: Options, args: Arguments<typeof OPTIONS>) {
    super(ctx, options);
    this.level = levelOf(args as Arguments<typeof LEVEL_OPTIONS>, DEFAULT_LEVEL);
    this.naming = lastGiven(args, "name", "noName");
    this.suffix = options.suffix ?? ".gz";
  }

  *listTotals(): Task<void> {
    const { total, last, options } = this;
    if (total.files < 2 || options.quiet) return;
    yield* this.ctx.write(`${" ".repeat(options.verbose ? 28 : 0)}${columnsOf({ ...last, ...total })} (totals)\n`);
  }

  protected override *visit(name: string): Task<void> {
    const { fs } = this.ctx;
    const isImplied =
      this.options.decompress && name !== "-" && !this.plainName(name) && !(yield* fs.find(name, false));
    yield* super.visit(isImplied ? name + this.suffix : name);
  }

  protected *code(input: Input, output: Sink): Task<void> {
    const { ctx, options } = this;
    const source = new CountingSource(input);
    const sink = new CountingSink(output);
    if (!options.decompress) {
      const { overhead } = yield* encodeGzip(source, sink, ctx.meter, this.level, yield* this.originOf(input));
      this.last = { packed: sink.count, plain: source.count, overhead };
      return;
    }
    const passesThrough = options.force && (options.stdout || input.name === "-") && !options.test;
    if (passesThrough && (yield* peek(input, 2)) !== MAGIC.gzip) return yield* copy(input, output);
    const restored = options.list && (yield* this.restoredTarget(input));
    const { crc, overhead } = yield* decodeGzip(source, sink, ctx.meter);
    if (passesThrough) yield* copy(input, output);
    else if (!(yield* isPadding(source)))
      yield* this.warn(`${shown(input.name)}: decompression OK, trailing garbage ignored`, "\n");
    this.last = { packed: source.count, plain: sink.count, overhead };
    if (restored) yield* this.list(input, restored, crc);
  }

  protected *targetOf(input: Input): Task<Target | undefined> {
    const { name } = input;
    const { decompress, force, recursive, verbose, quiet } = this.options;
    const suffix = hasSuffix(name, this.suffix) ? this.suffix : suffixOf(name, "gzip");
    if (decompress && suffix) return yield* this.restoredTarget(input);
    if (!decompress && (!suffix || force)) return { path: name + this.suffix };
    if (!verbose && (recursive || quiet)) return undefined;
    if (decompress) yield* this.warn(`${name}: unknown suffix -- ignored`);
    else yield* this.ctx.writeError(`gzip: ${name} already has ${suffix} suffix -- unchanged\n`);
    return undefined;
  }

  protected complain(name: string, problem: Problem): Task<void> {
    switch (problem.kind) {
      case "system":
        return this.fail(`${shown(name)}: ${problem.error.message}`);
      case "symlink":
        return this.fail(`${name}: ${new SystemError("ELOOP").message}`);
      case "directory":
        return this.options.recursive ? this.descend(name) : this.warn(`${name} is a directory -- ignored`);
      case "irregular":
        return this.warn(`${name} is not a directory or a regular file - ignored`);
      case "linked":
        return this.warn(`${name} has ${problem.others} other link${problem.others > 1 ? "s" : ""} -- file ignored`);
      case "exists":
        return this.warn(`${problem.target} already exists;\tnot overwritten`);
      case "corrupt":
        return this.fail(`${shown(name)}: ${FAULTS[problem.fault]}`, "\n");
    }
  }

  protected override *report(name: string, target = "stdout"): Task<void> {
    const { verbose, list, test, keep, decompress } = this.options;
    if (!verbose || list || (name === "-" && decompress && !test)) return;
    const ending = name === "-" ? "" : ` -- ${keep ? "created" : "replaced with"} ${target}`;
    yield* this.ctx.writeError(`${name === "-" ? "" : `${name}:\t`}${test ? " OK" : ratioOf(this.last) + ending}\n`);
  }

  private *descend(folder: string): Task<void> {
    const { fs } = this.ctx;
    const { decompress } = this.options;
    for (const name of yield* fs.list(folder)) {
      const path = joinPath(folder, name);
      const isSkipped = decompress && !this.plainName(path) && (yield* fs.lstat(path)).kind !== "directory";
      if (!isSkipped) yield* this.visit(path);
    }
  }

  private plainName(name: string): string | undefined {
    return hasSuffix(name, this.suffix) ? name.slice(0, -this.suffix.length) : expandedName(name, "gzip");
  }

  private *originOf(input: Input): Task<Origin> {
    const { kind, mtime } = yield* input.stat();
    if (this.naming === "noName") return {};
    const name = input.name === "-" ? undefined : baseName(input.name);
    return { name, mtime: kind === "file" ? Math.floor(mtime / 1000) : 0 };
  }

  /** Of a saved name only the last part counts, so that it cannot lead to another folder. */
  private *restoredTarget(input: Input): Task<Target> {
    const path = input.name === "-" ? "stdout" : (this.plainName(input.name) ?? input.name);
    if (this.naming !== "name") return { path };
    const { name, mtime } = yield* readGzipHeader(textSource(yield* peek(input, 2 * CHUNK_SIZE)));
    const folder = path.slice(0, path.lastIndexOf("/") + 1);
    return { path: name ? folder + baseName(name) : path, mtime: mtime ? mtime * 1000 : undefined };
  }

  private *list(input: Input, { path, mtime }: Target, crc: number): Task<void> {
    const { ctx, options, last, total } = this;
    if (total.files === 0 && !options.quiet) {
      if (options.verbose) yield* ctx.write("method  crc     date  time  ");
      yield* ctx.write("         compressed        uncompressed  ratio uncompressed_name\n");
    }
    if (options.verbose) {
      const time = strftime(
        "%b %e %H:%M",
        instantOf(mtime ?? (yield* input.stat()).mtime),
        timeZone(ctx.env.get("TZ")),
      );
      yield* ctx.write(`defla ${crc.toString(16).padStart(8, "0")} ${time} `);
    }
    yield* ctx.write(`${columnsOf(last)} ${path}\n`);
    this.total = { packed: total.packed + last.packed, plain: total.plain + last.plain, files: total.files + 1 };
  }

  // gunzip and zcat are scripts around gzip, and so speak in its name.
  private fail(message: string, lead = ""): Task<void> {
    this.ctx.status = ERROR;
    return this.ctx.writeError(`${lead}gzip: ${message}\n`);
  }

  private *warn(message: string, lead = ""): Task<void> {
    this.ctx.status ||= WARNING;
    if (!this.options.quiet) yield* this.ctx.writeError(`${lead}gzip: ${message}\n`);
  }
}

const shown = (name: string): string => (name === "-" ? "stdin" : name);

const ratioOf = ({ packed, plain, overhead }: Sizes): string =>
  `${(plain === 0 ? 0 : (100 * (plain - packed + overhead)) / plain).toFixed(1).padStart(5)}%`;

const columnsOf = (sizes: Sizes): string =>
  `${String(sizes.packed).padStart(19)} ${String(sizes.plain).padStart(19)} ${ratioOf(sizes)}`;

/** Tapes are padded with zeros, so those are no garbage. */
function* isPadding(source: Source): Task<boolean> {
  for (let chunk = yield* source.read(); chunk; chunk = yield* source.read()) if (/[^\0]/.test(chunk)) return false;
  return true;
}
