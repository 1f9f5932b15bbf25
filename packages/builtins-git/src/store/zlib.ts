// The zlib wrapping (RFC 1950) round deflate data.
import { DONE, type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CorruptData, deflate, inflate, type Source, TextSink, textSource } from "@sandshell/bashkit-builtins-archive";
import { pack32, read16 } from "./binary.ts";

const HEADER = "\x78\x01";
const FASTEST = 1;
const ADLER_MODULUS = 65_521;
/** So many bytes can be summed before the sums outgrow 31 bits. */
const ADLER_RUN = 2048;

export function* compress(data: string, meter: Meter): Task<string> {
  const sink = new TextSink();
  meter.admit(2 * data.length);
  yield* deflate(textSource(data), sink, meter, FASTEST);
  let low = 1;
  let high = 0;
  for (let at = 0; at < data.length;) {
    for (const end = Math.min(at + ADLER_RUN, data.length); at < end; high += low) low += data.charCodeAt(at++);
    low %= ADLER_MODULUS;
    high %= ADLER_MODULUS;
    if (meter.step(stepsFor(ADLER_RUN))) yield PAUSE;
  }
  return HEADER + sink.text + pack32(high * 0x10000 + low);
}

/** Memory is charged as the text grows, and it may not pass `most` bytes. The source is left before the checksum. */
export function* expand(source: Source, meter: Meter, most = Number.POSITIVE_INFINITY): Task<string> {
  let header = yield* source.read(2);
  if (header.length < 2) header += yield* source.read(1);
  if (read16(header, 0) % 31 !== 0 || (header.charCodeAt(0) & 15) !== 8) throw new CorruptData("foreign");
  let text = "";
  const write = (piece: string): Task<void> => {
    if (text.length + piece.length > most) throw new CorruptData("length");
    // The pieces are copied once more, when they are first read as one text.
    meter.admit(2 * (text.length + piece.length));
    text += piece;
    return DONE;
  };
  yield* inflate(source, { write }, meter);
  return text;
}
