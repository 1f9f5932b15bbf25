import { PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, dirName, joinPath, type Stat, SystemError } from "@sandshell/bashkit-vfs";

/** Which names of a path have to exist. */
export type Existence = "all" | "all but last" | "none";

/** Past this many symlinks, a path is taken to loop. */
const MAX_SYMLINKS = 256;

/** An absolute path with no `.`, `..` or symlink in it. Unlike realpath(3), it can run on past what exists. */
export function* canonicalPath(ctx: Context, path: string, required: Existence, keepSymlinks = false): Task<string> {
  if (path === "") throw new SystemError("ENOENT");
  let resolved = path.startsWith("/") ? "/" : ctx.fs.workingFolder;
  const pending = namesLastFirst(ctx, path);
  let links = 0;
  for (let name = pending.pop(); name !== undefined; name = pending.pop()) {
    if (ctx.meter.step(stepsFor(resolved.length))) yield PAUSE;
    if (name === "..") resolved = dirName(resolved);
    if (name === "" || name === "." || name === "..") continue;
    const next = joinPath(resolved, name);
    const stat = yield* lookAt(ctx, next, pending, required, keepSymlinks);
    if (stat?.kind === "symlink" && ++links <= MAX_SYMLINKS) {
      pending.push(...namesLastFirst(ctx, stat.target!));
      if (stat.target!.startsWith("/")) resolved = "/";
    } else if (stat?.kind === "symlink" && required !== "none") throw new SystemError("ELOOP");
    else resolved = next;
  }
  return resolved;
}

function namesLastFirst({ meter }: Context, path: string): string[] {
  meter.admit(path.length * 16);
  return path.split(/\/+/).reverse();
}

function* lookAt(
  { fs }: Context,
  path: string,
  pending: readonly string[],
  required: Existence,
  follow: boolean,
): Task<Stat | undefined> {
  if (required === "none") return yield* fs.find(path, follow);
  try {
    const stat = yield* fs.stat(path, follow);
    if (pending.length > 0 && stat.kind !== "directory" && stat.kind !== "symlink") throw new SystemError("ENOTDIR");
    return stat;
  } catch (thrown) {
    const isLast = pending.every((name) => name === "") || (follow && pending.at(-1) !== "..");
    if (asSystemError(thrown).code === "ENOENT" && required === "all but last" && isLast) return undefined;
    throw thrown;
  }
}
