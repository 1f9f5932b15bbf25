import { Failure, isReady, ready, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";

export const UNREADABLE_INPUT = 2;
export const IO_TROUBLE = 4;

const NOT_AT_END = ready(false);

/** The lines of some files, as one stream. */
export class Feed {
  lineNumber = 0;
  /** Where the last line came from. */
  name = "-";
  /** Whether the last line had its separator. */
  terminated = true;
  private input: Input | undefined = undefined;
  private opened = 0;

  constructor(
    private readonly ctx: Context,
    private readonly names: readonly string[],
    private readonly separator: string,
    private readonly isInPlace: boolean,
  ) {}

  /** Undefined at the end. */
  next(): Task<string | undefined> {
    const { input } = this;
    if (!input?.isBuffering) return this.nextSlowly(undefined);
    const line = input.readLine(this.separator);
    if (!isReady(line)) return this.nextSlowly(line);
    this.count(input);
    return line;
  }

  /** Takes the whole lines that are at hand, without counting them. */
  takeLines(): string {
    return this.input?.takeLines(this.separator) ?? "";
  }

  putBack(lines: string): void {
    this.input!.unread(lines);
  }

  /** Looks ahead, through any files that are empty or missing. */
  atEnd(): Task<boolean> {
    return this.input?.isBuffering ? NOT_AT_END : this.lookAhead();
  }

  private count(input: Input): void {
    this.lineNumber++;
    this.name = input.name;
    this.terminated = input.terminated;
  }

  private *nextSlowly(begun: Task<string | undefined> | undefined): Task<string | undefined> {
    if (!begun && (yield* this.lookAhead())) return undefined;
    const line = yield* begun ?? this.input!.readLine(this.separator);
    this.count(this.input!);
    return line;
  }

  private *lookAhead(): Task<boolean> {
    while (!(this.input && (yield* this.refill(this.input)))) {
      if (this.input) yield* this.ctx.close(this.input);
      this.input = undefined;
      if (this.opened === this.names.length) return true;
      const name = this.names[this.opened++]!;
      // To skip a file that is being replaced would be to empty it.
      this.input = yield* this.isInPlace
        ? vital(this.ctx.openInput(name), `can't read ${name}`)
        : openOrReport(this.ctx, name);
    }
    return false;
  }

  private *refill(input: Input): Task<boolean> {
    try {
      input.unread(yield* input.read());
      return input.isBuffering;
    } catch (thrown) {
      const name = input.name === "-" ? "stdin" : input.name;
      throw new Failure(`read error on ${name}: ${asSystemError(thrown).message}`, IO_TROUBLE);
    }
  }
}

function* openOrReport(ctx: Context, name: string): Task<Input | undefined> {
  try {
    return yield* ctx.openInput(name);
  } catch (thrown) {
    yield* reportUnreadable(ctx, name, thrown);
    return undefined;
  }
}

export function reportUnreadable(ctx: Context, name: string, thrown: unknown): Task<void> {
  ctx.status = UNREADABLE_INPUT;
  return ctx.warn(`can't read ${name}: ${asSystemError(thrown).message}`);
}

/** Runs system calls whose failure ends sed, with "what: reason". */
export function* vital<T>(task: Task<T>, what: string): Task<T> {
  try {
    return yield* task;
  } catch (thrown) {
    throw new Failure(`${what}: ${asSystemError(thrown).message}`, IO_TROUBLE);
  }
}
