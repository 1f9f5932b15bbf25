import { Failure, toBytes } from "@sandshell/bashkit-base";
import { crc32 } from "../deflate/crc32.ts";
import { littleEndian } from "../streams.ts";

/** What follows each block, to prove its contents. */
export interface Check {
  add(text: string): void;
  /** As the file has it. */
  result(): string;
}

export function newCheck(id: number): Check {
  if (id === 0) return { add() {}, result: () => "" };
  if (id === 1) return new Crc32();
  if (id === 4) return new Crc64();
  throw new Failure("xz checks other than CRC32 and CRC64 are not supported in this sandbox");
}

class Crc32 implements Check {
  private crc = 0;

  add(text: string): void {
    this.crc = crc32(text, this.crc);
  }

  result(): string {
    return littleEndian(this.crc, 4);
  }
}

const POLYNOMIAL = 0xc96c5795d7870f42n;

/** For each byte, the low half and then the high half. */
let halves: Int32Array | undefined;

function crc64Table(): Int32Array {
  return Int32Array.from({ length: 512 }, (_, index) => {
    let entry = BigInt(index >>> 1);
    for (let bit = 0; bit < 8; bit++) entry = (entry >> 1n) ^ (entry & 1n ? POLYNOMIAL : 0n);
    return Number(BigInt.asIntN(32, index & 1 ? entry >> 32n : entry));
  });
}

class Crc64 implements Check {
  private low = -1;
  private high = -1;

  add(text: string): void {
    halves ??= crc64Table();
    const table = halves;
    const bytes = toBytes(text);
    let { low, high } = this;
    for (let at = 0; at < bytes.length; at++) {
      const index = 2 * ((low ^ bytes[at]!) & 0xff);
      low = ((low >>> 8) | (high << 24)) ^ table[index]!;
      high = (high >>> 8) ^ table[index + 1]!;
    }
    this.low = low;
    this.high = high;
  }

  result(): string {
    return littleEndian(~this.low >>> 0, 4) + littleEndian(~this.high >>> 0, 4);
  }
}
