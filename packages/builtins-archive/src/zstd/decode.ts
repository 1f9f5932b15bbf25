// Zstandard (RFC 8878). fzstd expands the blocks. The frames are read here, since it would allocate any window that a
// header asks for, expand any number of blocks at a stroke, and ignore the checksum.
import { fromBytes, type Meter, PAUSE, stepsFor, type Task, toBytes } from "@sandshell/bashkit-base";
import { Decompress } from "fzstd";
import { MAGIC } from "../formats.ts";
import {
  CorruptData,
  CountingSource,
  check,
  copy,
  littleEndian,
  NOWHERE,
  numberAt,
  peek,
  readUpTo,
  type Sink,
  type Source,
  take,
  takeNumber,
} from "../streams.ts";
import { XxHash } from "./xxhash.ts";

const LARGEST_BLOCK = 1 << 17;
const REPEATED_BYTE = 1;
const Flag = { DICTIONARY: 0x03, CHECKSUM: 0x04, RESERVED: 0x08, SINGLE_SEGMENT: 0x20 } as const;

interface Frame {
  readonly windowSize: number;
  readonly contentSize: number | undefined;
  readonly hasChecksum: boolean;
}

export const isSkippableFrame = (start: string): boolean => /^[P-_]\*M\x18/.test(start);

export function* decodeZstd(source: Source, sink: Sink, meter: Meter): Task<void> {
  do {
    const magic = yield* readUpTo(source, 4);
    check(magic !== "", "truncated");
    if (isSkippableFrame(magic)) yield* skipFrame(source);
    else if (magic === MAGIC.zstd) yield* decodeFrame(source, sink, meter);
    else throw new CorruptData("foreign");
    if (meter.step(100)) yield PAUSE;
  } while ((yield* peek(source, 1)) !== "");
}

function* skipFrame(source: Source): Task<void> {
  const size = yield* takeNumber(source, 4);
  const contents = new CountingSource(source, size);
  yield* copy(contents, NOWHERE);
  check(contents.count === size, "truncated");
}

function* decodeFrame(source: Source, sink: Sink, meter: Meter): Task<void> {
  const { windowSize, contentSize, hasChecksum } = yield* readFrameHeader(source);
  const scale = Math.ceil(Math.log2(Math.max(windowSize, LARGEST_BLOCK)));
  const hash = new XxHash();
  meter.hold(2 ** scale);
  try {
    const expand = blockExpander(scale);
    for (let isLast = false; !isLast;) {
      const header = yield* takeNumber(source, 3);
      const size = header >>> 3;
      check(size <= LARGEST_BLOCK);
      isLast = (header & 1) === 1;
      const contents = yield* take(source, ((header >>> 1) & 3) === REPEATED_BYTE ? 1 : size);
      // fzstd slides the whole window along after each block.
      if (meter.step(stepsFor(2 ** scale) / 16 + LARGEST_BLOCK / 8)) yield PAUSE;
      const text = size === 0 ? "" : expand(littleEndian(header & ~1, 3) + contents);
      hash.add(text);
      yield* sink.write(text);
    }
  } finally {
    meter.release(2 ** scale);
  }
  check(hash.size === (contentSize ?? hash.size), "length");
  if (hasChecksum) check((yield* takeNumber(source, 4)) === hash.low32(), "checksum");
}

function* readFrameHeader(source: Source): Task<Frame> {
  const flags = yield* takeNumber(source, 1);
  const isSingle = (flags & Flag.SINGLE_SEGMENT) !== 0;
  const window = isSingle ? 0 : yield* takeNumber(source, 1);
  const dictionary = yield* takeNumber(source, [0, 1, 2, 4][flags & Flag.DICTIONARY]!);
  const field = yield* take(source, [Number(isSingle), 2, 4, 8][flags >>> 6]!);
  const contentSize = field === "" ? undefined : numberAt(field, 0, field.length) + (field.length === 2 ? 256 : 0);
  const claimed = 2 ** (10 + (window >>> 3)) * (1 + (window & 7) / 8);
  const windowSize = isSingle ? contentSize! : Math.min(claimed, contentSize ?? claimed);
  check(dictionary === 0 && !(flags & Flag.RESERVED) && windowSize <= 2 ** 30);
  return { windowSize, contentSize, hasChecksum: (flags & Flag.CHECKSUM) !== 0 };
}

/** fzstd sees one endless frame with a window of 2 ** scale. It waits for 18 bytes, so the frame opens with empty blocks. */
function blockExpander(scale: number): (block: string) => string {
  let output = "";
  const decoder = new Decompress((bytes) => {
    output += fromBytes(bytes);
  });
  decoder.push(toBytes(`${MAGIC.zstd}\0${littleEndian((scale - 10) << 3, 1)}${"\0".repeat(12)}`));
  return (block) => {
    output = "";
    try {
      decoder.push(toBytes(block));
    } catch {
      throw new CorruptData("invalid");
    }
    return output;
  };
}
