import { Failure, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { Dates } from "./dates.ts";
import { Files, type Source } from "./files.ts";
import { Exit, type Host } from "./imports.ts";
import { Instance } from "./instance.ts";
import { type Definitions, Library } from "./library.ts";
import { Outbox, type Sink } from "./outbox.ts";

export interface JqJob {
  /** jq's command line, without its name. */
  readonly args: readonly string[];
  /** More builtins, which win over jq's own. */
  readonly definitions?: Definitions;
  readonly stdin: string | Source;
  /** Gets the output in pieces, which may end in the middle of a line. */
  readonly stdout: Sink;
  readonly stderr: Sink;
}

/**
 * Runs jq to its exit status, with the files, variables, clock and meter of `ctx`.
 * Throws a `Failure` if a value or the filter is nested too deeply.
 */
export function* runJq(ctx: Context, job: JqJob): Task<number> {
  const instance = Instance.acquire(ctx);
  try {
    return yield* new Run(ctx, job, instance).toEnd();
  } finally {
    instance.release();
  }
}

/** A tick is one turn of a loop in jq's C, which takes about a tenth of a step. */
const TICKS_PER_STEP = 10;
const TICKS_PER_FILL = 50_000;
/** So that a long computation shows its results so far, and a stop does not lose them. */
const PAUSES_PER_FLUSH = 256;

/** One run of jq: what its imports act on. */
class Run implements Host {
  readonly files: Files;
  readonly dates: Dates;
  readonly library: Library;
  readonly environment: readonly string[];
  private readonly outbox: Outbox;
  private pauses = 0;
  /** Fuel that was taken away to bring a checkpoint forward. */
  private unburnt = 0;

  constructor(
    readonly ctx: Context,
    private readonly job: JqJob,
    private readonly instance: Instance,
  ) {
    const { memory } = instance;
    this.outbox = new Outbox(ctx.meter, job.stdout, job.stderr, job.args.includes("--unbuffered"));
    this.files = new Files(ctx, memory, job.stdin, this.outbox);
    this.dates = new Dates(ctx, memory, (steps) => {
      instance.fuel -= steps * TICKS_PER_STEP;
    });
    this.library = new Library(ctx.meter, instance.stock, job.definitions);
    this.environment = Array.from(ctx.env, ([name, value]) => `${name}=${value}\0`);
  }

  *toEnd(): Task<number> {
    let ending: Exit | Failure;
    try {
      this.instance.fuel = TICKS_PER_FILL;
      ending = new Exit(yield* this.instance.run(this, ["jq", ...this.job.args]));
    } catch (thrown) {
      if (!(thrown instanceof Exit || thrown instanceof Failure)) throw thrown;
      ending = thrown;
    }
    yield* this.outbox.flush();
    yield* this.files.closeAll();
    if (ending instanceof Failure) throw ending;
    return ending.status & 0xff;
  }

  /** Writing never waits, which keeps jq's printing out of Asyncify. What is due goes out at the next checkpoint. */
  write(descriptor: number, start: number, length: number): void {
    this.outbox.add(descriptor, this.instance.memory.bytes, start, length);
    if (this.outbox.isDue && this.instance.fuel > 0) {
      this.unburnt += this.instance.fuel;
      this.instance.fuel = 0;
    }
  }

  refuel(): Task<number> | number {
    const ticks = TICKS_PER_FILL - this.unburnt - this.instance.fuel;
    this.unburnt = 0;
    this.instance.fuel = TICKS_PER_FILL;
    const isSliceOver = this.ctx.meter.step(Math.ceil(ticks / TICKS_PER_STEP));
    return isSliceOver || this.outbox.isDue ? this.rest(isSliceOver) : 0;
  }

  private *rest(isSliceOver: boolean): Task<number> {
    yield* isSliceOver && ++this.pauses % PAUSES_PER_FLUSH === 0 ? this.outbox.flush() : this.outbox.sendDue();
    if (isSliceOver) yield PAUSE;
    return 0;
  }
}
