import { type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import type { Records } from "./records.ts";

/** Up to this many records are sorted by insertion. */
const FEW = 16;
/** How many records are handled between chances to pause. */
const BATCH = 16_384;
const BYTES_PER_RECORD = 11;
/** One for records that have ended, then one for each byte. */
const BUCKETS = 257;

/**
 * A stable sort that deals records into buckets by their first byte, then each bucket by its second, and so on.
 * Its time is linear in the bytes that it must look at, and with its own stack it can pause anywhere.
 */
export class RadixSorter {
  /** The numbers of the records, in their order so far. */
  readonly order: Int32Array;
  /** 1 at each place in the order whose record equals the one before. */
  readonly ties: Uint8Array;
  private readonly dealt: Int32Array;
  private readonly buckets: Uint16Array;
  private readonly sizes: Int32Array;
  /** Ranges of the order still to sort: start, end, and how many bytes their records are known to share. */
  private readonly pending: number[] = [];
  private bytes!: Uint8Array;
  private bounds!: Int32Array;
  private ignored = 0;
  private lowest = 0;
  private highest = 0;

  constructor(
    private readonly meter: Meter,
    count: number,
  ) {
    meter.hold(count * BYTES_PER_RECORD);
    const memory = new ArrayBuffer(4 * BUCKETS + count * BYTES_PER_RECORD);
    this.sizes = new Int32Array(memory, 0, BUCKETS);
    this.order = new Int32Array(memory, 4 * BUCKETS, count);
    this.dealt = new Int32Array(memory, 4 * BUCKETS + 4 * count, count);
    this.buckets = new Uint16Array(memory, 4 * BUCKETS + 8 * count, count);
    this.ties = new Uint8Array(memory, 4 * BUCKETS + 10 * count, count);
    for (let at = 0; at < count; at++) this.order[at] = at;
  }

  /** Sorts a range of the order by all but the last `ignored` bytes of each record. */
  *sort(records: Records, ignored: number, from: number, to: number): Task<void> {
    const { pending, meter } = this;
    this.bytes = records.bytes;
    this.bounds = records.bounds;
    this.ignored = ignored;
    this.ties.fill(0, from, to);
    pending.push(from, to, 0);
    while (pending.length > 0) {
      const depth = pending.pop()!;
      const end = pending.pop()!;
      const start = pending.pop()!;
      if (end - start > FEW) yield* this.divide(start, end, depth);
      else this.insert(start, end, depth);
      if (meter.step(FEW)) yield PAUSE;
    }
  }

  private *divide(start: number, end: number, known: number): Task<void> {
    const { meter } = this;
    let shared = this.lengthOf(this.order[start]!) - known;
    for (let at = start + 1; at < end && shared > 0;) {
      const stop = Math.min(end, at + Math.ceil(BATCH / stepsFor(shared)));
      if (meter.step(((stop - at) * stepsFor(shared)) >> 3)) yield PAUSE;
      shared = this.sharedLength(this.order[start]!, at, stop, known, shared);
      at = stop;
    }
    const depth = known + shared;
    this.lowest = BUCKETS;
    this.highest = 0;
    for (let at = start; at < end; at += BATCH) if (this.tally(at, Math.min(end, at + BATCH), depth)) yield PAUSE;
    this.layOutBuckets(start, depth);
    if (this.highest > 0) {
      for (let at = start; at < end; at += BATCH) if (this.deal(at, Math.min(end, at + BATCH))) yield PAUSE;
      this.order.set(this.dealt.subarray(start, end), start);
    }
    this.sizes.fill(0, this.lowest, this.highest + 1);
  }

  private lengthOf(record: number): number {
    return this.bounds[record + 1]! - this.bounds[record]! - this.ignored;
  }

  /** How many bytes after `depth`, up to `most`, all records of a range share with `model`. */
  private sharedLength(model: number, start: number, end: number, depth: number, most: number): number {
    const { bytes, bounds, order } = this;
    const modelAt = bounds[model]! + depth;
    let shared = most;
    for (let at = start; at < end && shared > 0; at++) {
      const record = order[at]!;
      const recordAt = bounds[record]! + depth;
      const limit = Math.min(shared, this.lengthOf(record) - depth);
      for (shared = 0; shared < limit && bytes[recordAt + shared] === bytes[modelAt + shared];) shared++;
    }
    return shared;
  }

  /** Finds each record's bucket. True if it is time to pause. */
  private tally(start: number, end: number, depth: number): boolean {
    const { bytes, bounds, order, buckets, sizes, ignored } = this;
    let { lowest, highest } = this;
    for (let at = start; at < end; at++) {
      const record = order[at]!;
      const place = bounds[record]! + depth;
      const bucket = place < bounds[record + 1]! - ignored ? bytes[place]! + 1 : 0;
      buckets[at] = bucket;
      sizes[bucket]!++;
      if (bucket < lowest) lowest = bucket;
      if (bucket > highest) highest = bucket;
    }
    this.lowest = lowest;
    this.highest = highest;
    return this.meter.step((end - start) >> 3);
  }

  /** Turns each bucket's size into its place in the order, and notes what is left to do there. */
  private layOutBuckets(start: number, depth: number): void {
    const { sizes } = this;
    for (let bucket = this.lowest, place = start; bucket <= this.highest; bucket++) {
      const size = sizes[bucket]!;
      if (size > 1 && bucket === 0) this.ties.fill(1, place + 1, place + size);
      else if (size > 1) this.pending.push(place, place + size, depth + 1);
      sizes[bucket] = place;
      place += size;
    }
  }

  private deal(start: number, end: number): boolean {
    const { order, dealt, buckets, sizes } = this;
    for (let at = start; at < end; at++) dealt[sizes[buckets[at]!]!++] = order[at]!;
    return this.meter.step((end - start) >> 4);
  }

  private insert(start: number, end: number, depth: number): void {
    const { order, ties } = this;
    for (let next = start + 1; next < end; next++) {
      const record = order[next]!;
      let at = next;
      let difference = 1;
      for (; at > start; at--) {
        difference = this.compare(order[at - 1]!, record, depth);
        if (difference <= 0) break;
        order[at] = order[at - 1]!;
        ties[at] = ties[at - 1]!;
      }
      order[at] = record;
      ties[at] = difference === 0 ? 1 : 0;
    }
  }

  private compare(a: number, b: number, depth: number): number {
    const { bytes, bounds } = this;
    const aAt = bounds[a]!;
    const bAt = bounds[b]!;
    const aLength = this.lengthOf(a);
    const bLength = this.lengthOf(b);
    const length = Math.min(aLength, bLength);
    let at = depth;
    while (at < length && bytes[aAt + at] === bytes[bAt + at]) at++;
    if (at - depth > BATCH) this.meter.step(stepsFor(at - depth));
    return at < length ? bytes[aAt + at]! - bytes[bAt + at]! : aLength - bLength;
  }
}
