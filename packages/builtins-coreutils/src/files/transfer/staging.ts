import { DONE, type Task } from "@sandshell/bashkit-base";
import { type Context, type WalkEntry, walk } from "@sandshell/bashkit-core";
import { dirName, type Files, joinPath } from "@sandshell/bashkit-vfs";

/**
 * Puts something at `path`, all or nothing. `make` builds it under a free name in the same folder, and it is renamed
 * into place only if that returns true.
 */
export function* staged(ctx: Context, path: string, make: (staging: string) => Task<boolean>): Task<boolean> {
  const { fs } = ctx;
  let staging: string;
  do staging = joinPath(dirName(path), `.${ctx.name}${ctx.machine.random.uint32().toString(36)}`);
  while (yield* fs.find(staging, false));
  try {
    const isMade = yield* make(staging);
    if (isMade) yield* fs.rename(staging, path);
    return isMade;
  } finally {
    yield* discard(fs, staging);
  }
}

function discard(fs: Files, path: string): Task<unknown> {
  const enter = ({ at, stat }: WalkEntry): Task<void> =>
    stat.kind === "directory" ? fs.update(at, { mode: 0o700 }) : fs.unlink(at);
  return walk(fs, path, { enter, leave: ({ at }) => fs.rmdir(at), error: () => DONE });
}
