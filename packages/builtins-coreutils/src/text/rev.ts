import { charSize, fromBytes, PAUSE, type Task } from "@sandshell/bashkit-base";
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

const NEWLINE = 10;

function* reverseLines(ctx: Context, input: Input): Task<void> {
  for (let block = yield* input.readBlock(); block; block = yield* input.readBlock()) {
    ctx.meter.admit(3 * block.length);
    const reversed = new Uint8Array(block.length).fill(NEWLINE);
    for (let start = 0; start < block.length; ) {
      const end = (block.indexOf("\n", start) + 1 || block.length + 1) - 1;
      for (let at = start; at < end; ) {
        const from = at;
        at = mirror(block, from, Math.min(end, from + CHUNK_SIZE), reversed, start + end);
        if (ctx.meter.step(1 + ((at - from) >> 4))) yield PAUSE;
      }
      start = end + 1;
    }
    yield* ctx.write(fromBytes(reversed));
  }
}

/** Copies the characters that start in a range to their places on the other side. Returns where it got to. */
function mirror(text: string, from: number, to: number, target: Uint8Array, sumOfEnds: number): number {
  let at = from;
  while (at < to) {
    const end = at + charSize(text, at);
    for (let place = sumOfEnds - end; at < end; ) target[place++] = text.charCodeAt(at++);
  }
  return at;
}
