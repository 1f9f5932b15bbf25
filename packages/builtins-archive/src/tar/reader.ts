import { beforeNul, PAUSE, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context } from "@sandshell/bashkit-core";
import { NOWHERE, readUpTo, type Sink, type Source } from "../streams.ts";
import {
  BLOCK,
  isHeader,
  isZeros,
  type Member,
  paddingFor,
  parseHeader,
  readPaxRecords,
  sizeIn,
  typeFlagOf,
} from "./header.ts";
import { Fatal, shown } from "./trouble.ts";

const LARGEST_EXTENSION = 1 << 20;
const STEPS_PER_HEADER = 20;

/** Goes through an archive member by member. */
export class TarReader {
  /** The blocks that described the current member, as they were. */
  rawHeader = "";
  /** Where the current member ends, and so where another could be put. */
  end = 0;
  private buffer = "";
  private at = 0;
  private offset = 0;
  private contentsEnd = 0;
  private readonly globals = new Map<string, string>();

  constructor(
    private readonly ctx: Context,
    private readonly source: Source,
    private readonly ignoresZeros = false,
  ) {}

  /** Skips what is left of the current member. Undefined at the end. */
  *next(): Task<Member | undefined> {
    this.advance(this.end - this.offset);
    if (this.offset < this.end) yield* this.copyUntil(this.end, NOWHERE);
    this.rawHeader = "";
    for (let overrides = this.globals; ;) {
      const block = yield* this.nextHeader();
      if (block === undefined) return undefined;
      this.rawHeader += block;
      const flag = typeFlagOf(block);
      if (!"LKxXg".includes(flag))
        return this.begin(parseHeader(block, overrides), flag === "S" || overrides.has("sparse"));
      overrides = new Map(overrides);
      yield* this.readExtension(flag, sizeIn(block), overrides);
    }
  }

  copyContents(sink: Sink): Task<void> {
    return this.copyUntil(this.contentsEnd, sink);
  }

  /** The whole of the current member, unchanged. */
  *copyRaw(sink: Sink): Task<void> {
    yield* sink.write(this.rawHeader);
    yield* this.copyUntil(this.end, sink);
  }

  private begin(member: Member, isSparse: boolean): Member {
    const { name, size, mtime } = member;
    if (isSparse) throw new Fatal(`${shown(name)}: sparse members are not supported in this sandbox`);
    if (!Number.isSafeInteger(size) || size < 0 || !(Math.abs(mtime) < 2 ** 42))
      throw new Fatal(`${shown(name)}: Archive contains a size or a time that is out of range`);
    this.contentsEnd = this.offset + size;
    this.end = this.contentsEnd + paddingFor(size).length;
    return member;
  }

  private *nextHeader(): Task<string | undefined> {
    const { ctx } = this;
    for (let isLost = false; ; isLost = true) {
      if (ctx.meter.step(STEPS_PER_HEADER)) yield PAUSE;
      const isFirst = this.offset === 0;
      const block = this.at + BLOCK <= this.buffer.length ? this.buffered(BLOCK) : yield* this.read(BLOCK);
      if (isHeader(block)) return block;
      if (isZeros(block) && this.ignoresZeros) continue;
      if (isZeros(block) || (block === "" && this.rawHeader === "")) return undefined;
      if (isFirst) yield* ctx.fail("This does not look like a tar archive");
      if (block.length === BLOCK) {
        if (!isLost) yield* ctx.fail("Skipping to next header");
      } else if (isFirst || isLost || (this.rawHeader === "" && !/[^\0]/.test(block))) return undefined;
      else throw new Fatal("Unexpected EOF in archive");
    }
  }

  private *readExtension(flag: string, size: number, overrides: Map<string, string>): Task<void> {
    if (size < 0 || this.rawHeader.length + size > LARGEST_EXTENSION) throw new Fatal("Extended header is too large");
    const blocks = yield* this.read(size + paddingFor(size).length);
    const text = blocks.slice(0, size);
    if (text.length < size) throw new Fatal("Unexpected EOF in archive");
    this.ctx.meter.step(size >>> 2);
    this.rawHeader += blocks;
    if (flag === "L" || flag === "K") overrides.set(flag === "L" ? "path" : "linkpath", beforeNul(text));
    else if (!readPaxRecords(text, overrides)) yield* this.ctx.fail("Malformed extended header");
    else if (flag === "g") readPaxRecords(text, this.globals);
  }

  private *read(length: number): Task<string> {
    let text = this.buffered(length);
    if (text.length < length) {
      const rest = yield* readUpTo(this.source, length - text.length);
      this.offset += rest.length;
      text += rest;
    }
    return text;
  }

  private *copyUntil(end: number, sink: Sink): Task<void> {
    while (this.offset < end) {
      if (this.at === this.buffer.length) {
        this.buffer = yield* this.source.read(CHUNK_SIZE);
        this.at = 0;
        if (this.buffer === "") throw new Fatal("Unexpected EOF in archive");
      }
      yield* sink.write(this.buffered(end - this.offset));
    }
  }

  private buffered(length: number): string {
    const start = this.at;
    this.advance(length);
    return this.buffer.slice(start, this.at);
  }

  /** No further than the buffer goes. */
  private advance(length: number): void {
    const step = Math.min(length, this.buffer.length - this.at);
    this.at += step;
    this.offset += step;
  }
}
