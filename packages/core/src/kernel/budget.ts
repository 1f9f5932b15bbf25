import { Quota, Stop } from "@sandshell/bashkit-base";
import type { Limits } from "./limits.ts";

const STEPS_PER_SLICE = 4000;
const STEPS_PER_MILLISECOND = 10_000;

type CountedLimit = "maxCommands" | "maxLoopIterations" | "maxCallDepth" | "maxProcesses";

const COUNTED: Readonly<Record<CountedLimit, string>> = {
  maxCommands: "commands",
  maxLoopIterations: "turns of a loop",
  maxCallDepth: "nested calls",
  maxProcesses: "processes at once",
};

/** What one call may still spend. Every process of the call draws on it. */
export class Budget {
  /** Steps left in the slice. */
  fuel = STEPS_PER_SLICE;
  commands = 0;
  readonly memory: Quota;
  deadline: number;
  /** The real time at the last look. */
  checkedAt: number;
  private frozenFor = 0;

  constructor(
    readonly limits: Limits,
    private readonly timeoutMs: number,
  ) {
    this.memory = new Quota(limits.maxMemory, "the working memory");
    this.checkedAt = performance.now();
    this.deadline = this.checkedAt + timeoutMs;
  }

  /** An interactive shell has no deadline while it waits for a line. */
  suspend(): void {
    this.deadline = Number.POSITIVE_INFINITY;
  }

  renew(): void {
    this.deadline = performance.now() + this.timeoutMs;
    this.commands = 0;
  }

  startSlice(): void {
    this.fuel = STEPS_PER_SLICE;
  }

  /** The slice is over, and stays so until a task pauses. Plain code cannot, so the deadline is checked for it here. */
  overrun(): true {
    if (this.fuel <= -STEPS_PER_SLICE) {
      this.fuel = 0;
      this.checkDeadline();
    }
    return true;
  }

  checkDeadline(): void {
    const now = performance.now();
    // Some edge runtimes freeze the clock while code runs. There, steps stand in for time.
    this.frozenFor = now === this.checkedAt ? this.frozenFor + STEPS_PER_SLICE / STEPS_PER_MILLISECOND : 0;
    this.checkedAt = now;
    if (now + this.frozenFor < this.deadline) return;
    throw new Stop("deadline", `timed out after ${this.timeoutMs} ms; timeoutMs raises the limit`);
  }

  exceeded(limit: CountedLimit): Stop {
    return new Stop("limit", `more than ${this.limits[limit]} ${COUNTED[limit]}; ${limit} raises the limit`);
  }
}
