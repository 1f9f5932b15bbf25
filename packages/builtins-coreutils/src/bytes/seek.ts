import type { Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Input, RegularFile } from "@sandshell/bashkit-core";

/** Moves on by seeking where that is possible, and otherwise by reading. Gives how far it got before the end. */
export function* skipBytes(input: Input, count: number): Task<number> {
  const { file } = input;
  if (file instanceof RegularFile && !input.isBuffering) {
    const skipped = Math.max(0, Math.min(count, (yield* file.stat()).size - file.offset));
    file.offset += skipped;
    return skipped;
  }
  let skipped = 0;
  while (skipped < count) {
    const { length } = yield* input.read(Math.min(count - skipped, CHUNK_SIZE));
    if (length === 0) break;
    skipped += length;
  }
  return skipped;
}
