export interface Heap {
  readonly used: number;
  readonly limit: number;
}

/** The runtime's own count of its memory, buffers included. Undefined where it keeps that to itself. */
export function measureHeap(): Heap | undefined {
  try {
    // Bun walks its whole heap to answer, and the limit that it gives grows with use.
    if (process.versions.bun) return undefined;
    const heap = process.getBuiltinModule("node:v8").getHeapStatistics();
    const limit = heap.heap_size_limit;
    return limit > 0 ? { used: heap.used_heap_size + heap.external_memory, limit } : undefined;
  } catch {
    return undefined;
  }
}
