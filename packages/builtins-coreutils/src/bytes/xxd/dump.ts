import type { Task } from "@sandshell/bashkit-base";
import type { Context, Input, Output } from "@sandshell/bashkit-core";
import type { Layout } from "./layouts.ts";

const READ_SIZE = 16_384;

export function* dump(ctx: Context, input: Input, output: Output, layout: Layout, limit: number): Task<void> {
  let position = 0;
  let pending = "";
  output.add(layout.opening);
  for (let ended = false; !ended;) {
    const wanted = Math.min(READ_SIZE, limit - position - pending.length);
    const chunk = wanted > 0 ? yield* input.read(wanted) : "";
    ended = chunk === "";
    const bytes = pending + chunk;
    const end = ended ? bytes.length : bytes.length - (bytes.length % layout.unit);
    ctx.meter.step(end >> 1);
    yield* output.write(layout.format(bytes.slice(0, end), position));
    pending = bytes.slice(end);
    position += end;
  }
  yield* output.write(layout.closing(position));
}
