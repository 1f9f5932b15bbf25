import { fromBytes, type Meter, stepsFor } from "@sandshell/bashkit-base";

/** Up to this length, a loop is quicker than a native copy. */
const SHORT_COPY = 64;
const FIRST_BOUNDS = 128;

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
    if (this.size + more > this.bytes.length) this.bytes = this.grown(this.bytes, Uint8Array, this.size + more);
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

  /** The bytes since the last record, up to `end`, are a record. */
  endRecord(end = this.size): void {
    if (++this.count === this.bounds.length) this.bounds = this.grown(this.bounds, Int32Array, FIRST_BOUNDS);
    this.bounds[this.count] = end;
  }

  /** Empties the store, and returns what it held. */
  drain(): string {
    // A view would move a short array off V8's heap, which costs more than a copy.
    const text = fromBytes(this.bytes, this.size);
    this.size = 0;
    this.count = 0;
    return text;
  }

  protected grown<List extends Uint8Array | Int32Array | Float64Array>(
    list: List,
    Kind: new (length: number) => List,
    least: number,
  ): List {
    const length = Math.max(least, 2 * list.length);
    this.meter.hold((length - list.length) * list.BYTES_PER_ELEMENT);
    this.meter.step(stepsFor(list.byteLength) >> 2);
    const larger = new Kind(length);
    larger.set(list);
    return larger;
  }
}
