// The Burrows-Wheeler transform, in linear time whatever the data.
import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";

export interface SortedBlock {
  /** The last byte of each rotation, in the order of the rotations. */
  readonly bytes: Uint8Array;
  /** The place among them of the block itself. */
  readonly origin: number;
}

const EMPTY = -1;

/** Once a text is turned to its least rotation, its rotations sort as its suffixes do. */
export function* sortBlock(block: Uint8Array, meter: Meter): Task<SortedBlock> {
  const { length } = block;
  const shift = leastRotation(block);
  const text = new Int32Array(length);
  text.set(block.subarray(shift));
  text.set(block.subarray(0, shift), length - shift);
  const order = yield* new SuffixSorter(text, 256).sort(meter);
  return { bytes: lastColumn(text, order), origin: order.indexOf((length - shift) % length) };
}

function lastColumn(text: Int32Array, order: Int32Array): Uint8Array {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = text[(order[at] || text.length) - 1]!;
  return bytes;
}

function leastRotation(block: Uint8Array): number {
  const { length } = block;
  let first = 0;
  let second = 1;
  for (let same = 0; first < length && second < length && same < length;) {
    const difference = block[(first + same) % length]! - block[(second + same) % length]!;
    same++;
    if (difference === 0) continue;
    if (difference > 0) first += same;
    else second += same;
    if (first === second) second++;
    same = 0;
  }
  return Math.min(first, second);
}

/**
 * Induced sorting (SA-IS, by Nong, Zhang and Chan). A suffix "rises" if it is less than the next one, and is a "valley"
 * if the one before it does not. The order of the valleys gives that of all the rest.
 */
class SuffixSorter {
  private readonly rises: Uint8Array;
  /** Where the suffixes that begin with each letter start in the order. */
  private readonly starts: Int32Array;
  private readonly order: Int32Array;

  constructor(
    private readonly text: Int32Array,
    letters: number,
  ) {
    const rises = new Uint8Array(text.length);
    const starts = new Int32Array(letters + 1);
    for (let at = text.length - 2; at >= 0; at--)
      rises[at] = text[at] === text[at + 1] ? rises[at + 1]! : Number(text[at]! < text[at + 1]!);
    for (let at = 0; at < text.length; at++) starts[text[at]! + 1]!++;
    for (let letter = 1; letter <= letters; letter++) starts[letter]! += starts[letter - 1]!;
    this.rises = rises;
    this.starts = starts;
    this.order = new Int32Array(text.length);
  }

  *sort(meter: Meter): Task<Int32Array> {
    const steps = this.text.length >>> 2;
    const valleys = this.findValleys();
    if (meter.step(steps)) yield PAUSE;
    this.induce(valleys);
    if (meter.step(steps)) yield PAUSE;
    const { ranks, count } = this.rankSlopes(valleys);
    const order = count < ranks.length ? yield* new SuffixSorter(ranks, count).sort(meter) : inverse(ranks);
    if (meter.step(steps)) yield PAUSE;
    this.induce(gather(valleys, order));
    return this.order;
  }

  private isValley(at: number): boolean {
    return at > 0 && this.rises[at]! > this.rises[at - 1]!;
  }

  private findValleys(): Int32Array {
    const valleys = new Int32Array(this.text.length >>> 1);
    let count = 0;
    for (let at = 1; at < this.text.length; at++) if (this.isValley(at)) valleys[count++] = at;
    return valleys.subarray(0, count);
  }

  private induce(valleys: Int32Array): void {
    const { text, rises, order, starts } = this;
    order.fill(EMPTY);
    let next = starts.slice(1);
    for (let index = valleys.length - 1; index >= 0; index--) order[--next[text[valleys[index]!]!]!] = valleys[index]!;
    next = starts.slice();
    order[next[text[text.length - 1]!]!++] = text.length - 1;
    for (let index = 0; index < order.length; index++) {
      const before = order[index]! - 1;
      if (before >= 0 && !rises[before]) order[next[text[before]!]!++] = before;
    }
    next = starts.slice(1);
    for (let index = order.length - 1; index >= 0; index--) {
      const before = order[index]! - 1;
      if (before >= 0 && rises[before]) order[--next[text[before]!]!] = before;
    }
  }

  /** A shorter text, with one letter for the slope from each valley to the next. */
  private rankSlopes(valleys: Int32Array): { ranks: Int32Array; count: number } {
    const { order } = this;
    const rankAt = new Int32Array((order.length >>> 1) + 1);
    let count = 0;
    for (let index = 0, previous = EMPTY; index < order.length; index++) {
      const at = order[index]!;
      if (!this.isValley(at)) continue;
      if (previous === EMPTY || !this.isSameSlope(previous, at)) count++;
      rankAt[at >>> 1] = count - 1;
      previous = at;
    }
    return { ranks: valleys.map((at) => rankAt[at >>> 1]!), count };
  }

  private isSameSlope(first: number, second: number): boolean {
    const { text, rises } = this;
    for (let a = first, b = second; a < text.length && b < text.length; a++, b++) {
      if (text[a] !== text[b] || rises[a] !== rises[b]) return false;
      if (a > first && this.isValley(a)) return true;
    }
    return false;
  }
}

const gather = (values: Int32Array, places: Int32Array): Int32Array => places.map((place) => values[place]!);

function inverse(permutation: Int32Array): Int32Array {
  const places = new Int32Array(permutation.length);
  for (let at = 0; at < places.length; at++) places[permutation[at]!] = at;
  return places;
}
