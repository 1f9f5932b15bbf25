import { runAsync, runSync } from "../kernel/drivers.ts";
import type { Extension } from "../kit/builtin.ts";
import { CANCELLED, Call } from "./call.ts";
import type { BashOptions, ExecuteOptions } from "./options.ts";
import type { ExecResult } from "./result.ts";
import { Session } from "./session.ts";
import { BASH_RULES, EXECUTE_RULES, validate } from "./validate.ts";

const NO_OPTIONS = {};

/**
 * A sandboxed shell. Its variables, functions, folder and files last from one call to the next.
 *
 * ```ts
 * const bash = new Bash({ files: { "names.txt": "Zoë\n" } });
 * const { stdout } = await bash.execute('read -r name < names.txt; echo "hello $name"');
 * ```
 */
export class Bash {
  /** The commands that every instance of this class has, before its own `extensions`. */
  protected static readonly extensions: readonly Extension[] = [];

  private readonly session: Session;
  private running: Call | undefined = undefined;
  /** Settles when the last call that was asked for has ended. */
  private lastCall: Promise<unknown> | undefined = undefined;

  /** Throws a TypeError, naming it, for an option that is unknown or invalid. */
  constructor(options: BashOptions = NO_OPTIONS) {
    validate(options, BASH_RULES);
    this.session = new Session(options, new.target.extensions);
  }

  /** Runs a script, after any earlier calls. Nothing that a script does makes it reject, or holds up the event loop. */
  async execute(script: string | Uint8Array, options: ExecuteOptions = NO_OPTIONS): Promise<ExecResult> {
    check(script, options);
    const result = this.lastCall ? this.lastCall.then(() => this.start(script, options)) : this.start(script, options);
    if (!(result instanceof Promise)) return result;
    const ended = result.finally(() => {
      if (this.lastCall === ended) this.lastCall = undefined;
    });
    this.lastCall = ended;
    return ended;
  }

  /** Runs a script, blocking until it ends. It stops with an error if it meets a promise of the host's. */
  executeSync(script: string | Uint8Array, options: ExecuteOptions = NO_OPTIONS): ExecResult {
    check(script, options);
    if (this.lastCall) throw new Error("executeSync() cannot wait for the call that is running on this session");
    const call = this.begin(script, options);
    try {
      runSync(call.kernel);
    } finally {
      this.running = undefined;
    }
    return call.result();
  }

  private begin(script: string | Uint8Array, options: ExecuteOptions): Call {
    if (this.running) throw new Error("a session cannot be called from one of its own callbacks");
    this.running = new Call(this.session, script, options);
    if (options.signal?.aborted) this.running.kernel.halt(CANCELLED);
    return this.running;
  }

  private start(script: string | Uint8Array, options: ExecuteOptions): ExecResult | Promise<ExecResult> {
    const call = this.begin(script, options);
    const rest = runAsync(call.kernel);
    if (rest) return this.finish(call, rest, options.signal);
    this.running = undefined;
    return call.result();
  }

  private async finish(call: Call, rest: Promise<void>, signal: AbortSignal | undefined): Promise<ExecResult> {
    const cancel = (): void => call.kernel.halt(CANCELLED);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    try {
      await rest;
    } finally {
      signal?.removeEventListener("abort", cancel);
      this.running = undefined;
    }
    return call.result();
  }
}

function check(script: unknown, options: ExecuteOptions): void {
  if (typeof script !== "string" && !(script instanceof Uint8Array))
    throw new TypeError(`the script must be a string, not ${typeof script}`);
  if (options !== NO_OPTIONS) validate(options, EXECUTE_RULES);
}
