// The order of `for (k in a)`. No standard fixes it, but people compare outputs, so this works out where gawk's
// tables would have put each key, given the order in which the keys came.
import { type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";

/** Whole numbers of 32 bits are numbers, and all else is text. */
export type Key = number | string;

export const FEWEST_BUCKETS = 13;
const BUCKET_COUNTS = [
  13, 127, 1021, 8191, 16_381, 32_749, 65_497, 131_101, 262_147, 524_309, 1_048_583, 2_097_169, 4_194_319, 8_388_617,
  16_777_259,
];
/** Counting numbers are kept in order, in pages, until this many slots would stand empty. */
const MOST_EMPTY_SLOTS = 2048;
const PAGE_BITS = 10;

/** A table grows on the key that would make three for each bucket. */
const capacityOf = (buckets: number): number => 3 * buckets - 1;

export const bucketsFor = (count: number): number => BUCKET_COUNTS.find((buckets) => count <= capacityOf(buckets))!;

interface Table {
  hash(key: Key): number;
  /** The keys in each link of a chain. The newest link comes first. */
  readonly linkSize: number;
}

const TEXT_TABLE: Table = { hash: hashText, linkSize: 1 };
const INTEGER_TABLE: Table = { hash: hashInteger, linkSize: 2 };

/** The first key chooses a layout. Keys that do not suit it overflow into another, which is visited before it. */
export function* visitingOrder(keys: Key[], first: Key | undefined, buckets: number, meter: Meter): Task<Key[]> {
  if (keys.length <= 1) return keys;
  if (typeof first !== "number") return yield* textOrder(keys, buckets, meter);
  if (first < 0) return yield* integerOrder(keys, meter);
  const { paged, overflow } = yield* fillPages(keys, meter);
  const before = yield* typeof overflow[0] === "number"
    ? integerOrder(overflow, meter)
    : textOrder(overflow, FEWEST_BUCKETS, meter);
  return before.concat(Array.from(Int32Array.from(paged).sort()));
}

export function textOrder(keys: Key[], buckets: number, meter: Meter): Task<Key[]> {
  return tableOrder(keys, TEXT_TABLE, buckets, meter);
}

function* integerOrder(keys: Key[], meter: Meter): Task<Key[]> {
  const texts = keys.filter((key) => typeof key === "string");
  const integers = keys.filter((key) => typeof key === "number");
  const before = yield* textOrder(texts, FEWEST_BUCKETS, meter);
  return before.concat(yield* tableOrder(integers, INTEGER_TABLE, FEWEST_BUCKETS, meter));
}

function* fillPages(keys: Key[], meter: Meter): Task<{ paged: number[]; overflow: Key[] }> {
  const paged: number[] = [];
  const overflow: Key[] = [];
  const pages = new Set<number>();
  let slots = 0;
  for (const key of keys) {
    if (meter.step()) yield PAUSE;
    if (typeof key !== "number" || key < 0 || slots + pageSize(key, PAGE_BITS - 1) - paged.length > MOST_EMPTY_SLOTS) {
      overflow.push(key);
      continue;
    }
    const size = pageSize(key, PAGE_BITS);
    const page = key - (key % size);
    if (!pages.has(page)) slots += size;
    pages.add(page);
    paged.push(key);
  }
  return { paged, overflow };
}

/** About the square root of the key, or the root of that. In foreseeing it, gawk allows one bit less than it gives. */
function pageSize(key: number, mostBits: number): number {
  let bits = Math.max(31 - Math.clz32(key), PAGE_BITS);
  do bits = (bits + 1) >> 1;
  while (bits > mostBits);
  return 1 << bits;
}

/** Each time that a table grows, its keys go into the new one in the order that the old one lists them. */
function* tableOrder(keys: Key[], table: Table, fewestBuckets: number, meter: Meter): Task<Key[]> {
  if (keys.length === 0) return keys;
  const hashes: number[] = [];
  let order: number[] = [];
  for (const buckets of BUCKET_COUNTS) {
    if (buckets < fewestBuckets) continue;
    for (let index = order.length; index < Math.min(keys.length, capacityOf(buckets)); index++) {
      const key = keys[index]!;
      if (meter.step(typeof key === "number" ? 1 : stepsFor(key.length))) yield PAUSE;
      hashes.push(table.hash(key));
      order.push(index);
    }
    order = listChains(order, hashes, buckets, table.linkSize);
    if (meter.step(buckets)) yield PAUSE;
    if (order.length === keys.length) break;
  }
  return order.map((index) => keys[index]!);
}

/** A counting sort by bucket, in which each chain is filled from its end. */
function listChains(arrivals: number[], hashes: number[], buckets: number, linkSize: number): number[] {
  const left = new Array<number>(buckets).fill(0);
  for (const index of arrivals) left[hashes[index]! % buckets]!++;
  let total = 0;
  const starts = left.map((length) => {
    total += length;
    return total - length;
  });
  const placed = new Array<number>(buckets).fill(0);
  const listed = arrivals.slice();
  for (const index of arrivals) {
    const bucket = hashes[index]! % buckets;
    const withinLink = placed[bucket]!++ % linkSize;
    if (withinLink === 0) left[bucket] = Math.max(left[bucket]! - linkSize, 0);
    listed[starts[bucket]! + left[bucket]! + withinLink] = index;
  }
  return listed;
}

/** The sdbm hash, over signed bytes. */
function hashText(key: Key): number {
  const text = `${key}`;
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 65_599) + ((text.charCodeAt(at) << 24) >> 24)) | 0;
  return hash >>> 0;
}

/** The last mixing steps of Paul Hsieh's SuperFastHash. */
function hashInteger(key: Key): number {
  let hash = key as number;
  hash ^= hash << 3;
  hash = (hash + (hash >>> 5)) | 0;
  hash ^= hash << 4;
  hash = (hash + (hash >>> 17)) | 0;
  hash ^= hash << 25;
  return (hash + (hash >>> 6)) >>> 0;
}
