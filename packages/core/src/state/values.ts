import { ENTRY_BYTES } from "@sandshell/bashkit-base";
import { add, type Int } from "../arithmetic/int64.ts";

/** An index, or the key of an associative array. */
export type Key = Int | string;

export type ShellArray = IndexedArray | AssociativeArray;
export type Value = string | ShellArray;

/** What one element costs, its key included. */
export function costOfElement(key: Key, text: string | undefined): number {
  return text === undefined ? 0 : ENTRY_BYTES + text.length + (typeof key === "string" ? key.length : 0);
}

/** A plain list until it gets a hole, and a map from then on. */
export class IndexedArray {
  private sparse: Map<Int, string> | undefined = undefined;
  /** One past the highest index, while there are holes. */
  private sparseEnd: Int = 0;
  /** No hole has been filled, so the map is in the order of its indices. */
  private inOrder = true;

  constructor(private dense: string[] = []) {}

  get size(): number {
    return this.sparse?.size ?? this.dense.length;
  }

  /** One past the highest index. */
  get end(): Int {
    return this.sparse ? this.sparseEnd : this.dense.length;
  }

  copy(): IndexedArray {
    const copy = new IndexedArray(this.dense.slice());
    copy.sparse = this.sparse && new Map(this.sparse);
    copy.sparseEnd = this.sparseEnd;
    copy.inOrder = this.inOrder;
    return copy;
  }

  get(index: Key): string | undefined {
    return this.sparse ? this.sparse.get(index as Int) : this.dense[index as number];
  }

  set(key: Key, text: string): void {
    const index = key as Int;
    if (!this.sparse && index <= this.dense.length) this.dense[index as number] = text;
    else {
      const map = this.asMap();
      this.inOrder &&= index >= this.sparseEnd || map.has(index);
      map.set(index, text);
      if (index >= this.sparseEnd) this.sparseEnd = add(index, 1);
    }
  }

  delete(key: Key): void {
    const index = key as Int;
    if (this.get(index) === undefined) return;
    if (!this.sparse && index === this.dense.length - 1) this.dense.pop();
    else if (this.asMap().delete(index) && add(index, 1) === this.sparseEnd) {
      this.sparseEnd = this.sparse!.has(add(index, -1)) ? index : add(this.keys().at(-1) ?? -1, 1);
    }
  }

  keys(): Int[] {
    if (!this.sparse) return this.dense.map((_, index) => index);
    const keys = [...this.sparse.keys()];
    return this.inOrder ? keys : keys.sort((a, b) => (a < b ? -1 : 1));
  }

  values(): readonly string[] {
    if (!this.sparse) return this.dense;
    return this.inOrder ? [...this.sparse.values()] : this.keys().map((index) => this.get(index)!);
  }

  private asMap(): Map<Int, string> {
    if (!this.sparse) {
      this.sparse = new Map(this.dense.entries());
      this.sparseEnd = this.dense.length;
      this.dense = [];
    }
    return this.sparse;
  }
}

export class AssociativeArray {
  constructor(private readonly entries = new Map<string, string>()) {}

  get size(): number {
    return this.entries.size;
  }

  copy(): AssociativeArray {
    return new AssociativeArray(new Map(this.entries));
  }

  get(key: Key): string | undefined {
    return this.entries.get(`${key}`);
  }

  set(key: Key, text: string): void {
    this.entries.set(`${key}`, text);
  }

  delete(key: Key): void {
    this.entries.delete(`${key}`);
  }

  /** In the order that they were first set. */
  insertedKeys(): string[] {
    return [...this.entries.keys()];
  }

  keys(): string[] {
    return inHashOrder(this.entries.keys(), 1024);
  }

  values(): readonly string[] {
    return this.keys().map((key) => this.entries.get(key)!);
  }
}

/** The order of bash's hash tables, which scripts print without sorting: by bucket, and the newest first. */
export function inHashOrder(keys: Iterable<string>, firstSize: number): string[] {
  const all = [...keys];
  const hashes = all.map(fnv1);
  let buckets = firstSize;
  let order: number[] = [];
  for (let index = 0; index < all.length; index++) {
    if (index >= 2 * buckets) {
      order = byBucket(order, hashes, buckets);
      buckets *= 4;
    }
    order.push(index);
  }
  return byBucket(order, hashes, buckets).map((index) => all[index]!);
}

/** Reverses the order within each bucket. A counting sort, unless there are far fewer keys than buckets. */
function byBucket(order: number[], hashes: readonly number[], buckets: number): number[] {
  const bucketOf = (index: number): number => hashes[index]! & (buckets - 1);
  if (order.length < 32) return order.reverse().sort((a, b) => bucketOf(a) - bucketOf(b));
  const ends = new Int32Array(buckets);
  for (const index of order) ends[bucketOf(index)]!++;
  for (let bucket = 1; bucket < buckets; bucket++) ends[bucket]! += ends[bucket - 1]!;
  const sorted = order.slice();
  for (const index of order) sorted[--ends[bucketOf(index)]!] = index;
  return sorted;
}

function fnv1(key: string): number {
  let hash = 0x811c9dc5;
  // A byte is a signed char in bash.
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash, 0x01000193) ^ ((key.charCodeAt(at) << 24) >> 24);
  return hash;
}

/** What a list of words costs to keep. */
export function bytesOf(words: readonly string[]): number {
  let bytes = 0;
  for (const word of words) bytes += word.length + ENTRY_BYTES;
  return bytes;
}
