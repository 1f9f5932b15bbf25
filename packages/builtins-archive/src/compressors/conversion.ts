import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Arguments, type Context, type Input, lastGiven, replaceFile, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, isSameFile, SystemError } from "@sandshell/bashkit-vfs";
import { CorruptData, type Fault, NOWHERE, type Sink } from "../streams.ts";

export const SHARED_OPTIONS = {
  stdout: { short: "c", long: ["stdout", "to-stdout"], help: "write to standard output, and keep the files" },
  decompress: { short: "d", long: ["decompress", "uncompress"], help: "decompress" },
  force: { short: "f", help: "overwrite files and accept links; with -dc, copy data that is not compressed" },
  keep: { short: "k", help: "keep the input files" },
  quiet: { short: "q", help: "print no warnings" },
  test: { short: "t", help: "check the compressed data, and write nothing" },
  help: { short: "h", help: "show this help and exit" },
  version: { short: "V", help: "show the version and exit" },
} as const;

export const LEVEL_OPTIONS = {
  level: { long: "level", value: "NUM", help: "how hard to compress, from 1 to 9; usually written -NUM" },
  fast: { help: "the same as -1" },
  best: { help: "the same as -9" },
} as const;

export function levelOf(args: Arguments<typeof LEVEL_OPTIONS>, usual: number): number {
  const chosen = lastGiven(args, "level", "fast", "best");
  if (chosen !== "level") return chosen ? { fast: 1, best: 9 }[chosen] : usual;
  const digit = /^[0-9]*([1-9])$/.exec(args.options.level!)?.[1];
  if (!digit) throw new UsageError(`invalid compression level '${args.options.level}'`);
  return Number(digit);
}

/** For the formats that we only read. What bears on compressing is accepted, so that `refuseToCompress` can answer. */
export const EXPANDER_OPTIONS = {
  ...SHARED_OPTIONS,
  compress: { short: "z", unsupported: true, help: "compress" },
  level: { value: "NUM", help: "ignored" },
  threads: { short: "T", value: "NUM", help: "ignored" },
  verbose: { short: "v", help: "ignored" },
} as const;

export function refuseToCompress(format: string, { decompress, test }: Settings): void {
  if (!decompress && !test)
    throw new Failure(`compressing with ${format} is not supported in this sandbox; use gzip or bzip2`);
}

export interface Settings {
  readonly decompress?: boolean;
  readonly stdout?: boolean;
  readonly test?: boolean;
  readonly force?: boolean;
  readonly keep?: boolean;
}

export type Problem =
  | { readonly kind: "system"; readonly error: SystemError }
  | { readonly kind: "directory" | "symlink" | "irregular" }
  | { readonly kind: "linked"; readonly others: number }
  | { readonly kind: "exists"; readonly target: string }
  | { readonly kind: "corrupt"; readonly fault: Fault };

export interface Target {
  readonly path: string;
  /** If not that of the input. */
  readonly mtime?: number;
}

/**
 * What gzip, bzip2, xz and zstd all do: each file is replaced by its converted form, which takes its mode and times.
 * If anything goes wrong, both the input and any older output stay as they were.
 */
export abstract class Conversion<Options extends Settings> {
  constructor(
    protected readonly ctx: Context,
    protected readonly options: Options,
  ) {}

  *run(names: readonly string[]): Task<void> {
    for (const name of names.length > 0 ? names : ["-"]) yield* this.visit(name);
  }

  protected abstract code(input: Input, sink: Sink): Task<void>;

  /** Undefined, after saying why, if the file is to be left alone. */
  protected abstract targetOf(input: Input): Task<Target | undefined>;

  protected abstract complain(name: string, problem: Problem): Task<void>;

  /** Called after each success, for `-v`. */
  protected *report(_name: string, _target?: string): Task<void> {}

  /** Whether even standard input has a target. */
  protected get namesOutput(): boolean {
    return false;
  }

  private get replacesFiles(): boolean {
    return !this.options.stdout && !this.options.test;
  }

  protected *visit(name: string): Task<void> {
    const { ctx } = this;
    let input: Input | undefined;
    try {
      const problem = name === "-" ? undefined : yield* this.inspect(name);
      if (problem) return yield* this.complain(name, problem);
      input = yield* ctx.openInput(name);
      if (this.replacesFiles && (name !== "-" || this.namesOutput)) yield* this.replace(input);
      else {
        yield* this.code(input, this.options.test ? NOWHERE : ctx.stdout);
        yield* this.report(name);
      }
    } catch (thrown) {
      if (thrown instanceof CorruptData) yield* this.complain(name, { kind: "corrupt", fault: thrown.fault });
      else yield* this.complain(name, { kind: "system", error: asSystemError(thrown) });
    }
    if (input) yield* ctx.close(input);
  }

  private *inspect(name: string): Task<Problem | undefined> {
    const { force, keep } = this.options;
    const isCareful = this.replacesFiles && !force;
    const { kind, links } = yield* this.ctx.fs.stat(name, !isCareful);
    if (kind === "directory" || kind === "symlink") return { kind };
    if (this.replacesFiles && kind !== "file") return { kind: "irregular" };
    return isCareful && !keep && links > 1 ? { kind: "linked", others: links - 1 } : undefined;
  }

  private *replace(input: Input): Task<void> {
    const { ctx, options } = this;
    const stat = yield* input.stat();
    const target = yield* this.targetOf(input);
    if (!target) return;
    const { path, mtime = stat.mtime } = target;
    const old = yield* ctx.fs.find(path, false);
    if (old?.kind === "device") return yield* this.code(input, yield* ctx.openOutput(path));
    if (old && (!options.force || isSameFile(old, stat)))
      return yield* this.complain(input.name, { kind: "exists", target: path });
    if (old?.kind === "directory") throw new SystemError("EISDIR");
    yield* replaceFile(ctx, path, (output) => this.code(input, output));
    if (input === ctx.stdin) return;
    yield* ctx.fs.update(path, { mode: stat.mode, atime: stat.atime, mtime });
    if (!options.keep) yield* ctx.fs.unlink(input.name);
    yield* this.report(input.name, path);
  }
}
