// A call's standard streams, as open files that lead to the host.
import { append, awaited, DONE, detach, ready, Stop, type Task, toBytes } from "@sandshell/bashkit-base";
import { OpenFile } from "../kernel/open-file.ts";
import type { Process } from "../kernel/process.ts";
import { isThenable } from "./callbacks.ts";
import { bytesIn, type FileContents } from "./contents.ts";

/** Receives output as it is written. A promise that it returns is awaited before the next chunk. */
export type Sink = (bytes: Uint8Array) => unknown;

/** The host's own callback failed. Scripts are told no more than that. */
function hostFailure(process: Process, what: string, error: unknown): Stop {
  process.kernel.machine.report(error);
  return new Stop("limit", `${what} failed; the onError option receives its error`);
}

export class HostOutput extends OpenFile {
  captured = "";
  truncated = false;
  private written = 0;
  /** The sink's last promise: it gets one chunk at a time, whichever process writes. */
  private delivery: Promise<unknown> | undefined = undefined;

  constructor(
    private readonly name: string,
    private readonly captureLimit: number,
    private readonly sink: Sink | undefined,
    private readonly sinkLimit: number,
  ) {
    super();
  }

  override write(process: Process, data: string): Task<void> {
    const offset = this.written;
    this.keep(data);
    if (!this.sink) return DONE;
    if (this.written > this.sinkLimit) this.truncated = true;
    if (offset >= this.sinkLimit) return DONE;
    const bytes = toBytes(data.slice(0, this.sinkLimit - offset));
    try {
      const result = this.delivery ? this.delivery.then(() => this.sink!(bytes)) : this.sink(bytes);
      return isThenable(result) ? this.awaitDelivery(process, this.track(Promise.resolve(result))) : DONE;
    } catch (error) {
      throw hostFailure(process, `the ${this.name} sink`, error);
    }
  }

  /** The sandbox's own last word, which no cap holds back and nobody waits for. */
  announce(message: string): void {
    if (this.captureLimit > 0) this.captured += message;
    const send = async (): Promise<unknown> => this.sink?.(toBytes(message));
    if (this.sink) (this.delivery?.then(send) ?? send()).catch(() => {});
  }

  private keep(data: string): void {
    const room = this.captureLimit - this.written;
    this.written += data.length;
    if (room > 0) this.captured = append(this.captured, detach(data.length > room ? data.slice(0, room) : data));
    if (data.length > room && (this.captureLimit > 0 || !this.sink)) this.truncated = true;
  }

  private track(promise: Promise<unknown>): Promise<void> {
    const delivery = promise.then(() => {
      if (this.delivery === delivery) this.delivery = undefined;
    });
    this.delivery = delivery;
    return delivery;
  }

  private awaitDelivery(process: Process, delivery: Promise<unknown>): Task<void> {
    return awaited(
      delivery.then(undefined, (error) => Promise.reject(hostFailure(process, `the ${this.name} sink`, error))),
    ) as Task<void>;
  }
}

/** Input from an async iterable, which is not touched until a command reads. */
export class HostInput extends OpenFile {
  private iterator: AsyncIterator<FileContents> | undefined = undefined;
  private buffer = "";
  private ended = false;
  private pull: Promise<void> | undefined = undefined;

  constructor(private readonly source: AsyncIterable<FileContents>) {
    super();
  }

  override get hasInput(): boolean {
    return this.buffer !== "" || this.ended;
  }

  override read(process: Process, length: number): Task<string> {
    return this.hasInput ? ready(this.take(length)) : this.readLater(process, length);
  }

  override unread(bytes: string): void {
    this.buffer = bytes + this.buffer;
  }

  override *gather(process: Process): Task<boolean> {
    while (!this.ended) {
      process.admit(this.buffer.length);
      yield* this.more(process);
    }
    return true;
  }

  protected override close(): void {
    if (!this.ended) Promise.resolve(this.iterator?.return?.()).catch(() => {});
  }

  private take(length: number): string {
    const chunk = this.buffer.slice(0, length);
    this.buffer = this.buffer.slice(length);
    return chunk;
  }

  private *readLater(process: Process, length: number): Task<string> {
    while (!this.hasInput) yield* this.more(process);
    return this.take(length);
  }

  private more(process: Process): Task<void> {
    this.pull ??= this.fetch(process);
    return awaited(this.pull);
  }

  /** What arrives is kept even if its reader has gone, as after `read -t`. */
  private async fetch(process: Process): Promise<void> {
    try {
      this.iterator ??= this.source[Symbol.asyncIterator]();
      const { done, value } = await this.iterator.next();
      if (done) this.ended = true;
      else this.buffer += bytesIn(value);
      this.pull = undefined;
    } catch (error) {
      throw hostFailure(process, "the stdin source", error);
    }
  }
}
