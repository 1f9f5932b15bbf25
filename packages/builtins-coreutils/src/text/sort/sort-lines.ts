import { type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Output } from "@sandshell/bashkit-core";
import type { Encoder } from "./encode.ts";
import { LineStore } from "./line-store.ts";
import type { Ordering } from "./ordering.ts";
import { RadixSorter } from "./radix.ts";
import { Records } from "./records.ts";

/** A first guess at the size of a line's keys. */
const KEY_BYTES = 8;

export function* printSorted(lines: LineStore, ordering: Ordering, output: Output, meter: Meter): Task<void> {
  const { encode, lastResort, unique, terminator } = ordering;
  const { count } = lines;
  const sorter = new RadixSorter(meter, count);
  const { order, ties } = sorter;
  if (encode) yield* sorter.sort(yield* keysOf(lines, encode, meter), 0, 0, count);
  else ties.fill(1, 1);
  for (let start = 0; lastResort !== 0 && start < count;) {
    let end = start + 1;
    while (end < count && ties[end] === 1) end++;
    if (end - start > 1) yield* sorter.sort(lines, terminator.length, start, end);
    if (end - start > 1 && lastResort < 0) reverse(sorter, start, end);
    start = end;
  }
  const buffer = new Records(meter, Math.min(lines.size, CHUNK_SIZE), 0);
  for (let at = 0; at < count;) {
    at = gather(buffer, lines, order, at, unique ? ties : undefined);
    yield* output.write(buffer.drain());
  }
}

/** Texts without newlines, in the order of the C locale. Unlike the native sort, this can pause. */
export function* sortTexts(texts: readonly string[], meter: Meter): Task<string[]> {
  const records = new LineStore(meter, "\n", false);
  for (const text of texts) {
    records.add(`${text}\n`);
    if (meter.step(2 * stepsFor(text.length))) yield PAUSE;
  }
  const sorter = new RadixSorter(meter, texts.length);
  yield* sorter.sort(records, 1, 0, texts.length);
  return Array.from(sorter.order, (index) => texts[index]!);
}

function* keysOf(lines: Records, encode: Encoder, meter: Meter): Task<Records> {
  const keys = new Records(meter, lines.count * KEY_BYTES, lines.count);
  while (keys.count < lines.count) if (encodeSome(keys, lines, encode, meter)) yield PAUSE;
  return keys;
}

/** True if it stopped because it is time to pause. */
function encodeSome(keys: Records, { bytes, bounds, count }: Records, encode: Encoder, meter: Meter): boolean {
  for (let line = keys.count; line < count; line++) {
    const start = bounds[line]!;
    const end = bounds[line + 1]! - 1;
    const before = keys.size;
    encode(keys, bytes, start, end);
    if (meter.step(stepsFor(end - start) + ((keys.size - before) >> 3))) return true;
  }
  return false;
}

function reverse({ order, ties }: RadixSorter, start: number, end: number): void {
  order.subarray(start, end).reverse();
  ties.subarray(start + 1, end).reverse();
}

/** Copies lines in order until the buffer is full, and returns the place of the next. */
function gather(buffer: Records, lines: LineStore, order: Int32Array, from: number, skipped?: Uint8Array): number {
  const { bytes, bounds, repeats } = lines;
  let at = from;
  for (; at < order.length; at++) {
    if (skipped?.[at] === 1) continue;
    const line = order[at]!;
    const start = bounds[line]!;
    const end = bounds[line + 1]!;
    if (buffer.size > 0 && buffer.size + end - start > CHUNK_SIZE) break;
    buffer.append(bytes, start, end);
    if (!skipped && line < repeats.length && repeats[line]!-- > 0) at--;
  }
  return at;
}
