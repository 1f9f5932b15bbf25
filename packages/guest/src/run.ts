import { awaited, Failure, later, PAUSE, type Task } from "@sandshell/bashkit-base";
import { type Context, type Process, REAL_CLOCK } from "@sandshell/bashkit-core";
import { SystemError } from "@sandshell/bashkit-vfs";
import { type ExternalFunctions, HostFunctions } from "./functions.ts";
import { Thread } from "./node/thread.ts";
import type { CallTable, Reply } from "./protocol.ts";
import { systemCalls } from "./system-calls.ts";

export interface GuestOptions<Input> {
  /** The module that calls `serve`, as a file: `new URL("./worker.js", import.meta.url)`. */
  readonly entry: URL;
  /** Becomes `guest.input`. It is copied, as by `structuredClone`. */
  readonly input: Input;
  /** These and the session's tools become `guest.functions`. */
  readonly externalFunctions?: ExternalFunctions;
  /** More calls, for this runtime alone, which join `guest.system`. They can use `ctx.process.descriptors`. */
  readonly calls?: CallTable;
  /** The calls that fail with EINTR, rather than block, once the process has caught a signal. */
  readonly interruptible?: readonly string[];
}

/** What a thread costs before its engine has any memory, which also bounds how many a call can have. */
const THREAD_BYTES = 8 * 2 ** 20;
const CALL_STEPS = 100;
const CANNOT_RUN = 126;

/**
 * Runs a guest in a worker thread, serving its calls, and gives its exit status. When the call is stopped or the process
 * is killed, so is the thread, wherever it is. Where that cannot be promised, this fails with status 126 and says why.
 *
 * A write to a closed pipe kills the process, unless `ctx.process.dispose(Signal.PIPE, "ignore")` came first.
 *
 * ```ts
 * run: (ctx, { operands }) => runGuest(ctx, { entry: new URL("./worker.js", import.meta.url), input: operands })
 * ```
 */
export function* runGuest<Input>(ctx: Context, options: GuestOptions<Input>): Task<number> {
  const { process, machine, meter } = ctx;
  if (!process.kernel.scheduler.onWake)
    throw new Failure("cannot run under executeSync(), which could not stop it in time; use execute()", CANNOT_RUN);
  if (!Thread.isAvailable())
    throw new Failure("cannot run here: stopping it in time takes Node's worker threads", CANNOT_RUN);
  const functions = new HostFunctions(ctx, options.externalFunctions);
  const calls: CallTable = { ...systemCalls(ctx), callFunction: functions.call.bind(functions), ...options.calls };
  const clock = machine.clock === REAL_CLOCK ? "real" : machine.clock.advance ? "virtual" : "custom";
  yield* ctx.stdout.flush();
  meter.hold(THREAD_BYTES);
  const thread = Thread.take(options.entry, machine.limits.maxMemory);
  let isReusable = false;
  try {
    thread.start({ input: options.input, env: [...ctx.env], functions: functions.names, clock });
    for (;;) {
      const event = yield* awaited(thread.next());
      if (event.kind === "end") {
        isReusable = event.isReusable;
        return event.status;
      }
      if (event.kind === "crash") throw explainCrash(ctx, event.error);
      const call = later(() => calls[event.name]!(...(event.args as never[])));
      thread.reply(yield* answer(options.interruptible?.includes(event.name) ? untilSignal(process, call) : call));
      if (meter.step(CALL_STEPS)) yield PAUSE;
    }
  } finally {
    if (isReusable) thread.rest();
    else thread.stop();
    meter.release(THREAD_BYTES);
  }
}

function* answer(call: Task<unknown>): Task<Reply> {
  try {
    return { value: yield* call };
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown;
    return { message: thrown.message, code: thrown instanceof SystemError ? thrown.code : undefined };
  }
}

function* untilSignal<T>({ pendingSignals }: Process, task: Task<T>): Task<T> {
  let step = task.next();
  while (!step.done) {
    let input: unknown;
    try {
      if (step.value.kind === "block" && pendingSignals.length > 0) throw new SystemError("EINTR");
      input = yield step.value;
    } catch (thrown) {
      step = task.throw!(thrown);
      continue;
    }
    step = task.next(input);
  }
  return step.value;
}

function explainCrash({ machine, process }: Context, error: unknown): Failure {
  if (Object(error).code === "ERR_WORKER_OUT_OF_MEMORY") process.budget.memory.admit(Number.POSITIVE_INFINITY);
  machine.report(error);
  return new Failure("internal error; the onError option receives its cause", 125);
}
