import { countOf, type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Output } from "@sandshell/bashkit-core";
import type { Encoder } from "./encode.ts";
import type { Ordering } from "./ordering.ts";
import { RadixSorter } from "./radix.ts";
import { Records } from "./records.ts";

/** A first guess at the size of a line's keys. */
const KEY_BYTES = 8;

/** Sorts blocks of whole lines, and prints them. The blocks are given up as they are stored. */
export function* sortLines(blocks: string[], ordering: Ordering, output: Output, meter: Meter): Task<void> {
  const { encode, lastResort, unique, terminator } = ordering;
  const lines = yield* store(blocks, terminator, meter);
  const { count } = lines;
  const sorter = new RadixSorter(meter, count);
  const { order, ties } = sorter;
  if (encode) yield* sorter.sort(yield* keysOf(lines, encode, meter), 0, 0, count);
  else ties.fill(1, 1);
  for (let start = 0; lastResort !== 0 && start < count; ) {
    let end = start + 1;
    while (end < count && ties[end] === 1) end++;
    if (end - start > 1) yield* sorter.sort(lines, terminator.length, start, end);
    if (end - start > 1 && lastResort < 0) reverse(sorter, start, end);
    start = end;
  }
  const buffer = new Records(meter, Math.min(lines.size, CHUNK_SIZE), 0);
  for (let at = 0; at < count; ) {
    at = gather(buffer, lines, order, at, unique ? ties : undefined);
    yield* output.write(buffer.drain());
  }
}

/** Texts without newlines, in the order of the C locale. Unlike the native sort, this can pause. */
export function* sortTexts(texts: readonly string[], meter: Meter): Task<string[]> {
  if (texts.length === 0) return [];
  const block = `${texts.join("\n")}\n`;
  meter.hold(block.length);
  const sorter = new RadixSorter(meter, texts.length);
  yield* sorter.sort(yield* store([block], "\n", meter), 1, 0, texts.length);
  return Array.from(sorter.order, (index) => texts[index]!);
}

function* store(blocks: string[], terminator: string, meter: Meter): Task<Records> {
  let size = 0;
  let count = 0;
  for (const block of blocks) {
    size += block.length;
    count += countOf(block, terminator);
    if (meter.step(stepsFor(block.length))) yield PAUSE;
  }
  const lines = new Records(meter, size, count);
  for (const block of blocks.splice(0)) {
    lines.addLines(block, terminator);
    if (meter.step(stepsFor(block.length))) yield PAUSE;
  }
  meter.release(size);
  return lines;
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
function gather(buffer: Records, lines: Records, order: Int32Array, from: number, skipped?: Uint8Array): number {
  const { bytes, bounds } = lines;
  let at = from;
  for (; at < order.length; at++) {
    if (skipped?.[at] === 1) continue;
    const start = bounds[order[at]!]!;
    const end = bounds[order[at]! + 1]!;
    if (buffer.size > 0 && buffer.size + end - start > CHUNK_SIZE) break;
    buffer.append(bytes, start, end);
  }
  return at;
}
