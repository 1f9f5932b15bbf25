import { builtin, CHUNK_SIZE } from "@sandshell/bashkit-core";

export const yes = builtin({
  name: "yes",
  summary: "print a line again and again",
  usage: "[STRING]...",
  options: {},
  *run(ctx, { operands }) {
    const line = `${operands.length > 0 ? operands.join(" ") : "y"}\n`;
    const block = line.repeat(Math.max(1, Math.floor(CHUNK_SIZE / line.length)));
    for (;;) {
      ctx.stdout.add(block);
      yield* ctx.stdout.flush();
    }
  },
});
