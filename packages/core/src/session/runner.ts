import { isCalledBy } from "../host/callbacks.ts";
import type { FileContents } from "../host/contents.ts";
import type { Broker } from "../host/execution.ts";
import { runAsync, runSync } from "../kernel/drivers.ts";
import { CANCELLED, Call } from "./call.ts";
import type { ExecuteOptions } from "./options.ts";
import type { ExecResult } from "./result.ts";
import type { Session } from "./session.ts";

/** Gives a session's calls their turns, and cancels them. */
export class Runner {
  running: Call | undefined = undefined;
  /** Set by `cancel()`, until `clearCancel()`. */
  cancelled = false;
  /** Settles when the last call that was asked for has ended. */
  private lastCall: Promise<unknown> | undefined = undefined;

  constructor(public session: Session) {}

  run(script: FileContents, options: ExecuteOptions, broker?: Broker): ExecResult | Promise<ExecResult> {
    if (this.running && (!this.lastCall || isCalledBy(this.running.kernel))) throw new Error(REENTERED);
    const result = this.lastCall
      ? this.lastCall.then(() => this.start(script, options, broker))
      : this.start(script, options, broker);
    if (!(result instanceof Promise)) return result;
    const ended = result.finally(() => {
      if (this.lastCall === ended) this.lastCall = undefined;
    });
    this.lastCall = ended;
    return ended;
  }

  runSync(script: FileContents, options: ExecuteOptions): ExecResult {
    this.requireIdle("executeSync");
    const call = this.begin(script, options);
    runSync(call.kernel);
    return this.end(call);
  }

  cancel(): void {
    this.cancelled = true;
    this.running?.kernel.halt(CANCELLED);
  }

  /** For what can only be done between calls. */
  requireIdle(method: string): void {
    if (this.running || this.lastCall)
      throw new Error(`${method}() cannot be used while a call is running on this session`);
  }

  private begin(script: FileContents, options: ExecuteOptions, broker?: Broker): Call {
    this.running = new Call(this.session, script, options, broker);
    if (this.cancelled || options.signal?.aborted) this.running.kernel.halt(CANCELLED);
    return this.running;
  }

  private end(call: Call): ExecResult {
    this.running = undefined;
    return call.result();
  }

  private start(script: FileContents, options: ExecuteOptions, broker?: Broker): ExecResult | Promise<ExecResult> {
    const call = this.begin(script, options, broker);
    const rest = runAsync(call.kernel);
    return rest ? this.finish(call, rest, options.signal) : this.end(call);
  }

  private async finish(call: Call, rest: Promise<void>, signal: AbortSignal | undefined): Promise<ExecResult> {
    const cancel = (): void => call.kernel.halt(CANCELLED);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    await rest;
    signal?.removeEventListener("abort", cancel);
    return this.end(call);
  }
}

const REENTERED = "a session cannot be called by its own host command or hook, since it is waiting for that";
