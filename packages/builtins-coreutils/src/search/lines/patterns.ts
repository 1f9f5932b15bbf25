import { ENTRY_BYTES, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";

/** The lines of a file of patterns; "-" is standard input. */
export function* readPatterns(ctx: Context, name: string): Task<string[]> {
  const input = yield* ctx.openInput(name);
  const patterns = yield* input.readLines();
  yield* ctx.close(input);
  return patterns;
}

/** The patterns in one argument, which newlines divide. */
export function splitPatterns(ctx: Context, text: string): string[] {
  if (!text.includes("\n")) return [text];
  ctx.meter.admit(text.length * ENTRY_BYTES);
  return text.split("\n");
}
