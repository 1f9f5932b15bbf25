import type { Task } from "@sandshell/bashkit-base";
import { dirName, joinPath } from "@sandshell/bashkit-vfs";
import type { Context } from "./context.ts";
import type { Output } from "./output.ts";

/** New contents for a file, all or nothing: they go to a sibling, which takes the name and the old mode on `commit`. */
export class FileReplacement {
  private constructor(
    private readonly ctx: Context,
    private readonly path: string,
    private readonly sibling: string,
    readonly output: Output,
  ) {}

  static *start(ctx: Context, path: string): Task<FileReplacement> {
    const sibling = joinPath(dirName(path), `${ctx.name}${ctx.machine.random.uint32().toString(36)}`);
    const output = yield* ctx.openOutput(sibling, { write: true, create: true, exclusive: true });
    return new FileReplacement(ctx, path, sibling, output);
  }

  /** With `backup`, the old file is kept under that path. */
  *commit(backup?: string): Task<void> {
    const { ctx, path, sibling } = this;
    const old = yield* ctx.fs.find(path);
    yield* ctx.close(this.output);
    if (old) yield* ctx.fs.update(sibling, { mode: old.mode });
    if (old && backup !== undefined) yield* ctx.fs.rename(path, backup);
    yield* ctx.fs.rename(sibling, path);
  }

  abandon(): Task<void> {
    return this.ctx.fs.unlink(this.sibling);
  }
}

/** Gives `path` the contents that `produce` writes, but only if it returns. */
export function* replaceFile<T>(
  ctx: Context,
  path: string,
  produce: (output: Output) => Task<T>,
  backup?: string,
): Task<T> {
  const replacement = yield* FileReplacement.start(ctx, path);
  let replaced = false;
  try {
    const result = yield* produce(replacement.output);
    yield* replacement.commit(backup);
    replaced = true;
    return result;
  } finally {
    if (!replaced) yield* replacement.abandon();
  }
}
