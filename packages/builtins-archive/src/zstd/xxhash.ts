import { toBytes } from "@sandshell/bashkit-base";

const PRIME_1 = 0x9e3779b185ebca87n;
const PRIME_2 = 0xc2b2ae3d27d4eb4fn;
const PRIME_3 = 0x165667b19e3779f9n;
const PRIME_4 = 0x85ebca77c2b2ae63n;
const PRIME_5 = 0x27d4eb2f165667c5n;
const STRIPE = 32;

const wrap = (value: bigint): bigint => BigInt.asUintN(64, value);
const rotate = (value: bigint, by: bigint): bigint => wrap(value << by) | (wrap(value) >> (64n - by));
const round = (lane: bigint, word: bigint): bigint => wrap(rotate(wrap(lane + word * PRIME_2), 31n) * PRIME_1);
const viewOf = (text: string): DataView => new DataView(toBytes(text).buffer);

/** XXH64 with a seed of zero. */
export class XxHash {
  size = 0;
  private readonly lanes = BigUint64Array.of(PRIME_1 + PRIME_2, PRIME_2, 0n, -PRIME_1);
  private tail = "";

  add(text: string): void {
    const { lanes } = this;
    const all = this.tail + text;
    const view = viewOf(all);
    const end = all.length - (all.length % STRIPE);
    for (let word = 0; word < end / 8; word++)
      lanes[word & 3] = round(lanes[word & 3]!, view.getBigUint64(8 * word, true));
    this.tail = all.slice(end);
    this.size += text.length;
  }

  /** The part that zstd keeps. */
  low32(): number {
    const view = viewOf(this.tail);
    let hash = (this.size < STRIPE ? PRIME_5 : this.mergeLanes()) + BigInt(this.size);
    let at = 0;
    for (; at + 8 <= view.byteLength; at += 8)
      hash = rotate(hash ^ round(0n, view.getBigUint64(at, true)), 27n) * PRIME_1 + PRIME_4;
    for (; at + 4 <= view.byteLength; at += 4)
      hash = rotate(hash ^ (BigInt(view.getUint32(at, true)) * PRIME_1), 23n) * PRIME_2 + PRIME_3;
    for (; at < view.byteLength; at++) hash = rotate(hash ^ (BigInt(view.getUint8(at)) * PRIME_5), 11n) * PRIME_1;
    hash = wrap(hash);
    hash = wrap((hash ^ (hash >> 33n)) * PRIME_2);
    hash = wrap((hash ^ (hash >> 29n)) * PRIME_3);
    return Number(BigInt.asUintN(32, hash ^ (hash >> 32n)));
  }

  private mergeLanes(): bigint {
    const sum = [1n, 7n, 12n, 18n].reduce((total, by, lane) => total + rotate(this.lanes[lane]!, by), 0n);
    return this.lanes.reduce((hash, lane) => wrap((hash ^ round(0n, lane)) * PRIME_1 + PRIME_4), sum);
  }
}
