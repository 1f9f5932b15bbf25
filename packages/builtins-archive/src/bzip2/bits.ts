// Bits, highest first, at most 24 at a time.
import { fromBytes, type Task } from "@sandshell/bashkit-base";
import { CorruptData, readUpTo, type Source } from "../streams.ts";

/** Far more than a block's tables, or one batch of its symbols, can take. */
const LOOKAHEAD = 1 << 16;

export class BitReader {
  private text = "";
  private position = 0;

  constructor(private readonly source: Source) {}

  /** Reads ahead, so that plain code can take the next stretch of bits. */
  *fill(): Task<void> {
    if (this.text.length - (this.position >>> 3) >= LOOKAHEAD) return;
    this.text = this.text.slice(this.position >>> 3) + (yield* readUpTo(this.source, LOOKAHEAD));
    this.position &= 7;
  }

  /** Zeros beyond the end. */
  peek(count: number): number {
    const { text, position } = this;
    const at = position >>> 3;
    const word =
      (text.charCodeAt(at) << 24) |
      (text.charCodeAt(at + 1) << 16) |
      (text.charCodeAt(at + 2) << 8) |
      text.charCodeAt(at + 3);
    return (word << (position & 7)) >>> (32 - count);
  }

  skip(count: number): void {
    this.position += count;
    if (this.position > 8 * this.text.length) throw new CorruptData("truncated");
  }

  read(count: number): number {
    const value = this.peek(count);
    this.skip(count);
    return value;
  }

  readWord(): number {
    return (this.read(16) << 16) | this.read(16);
  }

  /** Returns the whole bytes that are left to the source. */
  finish(): void {
    this.source.unread(this.text.slice((this.position + 7) >>> 3));
  }
}

export class BitWriter {
  private readonly bytes: Uint8Array;
  private length = 0;
  private pending = 0;
  private pendingCount = 0;

  /** `capacity` is the most that is written between two calls of `drain`. */
  constructor(capacity: number) {
    this.bytes = new Uint8Array(capacity);
  }

  write(count: number, value: number): void {
    this.pending = (this.pending << count) | value;
    this.pendingCount += count;
    while (this.pendingCount >= 8) {
      this.pendingCount -= 8;
      this.bytes[this.length++] = this.pending >>> this.pendingCount;
    }
  }

  writeWord(value: number): void {
    this.write(16, value >>> 16);
    this.write(16, value & 0xffff);
  }

  /** The whole bytes so far. */
  drain(): string {
    const text = fromBytes(this.bytes, this.length);
    this.length = 0;
    return text;
  }
}
