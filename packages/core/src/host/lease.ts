import { ready, type Task, toUnicode, UNMETERED } from "@sandshell/bashkit-base";
import { Files } from "@sandshell/bashkit-vfs";
import type { Context } from "../kit/context.ts";
import { callHost } from "./callbacks.ts";
import type { FileAccess } from "./file-access.ts";
import { FileView } from "./file-system.ts";

/** What every host command is given. Its `fs`, `context` and streams stop working when the command ends. */
export interface HostContext {
  readonly name: string;
  /** The arguments, without the name. */
  readonly argv: string[];
  /** The exported variables. */
  readonly env: Record<string, string>;
  readonly cwd: string;
  readonly fs: FileAccess;
  /** Aborted if the command is killed, or the call is stopped, before it has ended. */
  readonly signal: AbortSignal;
  /** The `context` option of the call. */
  readonly context: unknown;
}

/** A host command's hold on the sandbox. Each part is made only if it is asked for. */
export class Lease implements HostContext {
  readonly name: string;
  readonly argv: string[];
  #ctx: Context | undefined;
  #env: Record<string, string> | undefined;
  #controller: AbortController | undefined;
  #aborted = false;
  readonly cwd: string;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.name = toUnicode(ctx.name);
    this.argv = ctx.args.map(toUnicode);
    this.cwd = toUnicode(ctx.fs.workingFolder);
  }

  get env(): Record<string, string> {
    this.#env ??= Object.fromEntries(
      Array.from(Lease.use(this).env, ([name, value]) => [toUnicode(name), toUnicode(value)]),
    );
    return this.#env;
  }

  get fs(): FileAccess {
    return new FileView(() => {
      const { fs } = Lease.use(this);
      return ready(Object.assign(new Files(fs.namespace, UNMETERED), { cwd: fs.cwd, umask: fs.umask }));
    });
  }

  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.#aborted) this.#controller.abort();
    return this.#controller.signal;
  }

  get context(): unknown {
    return Lease.use(this).process.kernel.hostContext;
  }

  static use(lease: Lease): Context {
    if (!lease.#ctx) throw new Error(`the command ${lease.name} has ended, and its context with it`);
    return lease.#ctx;
  }

  static end(lease: Lease, aborted: boolean): void {
    lease.#ctx = undefined;
    lease.#aborted = aborted;
    if (aborted) lease.#controller?.abort();
  }
}

/** Runs a callback of the host's for a command, to its result. If it throws, `onError` is told and the command gets a `Failure`. */
export function* callWithContext<T>(ctx: Context, callback: (host: HostContext) => T | PromiseLike<T>): Task<T> {
  const lease = new Lease(ctx);
  let returned = false;
  try {
    const result = yield* callHost(ctx.process.kernel, () => callback(lease));
    returned = true;
    return result;
  } finally {
    Lease.end(lease, !returned);
  }
}
