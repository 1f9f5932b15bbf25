import { Failure, fromBytes, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { MAGIC } from "../formats.ts";
import { check, peek, readUpTo, type Sink, type Source } from "../streams.ts";
import { BitReader } from "./bits.ts";
import {
  BLOCK_MARK,
  BLOCK_UNIT,
  blockCrc,
  combineCrcs,
  END_MARK,
  GROUP_SIZE,
  MAX_TABLES,
  moveToFront,
  RUN_B,
  RUN_START,
} from "./format.ts";
import { HuffmanDecoder, LONGEST_CODE } from "./huffman.ts";

const GROUPS_PER_BATCH = 256;
const OUTPUT_PIECE = 1 << 16;
const STEPS_PER_BLOCK = 5000;

/** Expands every stream and checks it. Whatever else follows is left unread. */
export function* decodeBzip2(source: Source, sink: Sink, meter: Meter): Task<void> {
  do {
    const header = yield* readUpTo(source, 4);
    check(header.length === 4 || !MAGIC.bzip2.startsWith(header), "truncated");
    check(isStreamHeader(header), "foreign");
    const capacity = Number(header[3]) * BLOCK_UNIT;
    meter.hold(4 * capacity);
    try {
      yield* decodeStream(new BitReader(source), new Int32Array(capacity), sink, meter);
    } finally {
      meter.release(4 * capacity);
    }
  } while (startsStream(yield* peek(source, 4)));
}

const isStreamHeader = (text: string): boolean => /^BZh[1-9]$/.test(text);
const startsStream = (text: string): boolean => isStreamHeader(text) || (text !== "" && MAGIC.bzip2.startsWith(text));

function* decodeStream(bits: BitReader, cells: Int32Array, sink: Sink, meter: Meter): Task<void> {
  for (let streamCrc = 0; ;) {
    if (meter.step(STEPS_PER_BLOCK)) yield PAUSE;
    yield* bits.fill();
    const mark = [bits.read(24), bits.read(24)].join();
    const crc = bits.readWord();
    if (mark === END_MARK.join()) {
      check(crc === streamCrc, "checksum");
      return bits.finish();
    }
    check(mark === BLOCK_MARK.join());
    const block = new Block(bits, cells);
    while (!block.readSymbols()) {
      if (meter.step(GROUPS_PER_BATCH * GROUP_SIZE)) yield PAUSE;
      yield* bits.fill();
    }
    check((yield* block.unsort(sink, meter)) === crc, "checksum");
    streamCrc = combineCrcs(streamCrc, crc);
  }
}

class Block {
  private readonly origin: number;
  /** The bytes in use, the latest first. */
  private readonly recent: Uint8Array;
  private readonly selectors: Uint8Array;
  private readonly tables: readonly HuffmanDecoder[];
  private readonly counts = new Int32Array(256);
  private group = 0;
  private length = 0;
  private runDigit = 1;

  /** Each of the `cells` gets a byte of the sorted block, and later, above that, the place of the next one. */
  constructor(
    private readonly bits: BitReader,
    private readonly cells: Int32Array,
  ) {
    if (bits.read(1))
      throw new Failure("randomised blocks, from before bzip2 0.9.5, are not supported in this sandbox");
    this.origin = bits.read(24);
    this.recent = Uint8Array.from(readSet(bits).flatMap((high) => readSet(bits).map((low) => 16 * high + low)));
    const tableCount = bits.read(3);
    check(this.recent.length > 0 && tableCount >= 2 && tableCount <= MAX_TABLES);
    this.selectors = readSelectors(bits, tableCount);
    this.tables = Array.from(
      { length: tableCount },
      () => new HuffmanDecoder(readLengths(bits, this.recent.length + 2)),
    );
  }

  /** One batch. True at the end of the block. */
  readSymbols(): boolean {
    const { bits, recent } = this;
    for (const last = this.group + GROUPS_PER_BATCH; this.group < last; this.group++) {
      check(this.group < this.selectors.length);
      const table = this.tables[this.selectors[this.group]!]!;
      for (let left = GROUP_SIZE; left > 0; left--) {
        const symbol = table.read(bits);
        if (symbol > recent.length) return true;
        if (symbol <= RUN_B) this.append(recent[0]!, this.runDigit << symbol);
        else this.append(moveToFront(recent, symbol - 1), 1);
        this.runDigit = symbol <= RUN_B ? 2 * this.runDigit : 1;
      }
    }
    return false;
  }

  /** Undoes the sorting and the run lengths, and gives the CRC. */
  *unsort(sink: Sink, meter: Meter): Task<number> {
    check(this.origin < this.length);
    if (meter.step(this.length >>> 2)) yield PAUSE;
    this.link();
    const expander = new Expander(this.cells, this.origin, this.length);
    let crc = 0;
    for (let piece = expander.next(); piece.length > 0; piece = expander.next()) {
      crc = blockCrc(piece, crc);
      if (meter.step(piece.length >>> 2)) yield PAUSE;
      yield* sink.write(fromBytes(piece));
    }
    return crc;
  }

  private append(byte: number, count: number): void {
    const { cells, length } = this;
    check(length + count <= cells.length);
    for (let at = length; at < length + count; at++) cells[at] = byte;
    this.counts[byte]! += count;
    this.length += count;
  }

  private link(): void {
    const { cells, length } = this;
    const starts = new Int32Array(256);
    for (let byte = 1; byte < 256; byte++) starts[byte] = starts[byte - 1]! + this.counts[byte - 1]!;
    for (let at = 0; at < length; at++) cells[starts[cells[at]! & 0xff]!++]! |= at << 8;
  }
}

/** Follows the links through a block, a piece of output at a time. */
class Expander {
  private readonly output = new Uint8Array(OUTPUT_PIECE + 256);
  private cell: number;
  private previous = -1;
  private run = 0;

  constructor(
    private readonly cells: Int32Array,
    origin: number,
    private left: number,
  ) {
    this.cell = cells[origin]!;
  }

  next(): Uint8Array {
    const { cells, output } = this;
    let { cell, previous, run, left } = this;
    let length = 0;
    for (; left > 0 && length < OUTPUT_PIECE; left--) {
      cell = cells[cell >>> 8]!;
      const byte = cell & 0xff;
      if (run === RUN_START) {
        output.fill(previous, length, length + byte);
        length += byte;
        run = 0;
      } else {
        run = byte === previous ? run + 1 : 1;
        output[length++] = previous = byte;
      }
    }
    Object.assign(this, { cell, previous, run, left });
    return output.subarray(0, length);
  }
}

/** Which of sixteen flags are set. */
function readSet(bits: BitReader): number[] {
  return Array.from({ length: 16 }, (_, index) => index).filter(() => bits.read(1));
}

function readSelectors(bits: BitReader, tableCount: number): Uint8Array {
  const recent = Uint8Array.from({ length: tableCount }, (_, table) => table);
  return new Uint8Array(bits.read(15)).map(() => {
    let index = 0;
    while (bits.read(1)) check(++index < tableCount);
    return moveToFront(recent, index);
  });
}

/** Each length is so many steps up or down from the one before. */
function readLengths(bits: BitReader, count: number): Uint8Array {
  let length = bits.read(5);
  return new Uint8Array(count).map(() => {
    while (bits.read(1)) length += bits.read(1) ? -1 : 1;
    check(length >= 1 && length <= LONGEST_CODE);
    return length;
  });
}
