import { Quota, Stop } from "@sandshell/bashkit-base";
import type { Limits } from "./limits.ts";

/** About a millisecond of work. */
const STEPS_PER_SLICE = 10_000;
/** Between looks at the clock, for plain code that runs on past the end of its slice. */
const STEPS_PER_CHECK = 2000;

type CountedLimit = "maxCommands" | "maxLoopIterations" | "maxCallDepth" | "maxProcesses";

const COUNTED: Readonly<Record<CountedLimit, string>> = {
  maxCommands: "commands",
  maxLoopIterations: "turns of a loop",
  maxCallDepth: "nested calls",
  maxProcesses: "processes at once",
};

/** What one call may still spend. Every process of the call draws on it. */
export class Budget {
  /** Steps left until the next look at the clock. */
  fuel = STEPS_PER_SLICE;
  commands = 0;
  readonly memory: Quota;
  readonly deadline: number;
  /** The real time at the last look. */
  checkedAt: number;
  private checksWhileFrozen = 0;

  constructor(
    readonly limits: Limits,
    private readonly timeoutMs: number,
  ) {
    this.memory = new Quota(limits.maxMemory, "the working memory");
    this.checkedAt = performance.now();
    this.deadline = this.checkedAt + timeoutMs;
  }

  startSlice(): void {
    this.fuel = STEPS_PER_SLICE;
  }

  /** The fuel has run out. Always true, which tells a task to pause. */
  refuel(): true {
    this.fuel = STEPS_PER_CHECK;
    this.checkDeadline();
    return true;
  }

  checkDeadline(): void {
    const now = performance.now();
    // Some edge runtimes freeze the clock while code runs. There, steps stand in for time.
    this.checksWhileFrozen = now === this.checkedAt ? this.checksWhileFrozen + 1 : 0;
    this.checkedAt = now;
    if (now + this.checksWhileFrozen < this.deadline) return;
    throw new Stop("deadline", `timed out after ${this.timeoutMs} ms; timeoutMs raises the limit`);
  }

  exceeded(limit: CountedLimit): Stop {
    return new Stop("limit", `more than ${this.limits[limit]} ${COUNTED[limit]}; ${limit} raises the limit`);
  }
}
