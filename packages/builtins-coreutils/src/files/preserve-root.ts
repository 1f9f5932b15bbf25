import { quoteName, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { isSameFile } from "@sandshell/bashkit-vfs";

/** Fails if `path` is the root folder, and says whether it did. */
export function* refusesRoot(ctx: Context, path: string): Task<boolean> {
  const stat = yield* ctx.fs.find(path, false);
  if (stat?.kind !== "directory" || !isSameFile(stat, yield* ctx.fs.stat("/"))) return false;
  yield* ctx.fail(
    `it is dangerous to operate recursively on ${quoteName(path)}${path === "/" ? "" : " (same as '/')"}`,
  );
  yield* ctx.fail("use --no-preserve-root to override this failsafe");
  return true;
}
