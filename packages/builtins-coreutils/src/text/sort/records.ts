import { fromBytes, type Meter, toBytes } from "@sandshell/bashkit-base";

/** Up to this length, a loop is quicker than a native copy. */
const SHORT_COPY = 64;

/** Runs of bytes, stored end to end: a line costs four bytes beyond its text, where a string would cost forty. */
export class Records {
  bytes: Uint8Array;
  /** Record `i` lies from `bounds[i]` up to `bounds[i + 1]`. */
  bounds: Int32Array;
  count = 0;
  /** How many of the bytes are in use. */
  size = 0;

  constructor(
    private readonly meter: Meter,
    bytes: number,
    count: number,
  ) {
    meter.hold(bytes + 4 * count);
    this.bytes = new Uint8Array(bytes);
    this.bounds = new Int32Array(count + 1);
  }

  /** Makes room for so many more bytes. */
  reserve(more: number): void {
    if (this.size + more <= this.bytes.length) return;
    const capacity = Math.max(this.size + more, 2 * this.bytes.length);
    this.meter.hold(capacity - this.bytes.length);
    const grown = new Uint8Array(capacity);
    grown.set(this.bytes);
    this.bytes = grown;
  }

  /** Adds a byte, for which there must be room. */
  push(byte: number): void {
    this.bytes[this.size++] = byte;
  }

  append(source: Uint8Array, start: number, end: number): void {
    this.reserve(end - start);
    const { bytes } = this;
    let { size } = this;
    this.size += end - start;
    if (end - start > SHORT_COPY) bytes.set(source.subarray(start, end), size);
    else for (let at = start; at < end; at++) bytes[size++] = source[at]!;
  }

  /** What was pushed since the last call is a record. */
  endRecord(): void {
    this.bounds[++this.count] = this.size;
  }

  /** Adds whole lines, each as a record with its terminator. */
  addLines(block: string, terminator: string): void {
    const { bounds, size } = this;
    this.bytes.set(toBytes(block), size);
    for (let end = block.indexOf(terminator); end >= 0; end = block.indexOf(terminator, end + 1))
      bounds[++this.count] = size + end + 1;
    this.size += block.length;
  }

  /** Empties the store, and returns what it held. */
  drain(): string {
    const text = fromBytes(this.bytes.subarray(0, this.size));
    this.size = 0;
    this.count = 0;
    return text;
  }
}
