import { ENTRY_BYTES, Failure, type Meter, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";
import { crc32, Tally } from "../deflate/crc32.ts";
import { deflate } from "../deflate/deflate.ts";
import {
  CountingSink,
  check,
  copy,
  littleEndian,
  readUpTo,
  type Sink,
  type Source,
  TextSink,
  textSource,
} from "../streams.ts";
import { type Entry, Flag, Method, OVERFLOW, Signature } from "./entry.ts";
import type { ZipReader } from "./reader.ts";

/** What is known of an entry before its contents are read. */
export type Description = Pick<Entry, "name" | "madeBy" | "flags" | "dosTime" | "attributes" | "extra" | "comment">;

/** A file up to this size is tried in memory, and stored if it does not shrink. */
const LARGEST_TRIED = 16 * CHUNK_SIZE;
const MOST_ENTRIES = 0xffff;
const VERSION_64 = 45;

export class ZipWriter {
  private readonly sink: CountingSink;
  private readonly entries: Entry[] = [];

  constructor(
    sink: Sink,
    private readonly meter: Meter,
  ) {
    this.sink = new CountingSink(sink);
  }

  /** Level 0 stores. */
  *add(description: Description, localExtra: string, source: Source, level: number): Task<Entry> {
    const start = yield* readUpTo(source, LARGEST_TRIED);
    const isText = level > 0 && start !== "" && !/[\0-\x06\x0e-\x19\x1c-\x1f]/.test(start);
    const blank = {
      ...description,
      isText,
      offset: this.sink.count,
      method: Method.STORED,
      crc: 0,
      size: 0,
      packedSize: 0,
    };
    if (start.length < LARGEST_TRIED) return this.record(yield* this.writeWhole(blank, localExtra, start, level));
    source.unread(start);
    return this.record(yield* this.writeStream(blank, localExtra, source, level));
  }

  /** Carries an entry over from another archive, without expanding it. */
  *keep(old: Entry, reader: ZipReader): Task<void> {
    const { data, extra } = yield* reader.openRaw(old);
    const entry = this.record({ ...old, offset: this.sink.count });
    yield* this.sink.write(localHeader(entry, extra));
    yield* copy(data, this.sink);
    check(data.count === entry.packedSize, "truncated");
    if (entry.flags & Flag.DESCRIPTOR) yield* this.sink.write(Signature.DESCRIPTOR + sizesOf(entry));
  }

  *finish(comment: string): Task<void> {
    const { sink, entries } = this;
    const offset = sink.count;
    for (const entry of entries) yield* sink.write(centralHeader(entry));
    const size = sink.count - offset;
    if (entries.length >= MOST_ENTRIES) yield* sink.write(zip64End(entries.length, size, offset));
    const count = two(Math.min(entries.length, MOST_ENTRIES));
    yield* sink.write(
      Signature.END + four(0) + count + count + four(size) + four(offset) + two(comment.length) + comment,
    );
  }

  private *writeWhole(blank: Entry, localExtra: string, plain: string, level: number): Task<Entry> {
    const trial = new TextSink();
    if (level > 0 && plain !== "") yield* deflate(textSource(plain), trial, this.meter, level);
    const packed = trial.text;
    const hasShrunk = packed !== "" && packed.length < plain.length;
    const data = hasShrunk ? packed : plain;
    const method = hasShrunk ? Method.DEFLATED : Method.STORED;
    const entry = { ...blank, method, crc: crc32(plain), size: plain.length, packedSize: data.length };
    yield* this.sink.write(localHeader(entry, localExtra) + data);
    return entry;
  }

  /** The sizes and the CRC follow the data. */
  private *writeStream(blank: Entry, localExtra: string, source: Source, level: number): Task<Entry> {
    const header = {
      ...blank,
      method: level > 0 ? Method.DEFLATED : Method.STORED,
      flags: blank.flags | Flag.DESCRIPTOR,
    };
    const tally = new Tally();
    const data = new CountingSink(this.sink);
    yield* this.sink.write(localHeader(header, localExtra));
    yield* level > 0 ? deflate(tally.reading(source), data, this.meter, level) : copy(tally.reading(source), data);
    const entry = { ...header, crc: tally.crc, size: tally.size, packedSize: data.count };
    yield* this.sink.write(Signature.DESCRIPTOR + sizesOf(entry));
    return entry;
  }

  private record(entry: Entry): Entry {
    this.meter.hold(entry.name.length + 4 * ENTRY_BYTES);
    this.entries.push(entry);
    return entry;
  }
}

const two = (value: number): string => littleEndian(value, 2);
const eight = (value: number): string => littleEndian(value, 8);

function four(value: number): string {
  if (value > OVERFLOW) throw new Failure("files and archives of over 4 GiB are not supported in this sandbox");
  return littleEndian(value, 4);
}

const sizesOf = ({ crc, packedSize, size }: Entry): string => four(crc) + four(packedSize) + four(size);

/** What the two headers have in common. */
function sharedFields(entry: Entry, extra: string): string {
  const { flags, method, dosTime, name } = entry;
  const versionNeeded = method === Method.STORED ? 10 : method === Method.BZIP2 ? 46 : 20;
  return (
    two(versionNeeded) +
    two(flags) +
    two(method) +
    four(dosTime) +
    sizesOf(entry) +
    two(name.length) +
    two(extra.length)
  );
}

const localHeader = (entry: Entry, extra: string): string =>
  Signature.LOCAL + sharedFields(entry, extra) + entry.name + extra;

function centralHeader(entry: Entry): string {
  const { madeBy, name, extra, comment, isText, attributes, offset } = entry;
  const own = two(comment.length) + two(0) + two(Number(isText)) + four(attributes) + four(offset);
  return Signature.CENTRAL + two(madeBy) + sharedFields(entry, extra) + own + name + extra + comment;
}

function zip64End(count: number, size: number, offset: number): string {
  const body = two(VERSION_64) + two(VERSION_64) + eight(0) + eight(count) + eight(count) + eight(size) + eight(offset);
  return Signature.END_64 + eight(body.length) + body + Signature.LOCATOR_64 + four(0) + eight(offset + size) + four(1);
}
