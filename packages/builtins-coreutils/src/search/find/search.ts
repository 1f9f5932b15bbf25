import { Failure, quoteValue, type RegexSyntax, type Task } from "@sandshell/bashkit-base";
import type { Context, Output, Visitor } from "@sandshell/bashkit-core";
import { asSystemError, type Stat } from "@sandshell/bashkit-vfs";

/** One run of find: the words yet to be read, and what its options and actions have set. */
export class Search {
  follow: NonNullable<Visitor["follow"]> = "none";
  minDepth = 0;
  maxDepth = Number.POSITIVE_INFINITY;
  contentsFirst = false;
  staysOnDevice = false;
  ignoresVanished = false;
  startsFrom: string | undefined = undefined;
  regexSyntax: RegexSyntax = "emacs";
  /** The moment that ages are measured from. */
  now: number;
  /** The primaries in the expression. */
  readonly used = new Set<string>();
  /** Set by `-prune`, for the file at hand. */
  isPruned = false;
  /** What is left to do at the end, such as the last run of `-exec ... +`. */
  readonly finishers: (() => Task<unknown>)[] = [];
  private at = 0;
  private readonly outputs = new Map<string, Output>();

  constructor(
    readonly ctx: Context,
    private readonly words: readonly string[],
  ) {
    this.now = ctx.machine.clock.now();
  }

  peek(offset = 0): string | undefined {
    return this.words[this.at + offset];
  }

  take(): string | undefined {
    return this.words[this.at++];
  }

  argument(primary: string): string {
    const word = this.take();
    if (word === undefined) throw new Failure(`missing argument to \`${primary}'`);
    return word;
  }

  /** The file that a primary such as `-newer` compares with. */
  *reference(path: string): Task<Stat> {
    const { ctx } = this;
    const behind = this.follow === "none" ? undefined : yield* ctx.fs.find(path);
    return behind ?? (yield* ctx.require(ctx.fs.lstat(path), () => quoteValue(path)));
  }

  /** Actions that name the same file share it. */
  *output(path: string): Task<Output> {
    const { ctx, outputs } = this;
    if (path === "/dev/stdout") return ctx.stdout;
    const output = outputs.get(path) ?? (yield* ctx.require(ctx.openOutput(path), () => quoteValue(path)));
    outputs.set(path, output);
    return output;
  }

  /** So that a command which find starts sees all that has been written. */
  *flush(): Task<void> {
    for (const output of this.outputs.values()) yield* output.flush();
  }

  report(path: string, thrown: unknown): Task<void> {
    return this.ctx.fail(`${quoteValue(path)}: ${asSystemError(thrown).message}`);
  }
}
