import type { Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";

/** Asks on standard error, and reads the answer from standard input. No answer is no. */
export function* confirm(ctx: Context, prompt: string): Task<boolean> {
  yield* ctx.writeError(prompt);
  return /^[yY]/.test((yield* ctx.stdin.readLine()) ?? "");
}
