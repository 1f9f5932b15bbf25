import type { Task } from "@sandshell/bashkit-base";
import { dirName, joinPath } from "@sandshell/bashkit-vfs";
import type { Context } from "./context.ts";
import type { Output } from "./output.ts";

/**
 * Gives `path` the contents that `produce` writes, all or nothing: they go to a sibling, which takes the name and the
 * old mode only if `produce` returns. With `backup`, the old file is kept under that path.
 */
export function* replaceFile<T>(
  ctx: Context,
  path: string,
  produce: (output: Output) => Task<T>,
  backup?: string,
): Task<T> {
  const { fs } = ctx;
  const old = yield* fs.find(path);
  const sibling = joinPath(dirName(path), `${ctx.name}${ctx.machine.random.uint32().toString(36)}`);
  const output = yield* ctx.openOutput(sibling, { write: true, create: true, exclusive: true });
  let replaced = false;
  try {
    const result = yield* produce(output);
    yield* ctx.close(output);
    if (old) yield* fs.update(sibling, { mode: old.mode });
    if (old && backup !== undefined) yield* fs.rename(path, backup);
    yield* fs.rename(sibling, path);
    replaced = true;
    return result;
  } finally {
    if (!replaced) yield* fs.unlink(sibling);
  }
}
