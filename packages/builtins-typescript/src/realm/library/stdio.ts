import "../lifetime.ts";
import { Readable, Writable } from "stream";
import { host, print } from "../host.ts";
import { input, nextTick } from "../loop.ts";
import { asBuffer, bytesOf } from "./buffer.ts";

type Done = (error?: Error | null) => void;

class WriteStream extends Writable {
  declare readonly isTTY: true | undefined;
  declare _undestroy: () => void;

  constructor(readonly fd: number) {
    super();
  }

  /** Writing never waits, so it skips the stream's queue. */
  override write(chunk: unknown, encoding?: BufferEncoding | Done, done?: Done): boolean {
    if (typeof encoding === "function") return this.write(chunk, undefined, encoding);
    if (typeof chunk === "string" && !encoding) print(this.fd, chunk);
    else host.print(bytesOf(chunk, "chunk", encoding), this.fd);
    if (done) nextTick(done as () => void);
    return true;
  }

  override _write(chunk: Uint8Array, _encoding: string, done: Done): void {
    host.print(chunk, this.fd);
    done();
  }

  /** As in Node, a standard stream outlives its `end`. */
  override _destroy(error: Error | null, done: Done): void {
    done(error);
    this._undestroy();
  }
}

class ReadStream extends Readable {
  readonly fd = 0;
  #isWanted = false;

  constructor() {
    super({ highWaterMark: 65_536 });
    // A paused stream does not keep the process alive.
    this.on("pause", () => this.#listen(false));
    this.on("close", () => this.#listen(false));
    this.on("resume", () => this.#listen(this.#isWanted && !this.isPaused()));
  }

  override _read(): void {
    this.#isWanted = true;
    this.#listen(!this.isPaused() || this.listenerCount("readable") > 0);
  }

  #listen(isOn: boolean): void {
    input.reader = isOn ? (bytes) => this.#receive(bytes) : undefined;
  }

  #receive(bytes: Uint8Array): void {
    this.#isWanted = false;
    this.#listen(false);
    this.push(bytes.length > 0 ? asBuffer(bytes) : null);
  }
}

function withTerminalFlag<Stream extends { fd: number }>(stream: Stream): Stream {
  const get = (): true | undefined => host.isTerminal(stream.fd) || undefined;
  return Object.defineProperty(stream, "isTTY", { get, configurable: true });
}

export const stdin = withTerminalFlag(new ReadStream());
export const stdout = withTerminalFlag(new WriteStream(1));
export const stderr = withTerminalFlag(new WriteStream(2));
