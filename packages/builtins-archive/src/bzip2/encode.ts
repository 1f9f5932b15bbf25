import { type Meter, PAUSE, stepsFor, type Task, toBytes } from "@sandshell/bashkit-base";
import { MAGIC } from "../formats.ts";
import type { Sink, Source } from "../streams.ts";
import { BitWriter } from "./bits.ts";
import { sortBlock } from "./block-sort.ts";
import { BLOCK_MARK, BLOCK_UNIT, blockCrc, combineCrcs, END_MARK, RUN_A, RUN_START } from "./format.ts";
import { writeSymbols } from "./tables.ts";

/** The sorter's arrays, for each byte of a block. */
const WORKING_BYTES = 28;
const LONGEST_RUN = 255;
const BATCH = 1 << 16;
const TABLES_SIZE = 4096;

/** The level, from 1 to 9, sets the size of the blocks. */
export function* encodeBzip2(source: Source, sink: Sink, meter: Meter, level: number): Task<void> {
  const capacity = level * BLOCK_UNIT;
  meter.admit(3 * capacity);
  const bits = new BitWriter(2 * capacity + TABLES_SIZE);
  const buffer = new Uint8Array(capacity);
  let streamCrc = 0;
  yield* sink.write(MAGIC.bzip2 + level);
  for (;;) {
    const block = new RunCoder(buffer);
    yield* block.fill(source, meter);
    if (block.length === 0) break;
    writeMark(bits, BLOCK_MARK, block.crc);
    meter.admit(3 * capacity + WORKING_BYTES * block.length);
    yield* writeBlock(bits, buffer.subarray(0, block.length), meter);
    yield* sink.write(bits.drain());
    streamCrc = combineCrcs(streamCrc, block.crc);
  }
  writeMark(bits, END_MARK, streamCrc);
  bits.write(7, 0);
  yield* sink.write(bits.drain());
}

function writeMark(bits: BitWriter, mark: readonly number[], crc: number): void {
  for (const half of mark) bits.write(24, half);
  bits.writeWord(crc);
}

/** Fills a block, shortening runs on the way. */
class RunCoder {
  length = 0;
  crc = 0;
  private previous = -1;
  private run = 0;

  constructor(private readonly block: Uint8Array) {}

  *fill(source: Source, meter: Meter): Task<void> {
    for (let chunk = yield* source.read(); chunk; chunk = yield* source.read()) {
      const bytes = toBytes(chunk);
      const used = this.add(bytes);
      this.crc = blockCrc(bytes.subarray(0, used), this.crc);
      if (meter.step(8 * stepsFor(used))) yield PAUSE;
      if (used < chunk.length) return source.unread(chunk.slice(used));
    }
  }

  private add(bytes: Uint8Array): number {
    const { block } = this;
    let at = 0;
    for (; at < bytes.length && this.length < block.length - 2 * RUN_START; at++) {
      const byte = bytes[at]!;
      this.run = byte === this.previous && this.run < LONGEST_RUN ? this.run + 1 : 1;
      this.previous = byte;
      if (this.run > RUN_START) block[this.length - 1]!++;
      else block[this.length++] = byte;
      if (this.run === RUN_START) block[this.length++] = 0;
    }
    return at;
  }
}

function* writeBlock(bits: BitWriter, block: Uint8Array, meter: Meter): Task<void> {
  const { bytes, origin } = yield* sortBlock(block, meter);
  const used = bytesIn(bytes);
  bits.write(1, 0);
  bits.write(24, origin);
  const rows = new Uint16Array(16);
  for (const byte of used) rows[byte >>> 4]! |= 0x8000 >>> (byte & 15);
  for (const row of rows) bits.write(1, Number(row !== 0));
  for (const row of rows) if (row !== 0) bits.write(16, row);

  const coder = new FrontCoder(used, bytes.length);
  for (let at = 0; at < bytes.length; at += BATCH) {
    if (meter.step(BATCH)) yield PAUSE;
    coder.add(bytes.subarray(at, at + BATCH));
  }
  yield* writeSymbols(bits, coder.finish(), used.length + 2, meter);
}

function bytesIn(block: Uint8Array): Uint8Array {
  const isUsed = new Uint8Array(256);
  for (let at = 0; at < block.length; at++) isUsed[block[at]!] = 1;
  return Uint8Array.from(isUsed.keys()).filter((byte) => isUsed[byte]);
}

/** Replaces each byte with how far back it is in the list of recent ones, and counts runs of the front one. */
class FrontCoder {
  private readonly symbols: Uint16Array;
  private length = 0;
  private run = 0;

  constructor(
    private readonly recent: Uint8Array,
    size: number,
  ) {
    this.symbols = new Uint16Array(size + 1);
  }

  add(bytes: Uint8Array): void {
    const { recent } = this;
    for (let at = 0; at < bytes.length; at++) {
      const byte = bytes[at]!;
      let index = 0;
      for (let displaced = recent[0]!; displaced !== byte;) {
        const next = recent[++index]!;
        recent[index] = displaced;
        displaced = next;
      }
      recent[0] = byte;
      if (index === 0) this.run++;
      else this.emit(index + 1);
    }
  }

  finish(): Uint16Array {
    this.emit(this.recent.length + 1);
    return this.symbols.subarray(0, this.length);
  }

  private emit(symbol: number): void {
    for (; this.run > 0; this.run = (this.run - 1) >>> 1) this.symbols[this.length++] = RUN_A + ((this.run - 1) & 1);
    this.symbols[this.length++] = symbol;
  }
}
