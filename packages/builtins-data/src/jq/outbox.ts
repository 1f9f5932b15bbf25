import { fromBytes, type Meter, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";

export type Sink = (text: string) => Task<void>;

/** glibc holds standard output back in blocks of this size, so with `2>&1` an error comes before earlier results. */
const BLOCK_SIZE = 4096;
const STDOUT = 1;
/** A loop copies this many bytes in the time that it takes to make a view of them. */
const SHORT_COPY = 64;

/** What jq has written and its sinks have yet to get. */
export class Outbox {
  private held = new Uint8Array(1024);
  private heldSize = 0;
  private due: { readonly sink: Sink; text: string }[] = [];
  private dueSize = 0;

  constructor(
    private readonly meter: Meter,
    private readonly stdout: Sink,
    private readonly stderr: Sink,
    private readonly isUnbuffered: boolean,
  ) {}

  get isDue(): boolean {
    return this.due.length > 0;
  }

  add(descriptor: number, bytes: Uint8Array, start: number, length: number): void {
    if (descriptor === STDOUT && length < CHUNK_SIZE && !this.isUnbuffered) {
      this.hold(bytes, start, length);
      if (this.heldSize >= CHUNK_SIZE) this.releaseBlocks();
      return;
    }
    if (descriptor === STDOUT) this.release(this.heldSize);
    else this.releaseBlocks();
    this.queue(descriptor === STDOUT ? this.stdout : this.stderr, bytes.subarray(start, start + length));
  }

  *sendDue(): Task<void> {
    const { due, dueSize } = this;
    this.due = [];
    this.dueSize = 0;
    for (const { sink, text } of due) yield* sink(text);
    this.meter.release(dueSize);
  }

  flush(): Task<void> {
    this.release(this.heldSize);
    return this.sendDue();
  }

  private hold(bytes: Uint8Array, start: number, length: number): void {
    const at = this.heldSize;
    this.heldSize += length;
    if (this.heldSize > this.held.length) {
      const larger = new Uint8Array(2 * this.heldSize);
      larger.set(this.held);
      this.held = larger;
    }
    const { held } = this;
    if (length > SHORT_COPY) held.set(bytes.subarray(start, start + length), at);
    else for (let index = 0; index < length; index++) held[at + index] = bytes[start + index]!;
  }

  private releaseBlocks(): void {
    this.release(this.heldSize - (this.heldSize % BLOCK_SIZE));
  }

  private release(size: number): void {
    if (size === 0) return;
    this.queue(this.stdout, this.held.subarray(0, size));
    this.held.copyWithin(0, size, this.heldSize);
    this.heldSize -= size;
  }

  private queue(sink: Sink, bytes: Uint8Array): void {
    this.meter.hold(bytes.length);
    this.dueSize += bytes.length;
    const last = this.due.at(-1);
    if (last?.sink === sink) last.text += fromBytes(bytes);
    else this.due.push({ sink, text: fromBytes(bytes) });
  }
}
