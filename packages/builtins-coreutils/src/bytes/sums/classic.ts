// The checksums from before hashes, which are printed in decimal beside the file's size.
import type { Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { digestOf } from "./digest.ts";

interface ClassicSum {
  add(sum: number, chunk: string): number;
  format(sum: number, size: number): string;
}

const CRC_POLYNOMIAL = 0x04c11db7;
let crcTable: Int32Array | undefined;

export const CLASSIC_SUMS = {
  bsd: {
    add(start, chunk): number {
      let sum = start;
      for (let at = 0; at < chunk.length; at++) sum = ((sum >> 1) + (sum << 15) + chunk.charCodeAt(at)) & 0xffff;
      return sum;
    },
    format: (sum, size): string => `${String(sum).padStart(5, "0")} ${String(Math.ceil(size / 1024)).padStart(5)}`,
  },
  sysv: {
    add(start, chunk): number {
      let sum = start;
      for (let at = 0; at < chunk.length; at++) sum = (sum + chunk.charCodeAt(at)) | 0;
      return sum;
    },
    format: (sum, size): string => `${foldHalves(foldHalves(sum))} ${Math.ceil(size / 512)}`,
  },
  crc: { add: addToCrc, format: (sum, size): string => `${~addToCrc(sum, littleEndian(size)) >>> 0} ${size}` },
} as const satisfies Record<string, ClassicSum>;

export function printClassicSums(ctx: Context, names: readonly string[], kind: ClassicSum, end = "\n"): Task<void> {
  return ctx.eachInput(names, (input) => print(ctx, input, kind, names.length > 0 ? ` ${input.name}${end}` : end));
}

function* print(ctx: Context, input: Input, { add, format }: ClassicSum, ending: string): Task<void> {
  let sum = 0;
  let size = 0;
  const figures = yield* digestOf(ctx, input, {
    update(chunk): void {
      sum = add(sum, chunk);
      size += chunk.length;
    },
    result: () => format(sum, size),
  });
  yield* ctx.write(figures + ending);
}

const foldHalves = (sum: number): number => (sum & 0xffff) + (sum >>> 16);

const littleEndian = (value: number): string =>
  value === 0 ? "" : String.fromCharCode(value % 256) + littleEndian(Math.floor(value / 256));

/** POSIX's CRC takes the high bit first, unlike zlib's. */
function addToCrc(start: number, chunk: string): number {
  crcTable ??= Int32Array.from({ length: 256 }, (_, byte) => crcOfByte(byte));
  const table = crcTable;
  let crc = start;
  for (let at = 0; at < chunk.length; at++) crc = (crc << 8) ^ table[(crc >>> 24) ^ chunk.charCodeAt(at)]!;
  return crc;
}

function crcOfByte(byte: number): number {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc < 0 ? (crc << 1) ^ CRC_POLYNOMIAL : crc << 1;
  return crc;
}
