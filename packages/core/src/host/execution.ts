// Calls whose host commands the host answers as events, rather than through callbacks.

import { Failure, fromUnicode } from "@sandshell/bashkit-base";
import type { Kernel } from "../kernel/kernel.ts";
import type { Builtin } from "../kit/builtin.ts";
import type { ExecResult } from "../session/result.ts";
import { type BuiltinContext, type BuiltinResult, bufferedCommand } from "./buffered-command.ts";

/** The script is waiting for `resume` with this id. */
export interface HostCall extends Pick<BuiltinContext, "name" | "argv" | "env" | "cwd" | "stdin" | "stdinBytes"> {
  readonly type: "hostCall";
  readonly id: number;
}

export type ExecutionEvent = HostCall | { readonly type: "complete"; readonly result: ExecResult };

/** A call that `startExecution` has prepared. Its deadline runs on while it waits for the host. */
export interface Execution {
  /** Starts the call, the first time. Gives the next host call, or the result from then on. */
  nextEvent(): Promise<ExecutionEvent>;
  /** Answers a host call. Throws if none with that id is waiting. */
  resume(id: number, result: BuiltinResult): void;
}

export class Broker implements Execution {
  private readonly unseen: HostCall[] = [];
  private readonly waiting = new Map<number, (result: BuiltinResult) => void>();
  private readonly listeners: ((event: ExecutionEvent | Promise<ExecutionEvent>) => void)[] = [];
  private completion: Promise<ExecutionEvent> | undefined;
  private isComplete = false;
  private lastId = 0;

  constructor(private readonly start: (broker: Broker) => Promise<ExecResult>) {}

  async nextEvent(): Promise<ExecutionEvent> {
    this.completion ??= this.run();
    const call = this.unseen.shift();
    if (call) return this.waiting.has(call.id) ? call : this.nextEvent();
    return this.isComplete ? this.completion : new Promise((listener) => this.listeners.push(listener));
  }

  resume(id: number, result: BuiltinResult): void {
    const answer = this.waiting.get(id);
    if (!answer) throw new Error(`no host call with the id ${id} is waiting`);
    this.waiting.delete(id);
    answer(result);
  }

  /** The callback behind every name in `hostCalls`. */
  request({ name, argv, env, cwd, stdin, stdinBytes, signal }: BuiltinContext): Promise<BuiltinResult> {
    const call: HostCall = { type: "hostCall", id: ++this.lastId, name, argv, env, cwd, stdin, stdinBytes };
    signal.addEventListener("abort", () => this.waiting.delete(call.id));
    const listener = this.listeners.shift();
    if (listener) listener(call);
    else this.unseen.push(call);
    return new Promise((answer) => this.waiting.set(call.id, answer));
  }

  private async run(): Promise<ExecutionEvent> {
    try {
      return { type: "complete", result: await this.start(this) };
    } finally {
      this.isComplete = true;
      for (const listener of this.listeners.splice(0)) listener(this.completion!);
    }
  }
}

/** Which calls were begun by `startExecution`. */
export const BROKERS = new WeakMap<Kernel, Broker>();

/** The command for a name in `hostCalls`. */
export function hostCall(name: string): Builtin {
  const main: Builtin["main"] = (ctx) => {
    const broker = BROKERS.get(ctx.process.kernel);
    if (!broker) throw new Failure("the host answers this command only under startExecution()");
    return bufferedCommand(name, (request) => broker.request(request)).main(ctx);
  };
  return { name: fromUnicode(name), summary: "a command of the host's", main };
}
