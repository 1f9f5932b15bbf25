// Canonical Huffman codes: shorter ones come first, and those of one length follow the order of their symbols.
import { CorruptData } from "../streams.ts";
import type { BitReader } from "./bits.ts";

export const LONGEST_CODE = 20;

/** bzip2 writes none longer. */
const LONGEST_WRITTEN = 17;

const symbolsInOrder = (lengths: Uint8Array): number[] =>
  Array.from(lengths.keys()).sort((a, b) => lengths[a]! - lengths[b]!);

export class HuffmanDecoder {
  private readonly symbols: readonly number[];
  private readonly shortest: number;
  /** For each length, the first code that is too high for it, and what takes a code to its place in `symbols`. */
  private readonly limits = new Int32Array(LONGEST_CODE + 1);
  private readonly offsets = new Int32Array(LONGEST_CODE + 1);

  constructor(lengths: Uint8Array) {
    this.symbols = symbolsInOrder(lengths);
    this.shortest = lengths[this.symbols[0]!]!;
    for (let length = 1, code = 0, place = 0; length <= LONGEST_CODE; length++, code *= 2) {
      this.offsets[length] = place - code;
      for (; place < lengths.length && lengths[this.symbols[place]!] === length; place++) code++;
      this.limits[length] = code;
    }
  }

  read(bits: BitReader): number {
    const ahead = bits.peek(LONGEST_CODE);
    for (let length = this.shortest; length <= LONGEST_CODE; length++) {
      const code = ahead >>> (LONGEST_CODE - length);
      if (code >= this.limits[length]!) continue;
      bits.skip(length);
      return this.symbols[code + this.offsets[length]!]!;
    }
    throw new CorruptData("invalid");
  }
}

export function codesFor(lengths: Uint8Array): Int32Array {
  const codes = new Int32Array(lengths.length);
  let code = 0;
  let length = 0;
  for (const symbol of symbolsInOrder(lengths)) {
    code <<= lengths[symbol]! - length;
    length = lengths[symbol]!;
    codes[symbol] = code++;
  }
  return codes;
}

/** Every symbol gets a code. Evening out the counts shortens the longest. */
export function lengthsFor(counts: Int32Array): Uint8Array {
  for (let weights = Array.from(counts, (count) => count || 1); ; weights = weights.map((it) => 1 + (it >>> 1))) {
    const lengths = depthsOf(weights);
    if (lengths.every((length) => length <= LONGEST_WRITTEN)) return lengths;
  }
}

/** Joins the two lightest nodes until one is left. Joined nodes come out in order of weight, so two queues do. */
function depthsOf(leafWeights: readonly number[]): Uint8Array {
  const count = leafWeights.length;
  const weights = [...leafWeights];
  const leaves = Array.from(weights.keys()).sort((a, b) => weights[a]! - weights[b]!);
  const parents = new Int32Array(2 * count - 1);
  let nextLeaf = 0;
  let nextJoined = count;
  const takeLightest = (): number => {
    const isLeaf =
      nextLeaf < count && (nextJoined === weights.length || weights[leaves[nextLeaf]!]! <= weights[nextJoined]!);
    const node = isLeaf ? leaves[nextLeaf++]! : nextJoined++;
    parents[node] = weights.length;
    return weights[node]!;
  };
  while (weights.length < parents.length) weights.push(takeLightest() + takeLightest());
  const depths = new Uint8Array(parents.length);
  for (let node = parents.length - 2; node >= 0; node--) depths[node] = depths[parents[node]!]! + 1;
  return depths.slice(0, count);
}
