import { toBytes } from "@sandshell/bashkit-base";
import { check } from "../streams.ts";

const PRECISION = 11;
const CERTAIN = 1 << PRECISION;
const ADAPTATION = 5;
const SIGN = 1 << 31;

/** For each of some bits, the chance that it is zero. */
export const newModel = (size: number): Uint16Array => new Uint16Array(size).fill(CERTAIN / 2);

/** LZMA's arithmetic coder. `range` and `code` are unsigned, but kept as signed numbers, which V8 does not box. */
export class RangeDecoder {
  private readonly bytes: Uint8Array;
  private at = 5;
  private range = -1;
  private code = 0;

  constructor(text: string) {
    check(text.length >= 5 && text[0] === "\0");
    this.bytes = toBytes(text);
    this.code = new DataView(this.bytes.buffer).getInt32(1);
  }

  get endedCleanly(): boolean {
    return this.code === 0 && this.at === this.bytes.length;
  }

  bit(model: Uint16Array, index: number): number {
    const chance = model[index]!;
    const bound = Math.imul(this.range >>> PRECISION, chance);
    if ((this.code ^ SIGN) < (bound ^ SIGN)) {
      model[index] = chance + ((CERTAIN - chance) >>> ADAPTATION);
      this.narrow(bound);
      return 0;
    }
    model[index] = chance - (chance >>> ADAPTATION);
    this.code = (this.code - bound) | 0;
    this.narrow((this.range - bound) | 0);
    return 1;
  }

  /** A number of `count` bits, highest first, each modelled by those before it. */
  tree(model: Uint16Array, base: number, count: number): number {
    let node = 1;
    for (let left = count; left > 0; left--) node = 2 * node + this.bit(model, base + node);
    return node - (1 << count);
  }

  /** The same, lowest first. */
  reversedTree(model: Uint16Array, base: number, count: number): number {
    let value = 0;
    for (let place = 0, node = 1; place < count; place++) {
      node = 2 * node + this.bit(model, base + node);
      value |= (node & 1) << place;
    }
    return value;
  }

  /** Bits that are as likely to be one as zero. */
  plain(count: number): number {
    let value = 0;
    for (let left = count; left > 0; left--) {
      const half = this.range >>> 1;
      const bit = Number((this.code ^ SIGN) >= (half ^ SIGN));
      this.code = (this.code - bit * half) | 0;
      this.narrow(half);
      value = 2 * value + bit;
    }
    return value;
  }

  private narrow(range: number): void {
    if (range >>> 24 !== 0) this.range = range;
    else {
      this.range = range << 8;
      this.code = (this.code << 8) | this.bytes[this.at++]!;
    }
  }
}
