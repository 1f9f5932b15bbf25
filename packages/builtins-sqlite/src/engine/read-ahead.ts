import type { Tab } from "./tab.ts";

/** The largest page size, so that no page lies across two chunks. */
const CHUNK_SIZE = 65_536;
const FEWEST_CHUNKS = 16;

/** Chunks of a file. A scan needs few, so more are kept only as those that were dropped turn out to be wanted again. */
export class ReadAhead {
  private readonly chunks = new Map<number, Uint8Array>();
  private readonly seen = new Set<number>();
  private room = FEWEST_CHUNKS;
  private lastEnd = 0;

  constructor(
    private readonly fetch: (offset: number, length: number) => Uint8Array,
    private readonly tab: Tab,
    private readonly mostBytes: number,
  ) {}

  /** A page, or a part of one. */
  read(offset: number, length: number): Uint8Array {
    const { chunks } = this;
    const skipped = offset % CHUNK_SIZE;
    const start = offset - skipped;
    const isScan = offset === this.lastEnd;
    this.lastEnd = offset + length;
    if (!chunks.has(start)) {
      if (this.seen.has(start) && this.room * CHUNK_SIZE < this.mostBytes) {
        this.tab.add(CHUNK_SIZE);
        this.room++;
      } else if (this.seen.has(start) && !isScan) return this.fetch(offset, length);
      if (chunks.size >= this.room) chunks.delete(chunks.keys().next().value!);
      chunks.set(start, this.fetch(start, CHUNK_SIZE));
      this.seen.add(start);
    }
    return chunks.get(start)!.subarray(skipped, skipped + length);
  }

  update(offset: number, page: Uint8Array): void {
    this.chunks.get(offset - (offset % CHUNK_SIZE))?.set(page, offset % CHUNK_SIZE);
  }

  clear(): void {
    this.chunks.clear();
    this.seen.clear();
    this.room = FEWEST_CHUNKS;
    this.tab.clear();
  }
}
