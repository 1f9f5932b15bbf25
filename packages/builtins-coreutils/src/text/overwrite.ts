import type { Task } from "@sandshell/bashkit-base";
import { type Context, type Output, replaceFile } from "@sandshell/bashkit-core";
import { dirName, WRITE } from "@sandshell/bashkit-vfs";

/**
 * Writes the file of a `-o` option, which is often the input too. Where a sibling can take its place unnoticed, the
 * old contents last until the new are complete, so a call that is stopped loses nothing.
 */
export function* overwrite(
  ctx: Context,
  path: string,
  produce: (output: Output) => Task<void>,
  cannotOpen: () => string,
): Task<void> {
  const real = yield* replaceablePath(ctx, path);
  if (real) return yield* ctx.require(replaceFile(ctx, real, produce), cannotOpen);
  yield* produce(yield* ctx.require(ctx.openOutput(path), cannotOpen));
}

function* replaceablePath({ fs }: Context, path: string): Task<string | undefined> {
  const stat = yield* fs.find(path);
  if (stat?.kind !== "file" || stat.links > 1 || stat.size === 0) return undefined;
  const real = yield* fs.realPath(path);
  return (yield* fs.allows(real, WRITE)) && (yield* fs.allows(dirName(real), WRITE)) ? real : undefined;
}
