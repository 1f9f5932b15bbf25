import type { Worker } from "node:worker_threads";
import type { Reply, Request, Start } from "../protocol.ts";

export type ThreadEvent = Request | { readonly kind: "crash"; readonly error: unknown };

const IDLE_MS = 60_000;
/** For each runtime: enough for a short pipeline. */
const MAX_IDLE = 3;
/** Only what is used is ever resident. One of CPython's frames takes several KiB. */
const STACK_MIB = 64;
const LEAST_HEAP_MIB = 64;
const MOST_HEAP_MIB = 2048;

const idle = new Set<Thread>();

/** A worker, as the host sees it. It never keeps the process alive: a running call's own timer does that. */
export class Thread {
  private readonly worker: Worker;
  /** Set to 1 when a reply has been posted. */
  private readonly bell = new Int32Array(new SharedArrayBuffer(4));
  private readonly events: ThreadEvent[] = [];
  private listener: ((event: ThreadEvent) => void) | undefined;
  private expiry: ReturnType<typeof setTimeout> | undefined;

  /** Cloudflare's module of this name has no working threads, and in Deno's one cannot wait for a reply. */
  static isAvailable(): boolean {
    const isImitation = /^(Cloudflare-Workers|Deno)/.test(globalThis.navigator?.userAgent ?? "");
    return !isImitation && globalThis.process?.getBuiltinModule?.("node:worker_threads")?.Worker !== undefined;
  }

  static take(entry: URL, maxMemory: number): Thread {
    const heapMib = Math.min(Math.max(Math.ceil(maxMemory / 2 ** 20), LEAST_HEAP_MIB), MOST_HEAP_MIB);
    const thread = [...idle].findLast((it) => it.entry.href === entry.href && it.heapMib === heapMib);
    thread?.leaveIdle();
    return thread ?? new Thread(entry, heapMib);
  }

  private constructor(
    private readonly entry: URL,
    private readonly heapMib: number,
  ) {
    // It gets none of the host's variables, flags or streams.
    this.worker = new (process.getBuiltinModule("node:worker_threads").Worker)(entry, {
      workerData: this.bell,
      env: {},
      execArgv: [],
      stdout: true,
      stderr: true,
      resourceLimits: { maxOldGenerationSizeMb: heapMib, maxYoungGenerationSizeMb: 16, stackSizeMb: STACK_MIB },
    });
    this.worker.on("message", (request: Request) => this.deliver(request));
    this.worker.on("error", (error) => this.deliver({ kind: "crash", error }));
    this.worker.on("exit", (code) => {
      this.leaveIdle();
      this.deliver({ kind: "crash", error: new Error(`the worker ${entry} exited with ${code}`) });
    });
    this.worker.unref();
  }

  start(start: Start): void {
    this.worker.postMessage(start);
  }

  next(): ThreadEvent | Promise<ThreadEvent> {
    return (
      this.events.shift() ??
      new Promise((resolve) => {
        this.listener = resolve;
      })
    );
  }

  reply(reply: Reply): void {
    this.worker.postMessage(reply);
    Atomics.store(this.bell, 0, 1);
    Atomics.notify(this.bell, 0);
  }

  /** Keeps it for a while, for another run. */
  rest(): void {
    const kin = [...idle].filter((it) => it.entry.href === this.entry.href);
    if (kin.length >= MAX_IDLE) kin[0]!.stop();
    idle.add(this);
    this.expiry = setTimeout(() => this.stop(), IDLE_MS);
    this.expiry.unref?.();
  }

  stop(): void {
    this.leaveIdle();
    void this.worker.terminate();
  }

  private leaveIdle(): void {
    idle.delete(this);
    clearTimeout(this.expiry);
  }

  private deliver(event: ThreadEvent): void {
    const { listener } = this;
    this.listener = undefined;
    if (listener) listener(event);
    else this.events.push(event);
  }
}
