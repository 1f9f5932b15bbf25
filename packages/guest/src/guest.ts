import type { Task } from "@sandshell/bashkit-base";
import type { Errno } from "@sandshell/bashkit-vfs";
import { MAX_TRANSFER, type Reply, type Request, type Start } from "./protocol.ts";
import type { SystemCalls } from "./system-calls.ts";

/** A table of the host's calls as the guest sees it: each blocks, and gives its result or throws a `CallError`. */
export type Remote<Calls> = {
  readonly [Name in keyof Calls]: Calls[Name] extends (...args: infer Args) => Task<infer Result>
    ? (...args: Args) => Result
    : never;
};

export type System = Remote<SystemCalls>;

/** A call that failed. For a system call, `code` is the errno and `message` is Linux's text for it. */
export class CallError {
  constructor(
    readonly message: string,
    readonly code: Errno | undefined,
  ) {}
}

const WASM_PAGE = 65_536;
/** A thread that has held more than this is not kept, since only its end gives the memory back at once. */
const MAX_REUSABLE_BYTES = 64 * 2 ** 20;

/** One run of a runtime, inside its worker. Every string is a byte string, as elsewhere in the sandbox. */
export class Guest<Input = unknown, Calls = unknown> {
  readonly input: Input;
  /** The exported variables. */
  readonly env: ReadonlyMap<string, string>;
  /** The names that `callFunction` takes. Each is an identifier. */
  readonly functions: readonly string[];
  /** Files, streams, sleep and randomness, and the runtime's own `calls`. */
  readonly system: System & Remote<Calls>;
  private readonly epoch = Date.now() - performance.now();
  private metered = 0;
  private hasEnded = false;

  /** @internal */
  constructor(
    private readonly start: Start<Input>,
    private readonly exchange: (request: Request) => Reply,
  ) {
    this.input = start.input;
    this.env = new Map(start.env);
    this.functions = start.functions;
    const known: Record<string, unknown> = { write: this.write.bind(this) };
    const find = (_: unknown, name: string): unknown =>
      (known[name] ??= (...args: unknown[]) => this.call(name, ...args));
    this.system = new Proxy({}, { get: find }) as System & Remote<Calls>;
  }

  /** Milliseconds since 1970, on the session's clock. */
  now(): number {
    return this.start.clock === "real" ? this.epoch + performance.now() : this.system.now();
  }

  /** Milliseconds since some moment, on the clock that `system.sleep` follows. */
  monotonic(): number {
    return this.start.clock === "virtual" ? this.system.now() : performance.now();
  }

  /**
   * Calls an external function or a tool, and waits for it. `args` is a JSON array and the result is JSON, both in UTF-8.
   * A tool takes one object. A failure is a `CallError`, whose message a script may see.
   */
  callFunction(name: string, args: string): string {
    return this.call("callFunction", name, args) as string;
  }

  /**
   * Charges an engine's memory to the call: what it has now, and each growth beforehand. Past the limit, the call stops.
   * This sees growth that JavaScript asks for, as Emscripten's does, and not a `memory.grow` instruction.
   */
  meter(memory: WebAssembly.Memory): void {
    const hold = (bytes: number): void => {
      this.system.hold(bytes);
      this.metered += bytes;
    };
    hold(memory.buffer.byteLength);
    memory.grow = (pages) => {
      hold(Math.trunc(pages) * WASM_PAGE);
      return WebAssembly.Memory.prototype.grow.call(memory, pages);
    };
  }

  /** Ends the command from any depth, and the thread with it. Returning from `main` keeps the thread for the next run. */
  exit(status: number): never {
    for (;;) this.exchange({ kind: "end", status, isReusable: false });
  }

  /** @internal */
  end(status: number): Request {
    this.hasEnded = true;
    return { kind: "end", status, isReusable: this.metered <= MAX_REUSABLE_BYTES };
  }

  private write(descriptor: number, data: string, position?: number): void {
    for (let at = 0; at < data.length; at += MAX_TRANSFER)
      this.call(
        "write",
        descriptor,
        data.slice(at, at + MAX_TRANSFER),
        position === undefined ? position : position + at,
      );
  }

  private call(name: string, ...args: unknown[]): unknown {
    // The thread may be serving another session by now.
    if (this.hasEnded) throw new Error(`${name} was called after its run had ended`);
    const reply = this.exchange({ kind: "call", name, args });
    if ("value" in reply) return reply.value;
    throw new CallError(reply.message, reply.code);
  }
}
