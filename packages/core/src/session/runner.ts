import { isCalledBy } from "../host/callbacks.ts";
import type { FileContents } from "../host/contents.ts";
import type { Broker } from "../host/execution.ts";
import { runAsync, runSync } from "../kernel/drivers.ts";
import { Signal } from "../kernel/signals.ts";
import { CANCELLED, Call } from "./call.ts";
import { type Console, Dialogue } from "./interactive.ts";
import type { ExecuteOptions } from "./options.ts";
import type { ExecResult } from "./result.ts";
import type { Session } from "./session.ts";

type Partner = Broker | Dialogue;

/** Gives a session's calls their turns, and cancels them. */
export class Runner {
  running: Call | undefined = undefined;
  /** Set by `cancel()`, until `clearCancel()`. */
  cancelled = false;
  /** Settles when the last call that was asked for has ended. */
  private lastCall: Promise<unknown> | undefined = undefined;

  constructor(public session: Session) {}

  run(script: FileContents, options: ExecuteOptions, partner?: Partner): ExecResult | Promise<ExecResult> {
    if (this.running && (!this.lastCall || isCalledBy(this.running.kernel))) throw new Error(REENTERED);
    const result = this.lastCall
      ? this.lastCall.then(() => this.start(script, options, partner))
      : this.start(script, options, partner);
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

  /** Runs an interactive shell to its status. When the sandbox stops a line, the shell starts again. */
  async converse(console: Console): Promise<number> {
    const dialogue = new Dialogue(console);
    for (;;) {
      const { exitCode, error } = await this.run("", { stdout: console.write, stderr: console.write }, dialogue);
      if (error === undefined || this.cancelled || !dialogue.takeProgress()) return exitCode;
      dialogue.status = exitCode;
    }
  }

  interrupt(): void {
    const kernel = this.running?.kernel;
    // Not at once, since a callback of the running script may be asking.
    queueMicrotask(() => kernel?.signalForeground(Signal.INT));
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

  private begin(script: FileContents, options: ExecuteOptions, partner?: Partner): Call {
    this.running = new Call(this.session, script, options, partner);
    if (this.cancelled || options.signal?.aborted) this.running.kernel.halt(CANCELLED);
    return this.running;
  }

  private end(call: Call): ExecResult {
    this.running = undefined;
    return call.result();
  }

  private start(script: FileContents, options: ExecuteOptions, partner?: Partner): ExecResult | Promise<ExecResult> {
    const call = this.begin(script, options, partner);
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
