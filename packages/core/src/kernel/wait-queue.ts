import { BLOCK, type Wait } from "@sandshell/bashkit-base";
import type { Process } from "./process.ts";

/** Processes that wait for one thing. They may wake early, so always `while (!ready) yield queue.join(process)`. */
export class WaitQueue {
  /** How often the thing has happened, for a waiter whose look at it can itself be interrupted. */
  occurrences = 0;
  private waiting: Process[] | undefined = undefined;

  get isEmpty(): boolean {
    return this.waiting === undefined;
  }

  join(process: Process): Wait {
    if (!this.waiting) this.waiting = [process];
    else if (!this.waiting.includes(process)) this.waiting.push(process);
    return BLOCK;
  }

  wakeAll(): void {
    const { waiting } = this;
    this.occurrences++;
    if (!waiting) return;
    this.waiting = undefined;
    for (const process of waiting) process.wake();
  }
}
