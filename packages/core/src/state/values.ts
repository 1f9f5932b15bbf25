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
    return copy;
  }

  get(index: Key): string | undefined {
    return this.sparse ? this.sparse.get(index as Int) : this.dense[index as number];
  }

  set(key: Key, text: string): void {
    const index = key as Int;
    if (!this.sparse && index <= this.dense.length) this.dense[index as number] = text;
    else {
      this.asMap().set(index, text);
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
    return this.sparse ? [...this.sparse.keys()].sort((a, b) => (a < b ? -1 : 1)) : this.dense.map((_, index) => index);
  }

  values(): readonly string[] {
    return this.sparse ? this.keys().map((index) => this.get(index)!) : this.dense;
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
  let buckets = firstSize;
  let table: { readonly key: string; readonly hash: number }[] = [];
  const ordered = (): typeof table => table.reverse().sort((a, b) => (a.hash % buckets) - (b.hash % buckets));
  for (const key of keys) {
    if (table.length >= 2 * buckets) {
      table = ordered();
      buckets *= 4;
    }
    table.push({ key, hash: fnv1(key) });
  }
  return ordered().map(({ key }) => key);
}

function fnv1(key: string): number {
  let hash = 0x811c9dc5;
  // A byte is a signed char in bash.
  for (let at = 0; at < key.length; at++) hash = Math.imul(hash, 0x01000193) ^ ((key.charCodeAt(at) << 24) >> 24);
  return hash >>> 0;
}

/** What a list of words costs to keep. */
export function bytesOf(words: readonly string[]): number {
  let bytes = 0;
  for (const word of words) bytes += word.length + ENTRY_BYTES;
  return bytes;
}
