import { BLOCK, Failure, quoteInStyle, type Task } from "@sandshell/bashkit-base";
import type { Context, Environment, OpenFile, Process } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";

export interface RunnerSettings {
  /** Zero for as many as possible. */
  readonly parallelism: number;
  readonly slotVariable: string | undefined;
  readonly verbose: boolean | undefined;
  readonly stdin: OpenFile | undefined;
}

interface Job {
  readonly name: string;
  readonly child: Process;
}

const SOME_FAILED = 123;
const GAVE_UP = 124;
const KILLED = 125;

/** Runs xargs's commands, each in the lowest slot that is free. */
export class Runner {
  hasRun = false;
  private readonly slots: (Job | undefined)[] = [];
  private running = 0;
  private readonly capacity: number;

  constructor(
    private readonly ctx: Context,
    private readonly settings: RunnerSettings,
  ) {
    // The commands need room for processes of their own.
    const most = Math.ceil(ctx.machine.limits.maxProcesses / 4);
    this.capacity = Math.min(settings.parallelism || most, most);
  }

  *start(argv: readonly string[]): Task<void> {
    const { ctx, slots } = this;
    const { verbose, stdin } = this.settings;
    const name = argv[0]!;
    yield* this.waitUntilAtMost(this.capacity - 1);
    if (verbose) yield* ctx.writeError(`${argv.map((word) => quoteInStyle(word, "shell-escape")).join(" ")}\n`);
    const slot = slots.includes(undefined) ? slots.indexOf(undefined) : slots.length;
    try {
      const child = yield* ctx.spawn(argv, { stdin, env: this.environmentFor(slot) });
      child.atExit = () => ctx.process.wake();
      slots[slot] = { name, child };
    } catch (thrown) {
      const { code, message } = asSystemError(thrown);
      throw new Failure(`${name}: ${message}`, code === "ENOENT" ? 127 : 126);
    }
    this.running++;
    this.hasRun = true;
  }

  /** Throws a `Failure` on learning of a command whose end means that no more may start. */
  *waitUntilAtMost(count: number): Task<void> {
    for (this.collect(); this.running > count; this.collect()) yield BLOCK;
  }

  /** Waits for what still runs after a failure, whatever becomes of it. */
  *drain(): Task<void> {
    for (const job of this.slots) if (job) yield* this.ctx.process.waitFor(job.child);
  }

  private collect(): void {
    this.slots.forEach((job, slot) => {
      if (job?.child.status === undefined) return;
      const { status, killedBy } = job.child;
      this.slots[slot] = undefined;
      this.running--;
      if (killedBy) throw new Failure(`${job.name}: terminated by signal ${killedBy}`, KILLED);
      if (status === 255) throw new Failure(`${job.name}: exited with status 255; aborting`, GAVE_UP);
      if (status !== 0) this.ctx.status = SOME_FAILED;
    });
  }

  private environmentFor(slot: number): Environment {
    const { slotVariable } = this.settings;
    return slotVariable === undefined ? this.ctx.env : new Map(this.ctx.env).set(slotVariable, `${slot}`);
  }
}
