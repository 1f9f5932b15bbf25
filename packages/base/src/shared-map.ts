/** A map that forks in constant time: either side copies it before its next change. */
export class SharedMap<V> {
  constructor(
    private entries: ReadonlyMap<string, V> = EMPTY,
    private shared = true,
  ) {}

  get size(): number {
    return this.entries.size;
  }

  fork(): SharedMap<V> {
    this.shared = true;
    return new SharedMap(this.entries);
  }

  get(name: string): V | undefined {
    return this.entries.size === 0 ? undefined : this.entries.get(name);
  }

  /** In the order that they were first set. */
  all(): IterableIterator<[string, V]> {
    return this.entries.entries();
  }

  sorted(): [string, V][] {
    return [...this.entries].sort(([a], [b]) => (a < b ? -1 : 1));
  }

  set(name: string, value: V): void {
    this.own().set(name, value);
  }

  delete(name: string): boolean {
    return this.entries.has(name) && this.own().delete(name);
  }

  clear(): void {
    this.entries = EMPTY;
    this.shared = true;
  }

  private own(): Map<string, V> {
    if (this.shared) this.entries = new Map(this.entries);
    this.shared = false;
    return this.entries as Map<string, V>;
  }
}

const EMPTY: ReadonlyMap<string, never> = new Map<string, never>();
