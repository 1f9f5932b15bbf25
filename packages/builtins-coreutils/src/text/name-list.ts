import { quoteName, type Task } from "@sandshell/bashkit-base";
import { type Context, UsageError } from "@sandshell/bashkit-core";

export const FILES0_FROM = {
  value: "FILE",
  help: "take the names of the inputs from FILE, each ended by NUL",
} as const;

/** The names in the file that `--files0-from` gives. */
export function* readNameList(
  ctx: Context,
  list: string,
  operands: readonly string[],
  cannotOpen: string,
): Task<string[]> {
  if (operands.length > 0) {
    throw new UsageError(
      `extra operand ${quoteName(operands[0]!)}\nfile operands cannot be combined with --files0-from`,
    );
  }
  const input = yield* ctx.require(ctx.openInput(list), () => cannotOpen);
  return yield* ctx.require(input.readLines("\0"), () => `cannot read file names from ${quoteName(list)}`);
}
