import { BLOCK, Failure, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { type Context, type Input, PipeEnd, RegularFile, Signal } from "@sandshell/bashkit-core";
import { asSystemError, isSameFile } from "@sandshell/bashkit-vfs";
import type { Headers } from "../ends.ts";
import { describeTrouble, displayName } from "../lines.ts";

export interface FollowRules {
  /** Move on to a new file that takes the name, as when a log is rotated. */
  readonly byName: boolean;
  readonly retry: boolean;
  /** Zero for none. */
  readonly pid: number;
}

interface Watch {
  readonly name: string;
  /** Undefined while there is no such file. */
  input: Input | undefined;
}

/** `tail -f`. It sleeps until a file changes, so a call can tell when nothing will ever wake it. */
export class Follower {
  private readonly watches = new Set<Watch>();

  constructor(
    private readonly ctx: Context,
    private readonly headers: Headers,
    private readonly rules: FollowRules,
  ) {}

  *run(names: readonly string[], show: (input: Input) => Task<void>): Task<void> {
    const { ctx, rules } = this;
    if (rules.byName && names.includes("-")) throw new Failure("cannot follow '-' by name");
    if (rules.retry && !rules.byName) yield* ctx.warn("warning: --retry only effective for the initial open");
    for (const name of names) yield* this.begin(name, show);
    // A pipe on standard input is not followed.
    if (this.watches.size === 0 && ctx.status === 0) return;
    const { fileChanges, processes } = ctx.process.kernel;
    const writer = processes.find(({ pid }) => pid === rules.pid);
    while (this.watches.size > 0) {
      const writerEnded = rules.pid !== 0 && (!writer || writer.status !== undefined);
      const seen = fileChanges.occurrences;
      for (const watch of this.watches) yield* this.catchUp(watch);
      yield* ctx.stdout.flush();
      if (writerEnded) return;
      this.endIfUnread();
      if (seen !== fileChanges.occurrences || writer?.status !== undefined || this.watches.size === 0) continue;
      fileChanges.join(ctx.process);
      writer?.ended.join(ctx.process);
      yield BLOCK;
    }
    throw new Failure("no files remaining");
  }

  private *begin(name: string, show: (input: Input) => Task<void>): Task<void> {
    const { ctx } = this;
    const input = yield* ctx.attempt(ctx.openInput(name), () => describeTrouble(name, "open"));
    if (!input) {
      if (this.rules.retry) this.watches.add({ name, input });
    } else if (!(yield* ctx.attempt(show(input), () => describeTrouble(name, "read")))) {
      yield* ctx.warn(`${quoteNameIfNeeded(name)}: cannot follow end of this type of file; giving up on this name`);
    } else if (name !== "-" || input.file instanceof RegularFile) this.watches.add({ name, input });
  }

  private *catchUp(watch: Watch): Task<void> {
    if (watch.input) yield* this.printNew(watch.input);
    if (watch.input && !this.rules.byName) return;
    yield* this.checkName(watch);
    if (!watch.input && !this.rules.retry) this.watches.delete(watch);
  }

  private *printNew(input: Input): Task<void> {
    const { ctx } = this;
    const { file } = input;
    if (file instanceof RegularFile && (yield* file.stat()).size < file.offset) {
      yield* ctx.warn(`${quoteNameIfNeeded(displayName(input.name))}: file truncated`);
      file.offset = 0;
    }
    while (file.hasInput) {
      const chunk = yield* input.read();
      if (chunk === "") break;
      yield* ctx.write(this.headers.before(input) + chunk);
    }
    if (file instanceof PipeEnd) file.pipe.changed.join(ctx.process);
  }

  /** Looks at what has the name now. */
  private *checkName(watch: Watch): Task<void> {
    const { ctx } = this;
    const { name, input: old } = watch;
    try {
      const stat = yield* ctx.fs.stat(name);
      if (stat.kind === "directory" || (old && isSameFile(stat, yield* old.stat()))) return;
      watch.input = yield* ctx.openInput(name);
      yield* ctx.warn(`${quoteName(name)} has ${old ? "been replaced" : "appeared"};  following new file`);
      yield* this.printNew(watch.input);
    } catch (thrown) {
      const { message } = asSystemError(thrown);
      const subject = this.rules.retry ? `${quoteName(name)} has become inaccessible` : quoteNameIfNeeded(name);
      if (old) yield* ctx.warn(`${subject}: ${message}`);
      watch.input = undefined;
    }
    if (old) yield* ctx.close(old);
  }

  /** `tail -f log | grep -m1 ready` ends with grep, although tail has nothing more to write. */
  private endIfUnread(): void {
    const { process, stdout } = this.ctx;
    if (!(stdout.file instanceof PipeEnd)) return;
    const { pipe } = stdout.file;
    pipe.changed.join(process);
    if (pipe.readers > 0) return;
    process.signal(Signal.PIPE);
    throw new Failure("write error: Broken pipe");
  }
}
