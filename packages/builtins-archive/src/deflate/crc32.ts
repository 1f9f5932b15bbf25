import { type Task, toBytes } from "@sandshell/bashkit-base";
import type { Sink, Source } from "../streams.ts";
import { nativeCrc32 } from "./node.ts";

const POLYNOMIAL = 0xedb88320;

let update: ((bytes: Uint8Array, crc: number) => number) | undefined;

/** The CRC of gzip, zip and xz. Pass the result so far to go on from it. */
export function crc32(text: string, crc = 0): number {
  update ??= nativeCrc32() ?? portableCrc32();
  return text === "" ? crc : update(toBytes(text), crc);
}

function portableCrc32(): (bytes: Uint8Array, crc: number) => number {
  const table = Int32Array.from({ length: 256 }, (_, byte) => {
    let entry = byte;
    for (let bit = 0; bit < 8; bit++) entry = (entry >>> 1) ^ (entry & 1 ? POLYNOMIAL : 0);
    return entry;
  });
  return (bytes, crc) => {
    let state = ~crc;
    for (let at = 0; at < bytes.length; at++) state = (state >>> 8) ^ table[(state ^ bytes[at]!) & 0xff]!;
    return ~state >>> 0;
  };
}

/** The size and CRC of the plain data that goes into an encoder, or comes out of a decoder. */
export class Tally {
  size = 0;
  crc = 0;

  /** An encoder reads to the end, so nothing is put back. */
  reading(source: Source): Source {
    return { read: (length) => this.read(source, length), unread() {} };
  }

  writing(sink: Sink): Sink {
    return { write: (text) => sink.write(this.add(text)) };
  }

  private *read(source: Source, length: number | undefined): Task<string> {
    return this.add(yield* source.read(length));
  }

  private add(text: string): string {
    this.size += text.length;
    this.crc = crc32(text, this.crc);
    return text;
  }
}
