import { Quota, Stop } from "@sandshell/bashkit-base";
import { CEILING } from "./ceiling.ts";
import type { Limits } from "./limits.ts";

const STEPS_PER_SLICE = 4000;
const STEPS_PER_MILLISECOND = 10_000;
const LEAST_TEXT_LIMIT = 2 ** 23;
/** Plain code may go without a pause for one slice for each this many bytes of `longestText`. */
const TEXT_PER_OVERRUN = 2 ** 15;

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
  /** The most bytes in one word, variable or line. */
  readonly longestText: number;
  deadline: number;
  /** The real time at the last look. */
  checkedAt: number;
  private frozenFor = 0;
  private overruns = 0;

  constructor(
    readonly limits: Limits,
    private readonly timeoutMs: number,
  ) {
    this.memory = new Quota(limits.maxMemory, "the working memory", CEILING);
    this.longestText = Math.max(limits.maxMemory / 8, LEAST_TEXT_LIMIT);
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
    this.overruns = 0;
  }

  /** The slice is over, and stays so until a task pauses. Plain code cannot, so the deadline is checked for it here. */
  overrun(): true {
    const steps = -this.fuel;
    if (steps < STEPS_PER_SLICE) return true;
    this.fuel = 0;
    this.checkDeadline(steps);
    if (++this.overruns * TEXT_PER_OVERRUN <= this.longestText) return true;
    throw new Stop("limit", "one operation is too large to do without a pause; maxMemory raises the limit");
  }

  checkDeadline(steps = STEPS_PER_SLICE): void {
    const now = performance.now();
    // Some edge runtimes freeze the clock while code runs. There, steps stand in for time.
    this.frozenFor = now === this.checkedAt ? this.frozenFor + steps / STEPS_PER_MILLISECOND : 0;
    this.checkedAt = now;
    if (now + this.frozenFor < this.deadline) return;
    throw new Stop("deadline", `timed out after ${this.timeoutMs} ms; timeoutMs raises the limit`);
  }

  checkText(length: number): void {
    if (length <= this.longestText) return;
    throw new Stop("limit", `one value or line would pass the limit of ${this.longestText} bytes; maxMemory raises it`);
  }

  exceeded(limit: CountedLimit): Stop {
    return new Stop("limit", `more than ${this.limits[limit]} ${COUNTED[limit]}; ${limit} raises the limit`);
  }
}
