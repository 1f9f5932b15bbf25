// The gzip format (RFC 1952): members, each a header, deflate data and a checksum.
import type { Meter, Task } from "@sandshell/bashkit-base";
import { MAGIC } from "../formats.ts";
import {
  CountingSource,
  check,
  littleEndian,
  numberAt,
  peek,
  type Sink,
  type Source,
  take,
  takeNumber,
} from "../streams.ts";
import { Tally } from "./crc32.ts";
import { DEFAULT_LEVEL, deflate, inflate } from "./deflate.ts";

/** What a header says of the file that was compressed. */
export interface Origin {
  readonly name?: string;
  /** In seconds; zero if unknown. */
  readonly mtime?: number;
}

export interface GzipSummary {
  /** The CRC of the last member. */
  readonly crc: number;
  /** The bytes of header and trailer, which gzip leaves out of its ratios. */
  readonly overhead: number;
}

const DEFLATE = "\x08";
const UNIX = "\x03";
const Flag = { HEADER_CRC: 2, EXTRA: 4, NAME: 8, COMMENT: 16, RESERVED: 0xe0 } as const;
const TRAILER_SIZE = 8;
const LONGEST_NAME = 4096;

export function* encodeGzip(
  source: Source,
  sink: Sink,
  meter: Meter,
  level = DEFAULT_LEVEL,
  { name, mtime = 0 }: Origin = {},
): Task<GzipSummary> {
  const flags = littleEndian(name ? Flag.NAME : 0, 1);
  const time = littleEndian(mtime > 0 && mtime < 2 ** 32 ? mtime : 0, 4);
  const effort = level === 9 ? "\x02" : level === 1 ? "\x04" : "\0";
  const header = MAGIC.gzip + DEFLATE + flags + time + effort + UNIX + (name ? `${name}\0` : "");
  const tally = new Tally();
  yield* sink.write(header);
  yield* deflate(tally.reading(source), sink, meter, level);
  yield* sink.write(littleEndian(tally.crc, 4) + littleEndian(tally.size, 4));
  return { crc: tally.crc, overhead: header.length + TRAILER_SIZE };
}

/** Expands every member and checks it. Whatever else follows is left unread. Throws `CorruptData`. */
export function* decodeGzip(source: Source, sink: Sink, meter: Meter): Task<GzipSummary> {
  for (;;) {
    const header = new CountingSource(source);
    const tally = new Tally();
    yield* readGzipHeader(header);
    yield* inflate(source, tally.writing(sink), meter);
    const trailer = yield* take(source, TRAILER_SIZE);
    check(numberAt(trailer, 0, 4) === tally.crc, "checksum");
    check(numberAt(trailer, 4, 4) === tally.size % 2 ** 32, "length");
    if ((yield* peek(source, 2)) !== MAGIC.gzip) return { crc: tally.crc, overhead: header.count + TRAILER_SIZE };
  }
}

export function* readGzipHeader(source: Source): Task<Origin> {
  check((yield* take(source, 2)) === MAGIC.gzip, "foreign");
  const fixed = yield* take(source, 8);
  const flags = fixed.charCodeAt(1);
  check(fixed[0] === DEFLATE && !(flags & Flag.RESERVED));
  if (flags & Flag.EXTRA) yield* take(source, yield* takeNumber(source, 2));
  const name = flags & Flag.NAME ? yield* readToNul(source) : undefined;
  if (flags & Flag.COMMENT) yield* readToNul(source);
  if (flags & Flag.HEADER_CRC) yield* take(source, 2);
  return { name, mtime: numberAt(fixed, 2, 4) };
}

/** Keeps only the start of a text that is too long to be a name. */
function* readToNul(source: Source): Task<string> {
  for (let text = ""; ;) {
    const chunk = yield* source.read();
    check(chunk !== "", "truncated");
    const end = chunk.indexOf("\0");
    if (text.length < LONGEST_NAME) text += end < 0 ? chunk : chunk.slice(0, end);
    if (end < 0) continue;
    source.unread(chunk.slice(end + 1));
    return text;
  }
}
