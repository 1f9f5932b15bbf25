import { EventEmitter } from "events";
import { Readable, Writable } from "stream";
import { abortError, errnoOf } from "../../errors.ts";
import { host } from "../../host.ts";
import { nextTick, poller } from "../../loop.ts";
import { asBuffer } from "../buffer.ts";
import { signalNumber } from "../signals.ts";
import { timers } from "../timers.ts";
import { type Call, closePipe, type Ending, endingOf, receive, send, spawnError, start } from "./start.ts";

export class ChildProcess extends EventEmitter {
  readonly pid: number | undefined;
  readonly spawnfile: string;
  readonly spawnargs: readonly string[];
  readonly stdio: (Readable | Writable | null)[];
  readonly stdin: Writable | null;
  readonly stdout: Readable | null;
  readonly stderr: Readable | null;
  exitCode: number | null = null;
  signalCode: string | null = null;
  killed = false;
  /** The process, and each stream of its output. */
  #unfinished = 1;

  constructor(call: Call) {
    super();
    const { pid, fault, pipes } = start(call);
    this.pid = pid;
    this.spawnfile = call.argv[0];
    this.spawnargs = call.argv;
    this.stdio = Array.from({ length: Math.max(pipes.length, 3) }, (_, its) => {
      const pipe = pipes[its];
      return pipe === undefined ? null : its === 0 ? writerTo(pipe) : this.#readerFrom(pipe);
    });
    [this.stdin, this.stdout, this.stderr] = this.stdio as [Writable | null, Readable | null, Readable | null];
    if (fault) nextTick(() => this.#end({ status: errnoOf(fault), signal: null }, spawnError("spawn", call, fault)));
    else this.#watch(pid!, call);
  }

  kill(signal?: string | number): boolean {
    if (!poller.children.has(this.pid!)) return false;
    host.kill(this.pid!, signalNumber(signal));
    this.killed = true;
    return true;
  }

  ref(): void {
    Object.assign(poller.children.get(this.pid!) ?? {}, { hasRef: true });
  }

  unref(): void {
    Object.assign(poller.children.get(this.pid!) ?? {}, { hasRef: false });
  }

  #watch(pid: number, { options: { timeout, killSignal, signal } }: Call): void {
    poller.children.set(pid, { hasRef: true, run: (status) => this.#end(endingOf(status)) });
    nextTick(() => this.emit("spawn"));
    if (timeout) {
      const timer = timers.setTimeout(() => this.kill(killSignal), timeout);
      this.once("exit", () => timer.close());
    }
    const abort = (): unknown => this.kill(killSignal) && this.emit("error", abortError(signal!));
    if (signal?.aborted) nextTick(abort);
    else signal?.addEventListener("abort", abort);
  }

  #end({ status, signal }: Ending, error?: Error): void {
    this.exitCode = status;
    this.signalCode = signal;
    this.stdin?.destroy();
    if (error) this.emit("error", error);
    else this.emit("exit", status, signal);
    // Output that nobody reads would hold back "close".
    nextTick(() => {
      for (const stream of this.stdio)
        if (stream instanceof Readable && stream.readableFlowing === null) stream.resume();
    });
    this.#finishOne();
  }

  #finishOne(): void {
    if (--this.#unfinished === 0) this.emit("close", this.exitCode, this.signalCode);
  }

  #readerFrom(pipe: number): Readable {
    const stream: Readable = new Readable({
      highWaterMark: 65_536,
      read: () => receive(poller, pipe, (bytes) => stream.push(bytes.length > 0 ? asBuffer(bytes) : null)),
      destroy(error, done) {
        closePipe(poller, pipe);
        done(error);
      },
    });
    this.#unfinished++;
    // Reading starts at once, as on a socket.
    stream.read(0);
    return stream.once("close", () => this.#finishOne());
  }
}

const writerTo = (pipe: number): Writable =>
  new Writable({
    write(chunk, _encoding, done) {
      const failure = (code: string): Error => Object.assign(new Error(`write ${code}`), { code, syscall: "write" });
      send(poller, pipe, chunk, (fault) => done(fault ? failure(fault) : null));
    },
    destroy(error, done) {
      closePipe(poller, pipe);
      done(error);
    },
  });
