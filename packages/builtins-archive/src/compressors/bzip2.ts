import type { Task } from "@sandshell/bashkit-base";
import {
  type Arguments,
  type Builtin,
  builtin,
  type Context,
  type Input,
  type OptionValues,
} from "@sandshell/bashkit-core";
import { decodeBzip2 } from "../bzip2/decode.ts";
import { encodeBzip2 } from "../bzip2/encode.ts";
import { expandedName, MAGIC, suffixOf } from "../formats.ts";
import { CountingSink, CountingSource, copy, type Fault, peek, type Sink } from "../streams.ts";
import { Conversion, LEVEL_OPTIONS, levelOf, type Problem, SHARED_OPTIONS, type Target } from "./conversion.ts";

const OPTIONS = {
  ...SHARED_OPTIONS,
  ...LEVEL_OPTIONS,
  compress: { short: "z", help: "compress, whatever the command's name" },
  small: { short: "s", help: "use less memory, with blocks of at most 200 kB" },
  verbose: { short: "v", help: "name each file, with its ratio" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const bzip2 = /* @__PURE__ */ bzip2Command("bzip2", "compress or expand files by sorting blocks", {});
export const bunzip2 = /* @__PURE__ */ bzip2Command("bunzip2", "expand bzip2 files", { decompress: true });
export const bzcat = /* @__PURE__ */ bzip2Command("bzcat", "print bzip2 files", { decompress: true, stdout: true });

function bzip2Command(name: string, summary: string, implied: Options): Builtin {
  return builtin({
    name,
    summary,
    versionLine: "bzip2, a block-sorting file compressor.  Version 1.0.8, 13-Jul-2019.",
    options: OPTIONS,
    numeric: "level",
    run(ctx, args) {
      const options = { ...args.options, ...implied };
      const decompress = options.test || (options.compress ? undefined : options.decompress);
      const level = Math.min(levelOf(args as Arguments<typeof LEVEL_OPTIONS>, 9), options.small ? 2 : 9);
      return new Bzip2(ctx, { ...options, decompress }, level).run(args.operands);
    },
  });
}

const ERROR = 1;
const CORRUPT = 2;

class Bzip2 extends Conversion<Options> {
  private ratios = "";

  constructor(
    ctx: Context,
    options: Options,
    private readonly level: number,
  ) {
    super(ctx, options);
  }

  protected *code(input: Input, output: Sink): Task<void> {
    const { ctx, options } = this;
    if (!options.decompress) {
      const source = new CountingSource(input);
      const sink = new CountingSink(output);
      yield* encodeBzip2(source, sink, ctx.meter, this.level);
      this.ratios = describeRatios(source.count, sink.count);
      return;
    }
    if (options.force && !options.test && (yield* peek(input, 3)) !== MAGIC.bzip2) return yield* copy(input, output);
    yield* decodeBzip2(input, output, ctx.meter);
    if (!options.quiet && (yield* peek(input, 1)) !== "")
      yield* ctx.writeError(`\n${ctx.name}: ${shown(input.name)}: trailing garbage after EOF ignored\n`);
  }

  protected *targetOf({ name }: Input): Task<Target | undefined> {
    const suffix = suffixOf(name, "bzip2");
    if (this.options.decompress) {
      if (!suffix && !this.options.quiet)
        yield* this.ctx.warn(`Can't guess original name for ${name} -- using ${name}.out`);
      return { path: expandedName(name, "bzip2") ?? `${name}.out` };
    }
    if (!suffix) return { path: `${name}.bz2` };
    yield* this.fail(`Input file ${name} already has ${suffix} suffix.`);
    return undefined;
  }

  protected complain(name: string, problem: Problem): Task<void> {
    switch (problem.kind) {
      case "system":
        return this.fail(`Can't open input ${this.options.test ? "" : "file "}${name}: ${problem.error.message}.`);
      case "directory":
        return this.fail(`Input file ${name} is a directory.`);
      case "symlink":
      case "irregular":
        return this.fail(`Input file ${name} is not a normal file.`);
      case "linked":
        return this.fail(`Input file ${name} has ${problem.others} other link${problem.others > 1 ? "s" : ""}.`);
      case "exists":
        return this.fail(`Output file ${problem.target} already exists.`);
      case "corrupt":
        return this.fail(shown(name) + describeFault(problem.fault), CORRUPT);
    }
  }

  protected override *report(name: string): Task<void> {
    const { verbose, test, decompress } = this.options;
    if (verbose)
      yield* this.ctx.writeError(
        `  ${`${shown(name)}:`.padEnd(8)} ${test ? "ok" : decompress ? "done" : this.ratios}\n`,
      );
  }

  private fail(message: string, status = ERROR): Task<void> {
    this.ctx.status = Math.max(this.ctx.status, status);
    return this.ctx.warn(message);
  }
}

const shown = (name: string): string => (name === "-" ? "(stdin)" : name);

function describeFault(fault: Fault): string {
  if (fault === "foreign") return " is not a bzip2 file.";
  return fault === "truncated" ? ": file ends unexpectedly" : ": data integrity (CRC) error in data";
}

function describeRatios(plain: number, packed: number): string {
  if (plain === 0) return " no data compressed.";
  const fixed = (value: number, digits: number): string => value.toFixed(digits).padStart(digits + 3);
  const saved = fixed(100 * (1 - packed / plain), 2);
  return `${fixed(plain / packed, 3)}:1, ${fixed((8 * packed) / plain, 3)} bits/byte, ${saved}% saved, ${plain} in, ${packed} out.`;
}
