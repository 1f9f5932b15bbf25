import { quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";

export interface FolderSettings {
  /** Make the folders above it too, and accept one that exists. */
  readonly parents?: boolean | undefined;
  /** The exact mode of the last folder, if it is new. */
  readonly mode?: number | undefined;
  /** What to say before the name of each new folder. */
  readonly announcement?: string | undefined;
}

/** Makes a folder for mkdir or install. Returns false once it has reported a failure. */
export function* makeFolder(ctx: Context, path: string, settings: FolderSettings): Task<boolean> {
  if (settings.parents) {
    // Whatever the umask, the owner must be able to go on down.
    const above = { ...settings, mode: ctx.fs.umask & 0o300 ? (0o777 & ~ctx.fs.umask) | 0o300 : undefined };
    for (const { index } of path.matchAll(/(?<=[^/])\/+(?=[^/])/g))
      if (!(yield* makeOne(ctx, path.slice(0, index), above, true))) return false;
  }
  return yield* makeOne(ctx, path, settings, false);
}

function* makeOne(ctx: Context, path: string, settings: FolderSettings, isAbove: boolean): Task<boolean> {
  const { parents, mode, announcement } = settings;
  try {
    const existing = parents ? yield* ctx.fs.find(path) : undefined;
    if (existing?.kind === "directory") return true;
    if (existing && isAbove) throw new SystemError("ENOTDIR");
    yield* ctx.fs.mkdir(path);
    if (mode !== undefined) yield* ctx.fs.update(path, { mode });
  } catch (thrown) {
    yield* ctx.fail(`cannot create directory ${quoteValue(path)}: ${asSystemError(thrown).message}`);
    return false;
  }
  if (announcement) yield* ctx.write(`${ctx.name}: ${announcement} ${quoteName(path)}\n`);
  return true;
}
