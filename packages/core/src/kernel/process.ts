import { BLOCK, DONE, type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import type { Budget } from "./budget.ts";
import type { Descriptors } from "./descriptors.ts";
import type { Kernel } from "./kernel.ts";
import type { OpenFile } from "./open-file.ts";
import { ProcessFiles } from "./process-files.ts";
import { defaultAction, Killed, Signal } from "./signals.ts";
import { Thread } from "./thread.ts";
import { WaitQueue } from "./wait-queue.ts";

export type Disposition = "ignore" | "catch";

/** A running program or subshell. It is also the meter for its own work, so its memory is freed when it ends. */
export class Process implements Meter {
  readonly budget: Budget;
  readonly files: ProcessFiles;
  readonly thread = new Thread();
  /** How many functions, subshells and programs it is nested in. */
  depth: number;
  /** The process group, which `timeout` and `kill -- -N` signal as a whole. */
  group: number;
  /** What it is running, as `ps` shows it. */
  argv: readonly string[];
  /** Set once it has ended. */
  status: number | undefined = undefined;
  killedBy: number | undefined = undefined;
  stopped = false;
  readonly ended = new WaitQueue();
  atExit: (() => void) | undefined = undefined;
  dispositions: Map<number, Disposition> | undefined = undefined;
  /** Caught signals that it has yet to handle. */
  readonly pendingSignals: number[] = [];
  private held = 0;
  /** The room made for short-lived values. It stays charged, since they live on for as long as the process waits. */
  private passing = 0;

  constructor(
    readonly kernel: Kernel,
    readonly pid: number,
    readonly descriptors: Descriptors,
    readonly parent?: Process,
  ) {
    this.budget = kernel.budget;
    this.files = new ProcessFiles(this);
    this.depth = parent ? parent.depth + 1 : 0;
    this.group = parent?.group ?? pid;
    this.argv = parent?.argv ?? ["bash"];
    if (!parent) return;
    this.files.cwd = parent.files.cwd;
    this.files.umask = parent.files.umask;
    // A child goes on ignoring what its parent ignores, but has none of its handlers.
    if (parent.dispositions)
      for (const [signal, how] of parent.dispositions) if (how === "ignore") this.dispose(signal, how);
  }

  step(count = 1): boolean {
    const { budget } = this;
    budget.fuel -= count;
    return budget.fuel <= 0 && budget.overrun();
  }

  admit(bytes: number): void {
    const growth = bytes - this.passing;
    if (!(growth > 0)) return;
    this.budget.memory.charge(growth);
    this.passing = bytes;
    // Whoever needs the room is about to fill it.
    this.budget.fuel -= growth >>> 8;
  }

  admitText(length: number): void {
    this.budget.checkText(length);
    this.admit(length);
  }

  /** What is held was often admitted first, so that room is used before any more. */
  hold(bytes: number): void {
    const reused = Math.max(Math.min(bytes, this.passing), 0);
    this.budget.memory.charge(bytes - reused);
    this.passing -= reused;
    this.held += bytes;
  }

  release(bytes: number): void {
    if (bytes !== 0) this.hold(-Math.min(bytes, this.held));
  }

  /** For a shell, between commands. */
  dropPassing(): void {
    if (this.passing !== 0) this.release(this.holdPassing());
  }

  /** For values that outlast the next command, as the words of an `eval` do. Returns what to release afterwards. */
  holdPassing(): number {
    const { passing } = this;
    this.held += passing;
    this.passing = 0;
    return passing;
  }

  /** All writing passes here, to be charged. */
  write(file: OpenFile, data: string): Task<void> {
    if (data === "") return DONE;
    return this.step(stepsFor(data.length)) ? this.writeAndPause(file, data) : file.write(this, data);
  }

  wake(): void {
    this.kernel.scheduler.wake(this);
  }

  /** Sets what a signal does; undefined restores the default. */
  dispose(signal: number, disposition: Disposition | undefined): void {
    this.dispositions ??= new Map();
    if (disposition) this.dispositions.set(signal, disposition);
    else this.dispositions.delete(signal);
  }

  /** Delivers a signal. A fatal one to the running process is thrown from here. */
  signal(signal: number): void {
    if (this.status !== undefined) return;
    const canBeHandled = signal !== Signal.KILL && signal !== Signal.STOP;
    const action = (canBeHandled && this.dispositions?.get(signal)) || defaultAction(signal);
    if (signal === Signal.CONT || action === "terminate") this.stopped = false;
    if (action === "stop") this.stopped = true;
    if (action === "catch" && !this.pendingSignals.includes(signal)) this.pendingSignals.push(signal);
    if (action === "terminate") this.kernel.scheduler.interrupt(this, new Killed(signal));
    else this.wake();
  }

  *waitFor(child: Process): Task<number> {
    while (child.status === undefined) yield child.ended.join(this);
    return child.status;
  }

  *sleep(milliseconds: number): Task<void> {
    let over = false;
    const timer = this.kernel.setTimer(this, milliseconds, () => {
      over = true;
      this.wake();
    });
    try {
      while (!over) yield BLOCK;
    } finally {
      this.kernel.timers.cancel(timer);
    }
  }

  /** The result of `task`, or undefined if it is still waiting when the time is up. */
  *within<T>(milliseconds: number, task: Task<T>): Task<T | undefined> {
    const timer = this.kernel.setTimer(this, milliseconds, () => this.kernel.scheduler.interrupt(this, timer));
    try {
      return yield* task;
    } catch (thrown) {
      if (thrown !== timer) throw thrown;
      return undefined;
    } finally {
      this.kernel.timers.cancel(timer);
    }
  }

  private *writeAndPause(file: OpenFile, data: string): Task<void> {
    yield* file.write(this, data);
    yield PAUSE;
  }
}
