import { Stop } from "@sandshell/bashkit-base";
import type { Kernel } from "./kernel.ts";
import type { Process } from "./process.ts";
import { Killed } from "./signals.ts";

/** How often a process that is being stopped may wait in a `finally` block before it is dropped. */
const MAX_CLEANUP_WAITS = 100;

/** Runs a call's processes in turn, each until it blocks or has used its slice, so the order is repeatable. */
export class Scheduler {
  /** Promises of the host's that some process is waiting for. */
  awaiting = 0;
  /** A process that waits for a promise while all others hold still. */
  holder: Process | undefined = undefined;
  /** Set by a driver that can wait for promises: called when one has settled, or the call was stopped from outside. */
  onWake: (() => void) | undefined = undefined;
  private readonly queue: Process[] = [];
  private current: Process | undefined = undefined;

  constructor(private readonly kernel: Kernel) {}

  get hasWork(): boolean {
    return this.queue.length > 0 && !this.holder;
  }

  wake(process: Process): void {
    const { state } = process.thread;
    if (state === "blocked" || state === "new") this.enqueue(process);
  }

  /** Throws `thrown` inside a process, wherever it is waiting. */
  interrupt(process: Process, thrown: unknown): void {
    if (process === this.current) throw thrown;
    process.thread.resumeThrowing(thrown);
    if (process.thread.state === "awaiting") this.endAwait(process);
    else this.wake(process);
  }

  /** Runs processes until none can run or one slice of steps is used up. Returns whether it was. */
  runSlice(): boolean {
    const { budget } = this.kernel;
    budget.startSlice();
    while (this.hasWork) {
      const process = this.queue.shift()!;
      if (process.stopped) process.thread.state = "blocked";
      else if (this.resume(process) || process.step()) return true;
    }
    return false;
  }

  /** Ends a process now. Its `finally` blocks run, as far as they can without waiting. */
  unwind(process: Process, stop: Stop): void {
    if (process.thread.state === "awaiting") this.endAwait(process);
    for (let waits = 0; waits < MAX_CLEANUP_WAITS; waits++) {
      this.kernel.budget.startSlice();
      process.thread.resumeThrowing(stop);
      try {
        const wait = process.thread.run();
        if (typeof wait === "number") break;
        if (wait.kind === "host") wait.promise.catch(() => {});
      } catch {
        break;
      }
    }
    this.kernel.reap(process, 125);
  }

  private enqueue(process: Process): void {
    process.thread.state = "runnable";
    this.queue.push(process);
  }

  /** Returns whether the process paused. */
  private resume(process: Process): boolean {
    let wait: ReturnType<Process["thread"]["run"]>;
    this.current = process;
    try {
      wait = process.thread.run();
    } catch (thrown) {
      if (!(thrown instanceof Killed)) throw thrown;
      process.killedBy = thrown.signal;
      wait = 128 + thrown.signal;
    } finally {
      this.current = undefined;
    }
    if (typeof wait === "number") this.kernel.reap(process, wait);
    else if (wait.kind === "block") process.thread.state = "blocked";
    else if (wait.kind === "host") this.await(process, wait.promise, wait.alone);
    else this.enqueue(process);
    return typeof wait !== "number" && wait.kind === "pause";
  }

  private await(process: Process, promise: Promise<unknown>, alone: boolean): void {
    const { thread } = process;
    const { turn } = thread;
    const settle = (deliver: () => void): void => {
      if (thread.turn !== turn || thread.state !== "awaiting") return;
      deliver();
      this.endAwait(process);
      this.onWake?.();
    };
    promise.then(
      (value) => settle(() => thread.resumeWith(value)),
      (error) => settle(() => thread.resumeThrowing(error)),
    );
    if (!this.onWake) throw new Stop("limit", "executeSync() cannot wait for a promise of the host's; use execute()");
    thread.state = "awaiting";
    this.awaiting++;
    if (alone) this.holder = process;
  }

  private endAwait(process: Process): void {
    this.awaiting--;
    process.thread.state = "runnable";
    if (this.holder === process) {
      this.holder = undefined;
      this.queue.unshift(process);
    } else this.queue.push(process);
  }
}
