import { charSize, fromBytes, PAUSE, type Task, toBytes } from "@sandshell/bashkit-base";
import { builtin, CHUNK_SIZE, type Context, type Input } from "@sandshell/bashkit-core";

export const rev = builtin({
  name: "rev",
  summary: "reverse the characters of each line",
  matches: "util-linux 2.38.1",
  options: {},
  run: (ctx, { operands }) =>
    ctx.eachInput(
      operands,
      (input) => reverseLines(ctx, input),
      (name, stage) => (stage === "open" ? `cannot open ${name}` : `${name}: 0`),
    ),
});

function* reverseLines(ctx: Context, input: Input): Task<void> {
  for (let block = yield* input.readBlock(); block; block = yield* input.readBlock()) {
    ctx.meter.admit(3 * block.length);
    const bytes = toBytes(block);
    // A character of several bytes is turned round first, so that it ends up the right way.
    for (let at = 0; at < block.length;) {
      at = turnCharacters(block, bytes, at, Math.min(block.length, at + CHUNK_SIZE));
      if (ctx.meter.step(Math.min(block.length, CHUNK_SIZE) >> 4)) yield PAUSE;
    }
    turnLines(block, bytes);
    yield* ctx.write(fromBytes(bytes));
  }
}

/** Returns where it got to. */
function turnCharacters(text: string, bytes: Uint8Array, from: number, to: number): number {
  let at = from;
  while (at < to) {
    const size = bytes[at]! < 0x80 ? 1 : charSize(text, at);
    if (size > 1) turn(bytes, at, at + size);
    at += size;
  }
  return at;
}

function turnLines(text: string, bytes: Uint8Array): void {
  for (let start = 0; start < text.length;) {
    const end = (text.indexOf("\n", start) + 1 || text.length + 1) - 1;
    turn(bytes, start, end);
    start = end + 1;
  }
}

function turn(bytes: Uint8Array, start: number, end: number): void {
  for (let left = start, right = end - 1; left < right; left++, right--) {
    const byte = bytes[left]!;
    bytes[left] = bytes[right]!;
    bytes[right] = byte;
  }
}
