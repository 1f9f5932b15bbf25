// What every codec reads from and writes to. A command's `Input` is a `Source`, and its `Output` a `Sink`.
import { DONE, Failure, type Meter, ready, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";

export interface Source {
  /** At most `length` bytes, and none only at the end. */
  read(length?: number): Task<string>;
  /** Puts back the end of what was just read. */
  unread(text: string): void;
}

export interface Sink {
  write(text: string): Task<void>;
}

/** Turns one stream into another. A decoder throws `CorruptData`, and leaves unread whatever follows its data. */
export type Coder = (source: Source, sink: Sink, meter: Meter) => Task<unknown>;

const FAULTS = {
  foreign: "not in the expected format",
  truncated: "unexpected end of compressed data",
  invalid: "invalid compressed data",
  checksum: "compressed data fails its checksum",
  length: "compressed data has the wrong length",
} as const;

export type Fault = keyof typeof FAULTS;

/** Each tool has its own words for the `fault`. */
export class CorruptData extends Failure {
  constructor(readonly fault: Fault) {
    super(FAULTS[fault]);
  }
}

export function check(isSound: boolean, fault: Fault = "invalid"): void {
  if (!isSound) throw new CorruptData(fault);
}

export const NOWHERE: Sink = { write: () => DONE };

export function textSource(text: string): Source {
  let at = 0;
  return {
    read(length = CHUNK_SIZE) {
      const chunk = text.slice(at, at + length);
      at += chunk.length;
      return ready(chunk);
    },
    unread(rest) {
      at -= rest.length;
    },
  };
}

/** Keeps all that is written to it, so the writer bounds that. */
export class TextSink implements Sink {
  text = "";

  write(text: string): Task<void> {
    this.text += text;
    return DONE;
  }
}

/** Counts what is read from a source, and ends after `limit` bytes. */
export class CountingSource implements Source {
  count = 0;

  constructor(
    private readonly source: Source,
    private readonly limit = Number.POSITIVE_INFINITY,
  ) {}

  *read(length = CHUNK_SIZE): Task<string> {
    if (this.count === this.limit) return "";
    const chunk = yield* this.source.read(Math.min(length, this.limit - this.count));
    this.count += chunk.length;
    return chunk;
  }

  unread(text: string): void {
    this.count -= text.length;
    this.source.unread(text);
  }
}

export class CountingSink implements Sink {
  count = 0;

  constructor(private readonly sink: Sink) {}

  write(text: string): Task<void> {
    this.count += text.length;
    return this.sink.write(text);
  }
}

/** Fewer than `length` bytes only at the end. The caller bounds the length. */
export function* readUpTo(source: Source, length: number): Task<string> {
  let text = "";
  while (text.length < length) {
    const chunk = yield* source.read(Math.min(length - text.length, CHUNK_SIZE));
    if (chunk === "") break;
    text += chunk;
  }
  return text;
}

export function* take(source: Source, length: number): Task<string> {
  const text = yield* readUpTo(source, length);
  check(text.length === length, "truncated");
  return text;
}

export function* peek(source: Source, length: number): Task<string> {
  const text = yield* readUpTo(source, length);
  source.unread(text);
  return text;
}

export function* copy(source: Source, sink: Sink): Task<void> {
  for (let chunk = yield* source.read(); chunk; chunk = yield* source.read()) yield* sink.write(chunk);
}

/** The little-endian number in `size` bytes of a text. */
export function numberAt(text: string, at: number, size: number): number {
  let value = 0;
  for (let index = at + size - 1; index >= at; index--) value = value * 256 + text.charCodeAt(index);
  return value;
}

export function* takeNumber(source: Source, size: number): Task<number> {
  return numberAt(yield* take(source, size), 0, size);
}

export function littleEndian(value: number, size: number): string {
  let text = "";
  for (let rest = value; text.length < size; rest = Math.floor(rest / 256)) text += String.fromCharCode(rest & 0xff);
  return text;
}
