import type { Task, Wait } from "@sandshell/bashkit-base";

/** A stack of tasks, and what to resume the top one with. */
export class Thread {
  state: "new" | "runnable" | "blocked" | "awaiting" | "ended" = "new";
  /** Counts resumptions, so that a promise can tell that its waiter has moved on. */
  turn = 0;
  private readonly frames: Task<unknown>[] = [];
  private input: unknown = undefined;
  private inputIsThrown = false;

  push(task: Task<unknown>): void {
    this.frames.push(task);
  }

  resumeWith(value: unknown): void {
    this.input = value;
  }

  resumeThrowing(thrown: unknown): void {
    this.input = thrown;
    this.inputIsThrown = true;
  }

  /** Runs until the thread must wait, or returns its result, or throws what it threw. */
  run(): Exclude<Wait, { kind: "call" }> | number {
    const { frames } = this;
    this.turn++;
    for (;;) {
      const { input, inputIsThrown } = this;
      this.input = undefined;
      this.inputIsThrown = false;
      const top = frames.at(-1);
      if (inputIsThrown && !top?.throw) {
        if (!frames.pop()) throw input;
        this.resumeThrowing(input);
        continue;
      }
      if (!top) return input as number;
      try {
        const step = inputIsThrown ? top.throw!(input) : top.next(input);
        if (step.done) {
          frames.pop();
          this.input = step.value;
        } else if (step.value.kind === "call") frames.push(step.value.task);
        else return step.value;
      } catch (thrown) {
        frames.pop();
        this.resumeThrowing(thrown);
      }
    }
  }
}
