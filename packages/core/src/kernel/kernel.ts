import { Stop, type Task } from "@sandshell/bashkit-base";
import type { MountTree, Namespace } from "@sandshell/bashkit-vfs";
import { Budget } from "./budget.ts";
import { CEILING } from "./ceiling.ts";
import type { Descriptors } from "./descriptors.ts";
import { Locks } from "./locks.ts";
import type { Machine } from "./machine.ts";
import type { Pipe } from "./pipe.ts";
import { Process } from "./process.ts";
import { Scheduler } from "./scheduler.ts";
import { Signal } from "./signals.ts";
import { type Timer, Timers } from "./timers.ts";
import { WaitQueue } from "./wait-queue.ts";

const FIRST_PID = 100;
const PROCESS_BYTES = 2048;
const SPAWN_STEPS = 50;

/** The processes of one call, and all that they share. */
export class Kernel implements Namespace {
  readonly budget: Budget;
  readonly scheduler = new Scheduler(this);
  readonly timers = new Timers();
  /** Those alive, oldest first. */
  readonly processes: Process[] = [];
  readonly main: Process;
  /** Woken by any change to any file, for `tail -f`. */
  readonly fileChanges = new WaitQueue();
  /** Why the sandbox ended the call, if it did. */
  stop: Stop | undefined = undefined;
  /** Told of each background job that is hung up at the end. */
  onHangUp: ((process: Process) => void) | undefined = undefined;
  /** The `context` option of the call, for the host's own code. */
  hostContext: unknown = undefined;
  /** Jobs are not waited for, as when a terminal closes. */
  endsWithMain = false;
  private openFifos: Map<string, Pipe> | undefined = undefined;
  private fileLocks: Locks | undefined = undefined;
  private nextPid = FIRST_PID;

  constructor(
    readonly machine: Machine,
    descriptors: Descriptors,
    timeoutMs: number,
  ) {
    this.budget = new Budget(machine.limits, timeoutMs);
    this.main = new Process(this, this.nextPid++, descriptors);
    this.processes.push(this.main);
  }

  get locks(): Locks {
    this.fileLocks ??= new Locks();
    return this.fileLocks;
  }

  get mounts(): MountTree {
    return this.machine.mounts;
  }

  get fifos(): Map<string, Pipe> {
    this.openFifos ??= new Map();
    return this.openFifos;
  }

  stamp(): number {
    this.fileChanges.wakeAll();
    return this.machine.clock.now();
  }

  /** A child with its parent's descriptors, folder and umask. Adjust it, then `start` it. */
  fork(parent: Process): Process {
    const { limits } = this.budget;
    if (this.processes.length >= limits.maxProcesses) throw this.budget.exceeded("maxProcesses");
    if (parent.depth >= limits.maxCallDepth) throw this.budget.exceeded("maxCallDepth");
    parent.step(SPAWN_STEPS);
    const child = new Process(this, this.nextPid++, parent.descriptors.copy(), parent);
    this.processes.push(child);
    child.hold(PROCESS_BYTES);
    return child;
  }

  start(process: Process, body: Task<number>): Process {
    process.thread.push(body);
    process.wake();
    return process;
  }

  /** Frees all that an ended process had. */
  reap(process: Process, status: number): void {
    process.thread.state = "ended";
    process.status = status & 0xff;
    this.processes.splice(this.processes.lastIndexOf(process), 1);
    process.descriptors.closeAll();
    process.dropPassing();
    process.release(Number.POSITIVE_INFINITY);
    process.atExit?.();
    process.ended.wakeAll();
    if (process.parent?.dispositions?.has(Signal.CHLD)) process.parent.signal(Signal.CHLD);
  }

  setTimer(process: Process, milliseconds: number, fire: () => void): Timer {
    return this.timers.add({ due: this.timerTime() + milliseconds, process, fire });
  }

  /** Stops the call from outside, as soon as the driver next has a turn. */
  halt(stop: Stop): void {
    this.stop ??= stop;
    this.scheduler.onWake?.();
  }

  /** Signals the script and its foreground commands from outside, as a terminal does. */
  signalForeground(signal: number): void {
    for (const process of this.processes.toReversed()) if (process.group === this.main.group) process.signal(signal);
    this.scheduler.onWake?.();
  }

  /** Runs one slice. Returns the real time until which there is nothing to do, or undefined when the call is over. */
  advance(): number | undefined {
    const outer = CEILING.current;
    CEILING.current = this;
    try {
      const until = this.runOrUnwind();
      if (until === undefined) CEILING.forget(this);
      return until;
    } finally {
      CEILING.current = outer;
    }
  }

  private runOrUnwind(): number | undefined {
    try {
      if (!this.stop) return this.runOrWait();
    } catch (thrown) {
      this.stop ??= this.asStop(thrown);
    }
    while (this.processes.length > 0) this.scheduler.unwind(this.processes.at(-1)!, this.stop);
    return undefined;
  }

  private runOrWait(): number | undefined {
    const { scheduler, timers, budget } = this;
    const { clock } = this.machine;
    const paused = scheduler.runSlice();
    if (this.processes.length === 0) return undefined;
    // Virtual time passes for busy work too, or `timeout` could never end a loop.
    if (paused && timers.pending.length > 0) clock.advance?.(1);
    budget.checkDeadline();
    if (scheduler.holder) return budget.deadline;
    if (this.main.status !== undefined && (this.endsWithMain || this.main.killedBy === Signal.INT)) this.hangUp();
    if (timers.fireNext(this.timerTime()) || scheduler.hasWork || this.hangUpIdleJobs()) return 0;
    const next = timers.pending[0];
    if (!next && scheduler.awaiting === 0) {
      throw new Stop("limit", "deadlock: every process is waiting, and nothing is left that could wake one");
    }
    if (!next || !Number.isFinite(next.due)) return budget.deadline;
    if (!clock.advance) return Math.min(next.due, budget.deadline);
    // Virtual time stands still while the host works, so that its speed makes no difference.
    if (scheduler.awaiting > 0) return budget.deadline;
    clock.advance(next.due - clock.now());
    return 0;
  }

  /** Once the script has ended, a job that nothing can wake, or that is only a `sleep`, is not worth waiting for. */
  private hangUpIdleJobs(): boolean {
    if (this.main.status === undefined || this.scheduler.awaiting > 0) return false;
    const isOnlySleep = ({ process }: Timer): boolean =>
      process.argv[0] === "sleep" && process.parent?.status !== undefined;
    if (!this.timers.pending.every(isOnlySleep)) return false;
    for (const process of this.processes) if (process.parent?.status !== undefined) this.onHangUp?.(process);
    this.hangUp();
    return true;
  }

  private hangUp(): void {
    for (const process of this.processes)
      process.signal(process.dispositions?.has(Signal.HUP) ? Signal.KILL : Signal.HUP);
  }

  timerTime(): number {
    const { clock } = this.machine;
    return clock.advance ? clock.now() : performance.now();
  }

  private asStop(thrown: unknown): Stop {
    if (thrown instanceof Stop) return thrown;
    // V8 has limits of its own, on the depth of the stack and the size of a string, array or map.
    if (thrown instanceof RangeError) return new Stop("limit", "a value is too large, or nested too deeply");
    this.machine.report(thrown);
    return new Stop("limit", "internal error; the onError option receives its cause");
  }
}
