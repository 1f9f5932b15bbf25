import { detach, ENTRY_BYTES, Failure, PAUSE, type Task } from "@sandshell/bashkit-base";
import { type Context, type Input, RegularFile } from "@sandshell/bashkit-core";
import { decodeBzip2 } from "../bzip2/decode.ts";
import { Tally } from "../deflate/crc32.ts";
import { inflate } from "../deflate/deflate.ts";
import {
  type Coder,
  CountingSource,
  check,
  copy,
  numberAt,
  peek,
  readUpTo,
  type Sink,
  type Source,
  take,
  textSource,
} from "../streams.ts";
import { type Entry, Extra, extraField, Flag, Method, OVERFLOW, Signature } from "./entry.ts";

const END_SIZE = 22;
const END_64_SIZE = 56;
const LOCATOR_SIZE = 20;
const LONGEST_COMMENT = 0xffff;

const DECODERS: Readonly<Record<number, Coder>> = {
  [Method.STORED]: copy,
  [Method.DEFLATED]: inflate,
  [Method.BZIP2]: decodeBzip2,
};

/** Why an entry's contents are beyond us, if they are. */
export function obstacleTo({ flags, method }: Entry): string | undefined {
  if (flags & Flag.ENCRYPTED) return "encryption is not supported in this sandbox";
  return DECODERS[method] ? undefined : `unsupported compression method ${method}`;
}

/** A zip file, open for reading in any order. */
export class ZipReader {
  readonly entries: Entry[] = [];
  comment = "";
  /** How much comes before the archive proper, such as a script that unpacks it. */
  private lead = 0;

  private constructor(
    private readonly ctx: Context,
    readonly size: number,
    private readonly seek: (offset: number) => Source,
  ) {}

  /** Throws `CorruptData`: "foreign" if there is no end record. What cannot seek, such as a pipe, is read whole. */
  static *open(ctx: Context, input: Input): Task<ZipReader> {
    const { file } = input;
    const whole = file instanceof RegularFile ? "" : yield* input.readAll();
    const reader = new ZipReader(ctx, whole.length || (yield* input.stat()).size, (offset) => {
      if (!(file instanceof RegularFile)) return textSource(whole.slice(offset));
      input.giveBack();
      file.offset = offset;
      return input;
    });
    yield* reader.readDirectory();
    return reader;
  }

  /** An entry's data as it is stored, and the extra field of its local header. */
  *openRaw(entry: Entry): Task<{ data: CountingSource; extra: string }> {
    const source = this.seek(this.lead + entry.offset);
    const header = yield* take(source, 30);
    check(header.startsWith(Signature.LOCAL));
    yield* take(source, numberAt(header, 26, 2));
    return { extra: yield* take(source, numberAt(header, 28, 2)), data: new CountingSource(source, entry.packedSize) };
  }

  /** Gives the CRC of what came out. An entry may not expand beyond the size that the directory shows. */
  *expand(entry: Entry, sink: Sink): Task<number> {
    const obstacle = obstacleTo(entry);
    if (obstacle) throw new Failure(`${entry.name}: ${obstacle}`);
    const { data } = yield* this.openRaw(entry);
    const tally = new Tally();
    const bounded: Sink = {
      write(text) {
        check(tally.size <= entry.size, "length");
        return sink.write(text);
      },
    };
    yield* DECODERS[entry.method]!(data, tally.writing(bounded), this.ctx.meter);
    check(tally.size === entry.size, "length");
    return tally.crc;
  }

  private *readDirectory(): Task<void> {
    const tailAt = Math.max(0, this.size - END_64_SIZE - LOCATOR_SIZE - END_SIZE - LONGEST_COMMENT);
    const tail = yield* readUpTo(this.seek(tailAt), this.size - tailAt);
    const end = tail.lastIndexOf(Signature.END, tail.length - END_SIZE);
    check(end >= 0 && tail.length >= END_SIZE, "foreign");
    this.comment = tail.slice(end + END_SIZE, end + END_SIZE + numberAt(tail, end + 20, 2));
    const end64 = end - LOCATOR_SIZE - END_64_SIZE;
    const is64 = end64 >= 0 && tail.startsWith(Signature.END_64, end64);
    const size = is64 ? numberAt(tail, end64 + 40, 8) : numberAt(tail, end + 12, 4);
    const offset = is64 ? numberAt(tail, end64 + 48, 8) : numberAt(tail, end + 16, 4);
    const start = tailAt + (is64 ? end64 : end) - size;
    this.lead = start - offset;
    check(this.lead >= 0);
    const source = new CountingSource(this.seek(start), size);
    while ((yield* peek(source, 1)) !== "") {
      if (this.ctx.meter.step(20)) yield PAUSE;
      this.entries.push(yield* this.readEntry(source));
    }
  }

  private *readEntry(source: Source): Task<Entry> {
    const header = yield* take(source, 46);
    const field = (at: number, size: number): number => numberAt(header, at, size);
    check(header.startsWith(Signature.CENTRAL));
    this.ctx.meter.hold(field(28, 2) + field(30, 2) + field(32, 2) + 4 * ENTRY_BYTES);
    const name = detach(yield* take(source, field(28, 2)));
    const extra = detach(yield* take(source, field(30, 2)));
    const wide = extraField(extra, Extra.ZIP64) ?? "";
    let wideCount = 0;
    const widened = (at: number): number =>
      field(at, 4) === OVERFLOW ? numberAt(wide, 8 * wideCount++, 8) : field(at, 4);
    const [size, packedSize, offset] = [widened(24), widened(20), widened(42)];
    check(Number.isSafeInteger(size + packedSize + offset));
    return {
      name,
      madeBy: field(4, 2),
      flags: field(8, 2),
      method: field(10, 2),
      dosTime: field(12, 4),
      crc: field(16, 4),
      packedSize,
      size,
      isText: (field(36, 2) & 1) === 1,
      attributes: field(38, 4),
      extra,
      comment: detach(yield* take(source, field(32, 2))),
      offset,
    };
  }
}
