// The .xz container: streams, each a header, blocks, an index of the blocks and a footer.
import { Failure, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { crc32 } from "../deflate/crc32.ts";
import { MAGIC } from "../formats.ts";
import {
  CountingSink,
  CountingSource,
  check,
  littleEndian,
  numberAt,
  peek,
  type Sink,
  type Source,
  take,
  takeNumber,
  textSource,
} from "../streams.ts";
import { newCheck } from "./checks.ts";
import { decodeLzma2 } from "./lzma.ts";

const LZMA2 = 0x21;
const FOOTER_MAGIC = "YZ";
const BlockFlag = { MORE_FILTERS: 0x03, RESERVED: 0x3c, PACKED_SIZE: 0x40, PLAIN_SIZE: 0x80 } as const;

/** Expands every stream, and checks it. */
export function* decodeXz(source: Source, sink: Sink, meter: Meter): Task<void> {
  check((yield* peek(source, MAGIC.xz.length)) === MAGIC.xz, "foreign");
  for (let next = yield* peek(source, 4); next !== ""; next = yield* peek(source, 4)) {
    if (meter.step(10)) yield PAUSE;
    if (next === "\0\0\0\0") yield* take(source, 4);
    else yield* decodeStream(source, sink, meter);
  }
}

/** The index and the footer follow from the blocks, so they are worked out here and compared. */
function* decodeStream(source: Source, sink: Sink, meter: Meter): Task<void> {
  const header = yield* take(source, 12);
  const flags = header.slice(6, 8);
  check(header === MAGIC.xz + flags + crcOf(flags) && flags[0] === "\0");
  let records = "";
  let count = 0;
  for (; (yield* peek(source, 1)) !== "\0"; count++) {
    records += yield* decodeBlock(source, sink, meter, flags.charCodeAt(1));
    meter.admit(32 * records.length);
  }
  const list = `\0${formatVarint(count)}${records}`;
  const index = list + paddingFor(list.length);
  const footer = littleEndian(index.length / 4, 4) + flags;
  const ending = index + crcOf(index) + crcOf(footer) + footer + FOOTER_MAGIC;
  check((yield* take(source, ending.length)) === ending);
}

/** Gives the block's record in the index. */
function* decodeBlock(source: Source, sink: Sink, meter: Meter, checkId: number): Task<string> {
  const packed = new CountingSource(source);
  const dictionarySize = yield* readBlockHeader(packed);
  const proof = newCheck(checkId);
  const plain = new CountingSink({
    write(text) {
      proof.add(text);
      return sink.write(text);
    },
  });
  yield* decodeLzma2(packed, plain, meter, dictionarySize);
  const result = proof.result();
  const ending = paddingFor(packed.count) + result;
  check((yield* take(source, ending.length)) === ending, "checksum");
  return formatVarint(packed.count + result.length) + formatVarint(plain.count);
}

/** Gives the size of the dictionary. */
function* readBlockHeader(source: Source): Task<number> {
  const size = 4 * numberAt((yield* peek(source, 1)) || "\x01", 0, 1);
  const header = yield* take(source, size);
  check((yield* take(source, 4)) === crcOf(header));
  const fields = textSource(header.slice(1));
  const flags = yield* takeNumber(fields, 1);
  check(!(flags & BlockFlag.RESERVED));
  if (flags & BlockFlag.PACKED_SIZE) yield* skipVarint(fields);
  if (flags & BlockFlag.PLAIN_SIZE) yield* skipVarint(fields);
  if (flags & BlockFlag.MORE_FILTERS || (yield* takeNumber(fields, 1)) !== LZMA2)
    throw new Failure("xz filters other than LZMA2 are not supported in this sandbox");
  check((yield* takeNumber(fields, 1)) === 1);
  const scale = yield* takeNumber(fields, 1);
  check(scale <= 40);
  return (2 + (scale & 1)) * 2 ** (11 + (scale >>> 1));
}

function* skipVarint(source: Source): Task<void> {
  while ((yield* takeNumber(source, 1)) >= 0x80);
}

const formatVarint = (value: number): string =>
  value < 0x80
    ? String.fromCharCode(value)
    : String.fromCharCode(0x80 | (value & 0x7f)) + formatVarint(Math.floor(value / 0x80));

const crcOf = (text: string): string => littleEndian(crc32(text), 4);
const paddingFor = (size: number): string => "\0".repeat(-size & 3);
