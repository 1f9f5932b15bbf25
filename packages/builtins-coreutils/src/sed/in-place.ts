import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Context, type Output, replaceFile } from "@sandshell/bashkit-core";
import { asSystemError, dirName, READ, SystemError, WRITE } from "@sandshell/bashkit-vfs";
import { IO_TROUBLE, reportUnreadable, vital } from "./feed.ts";

export interface InPlace {
  /** What names the backup, if it is not empty. */
  readonly suffix: string;
  readonly followSymlinks: boolean;
}

/** Replaces a file with what `edit` writes. A file that cannot be read is reported and left. */
export function* editInPlace(
  ctx: Context,
  name: string,
  { suffix, followSymlinks }: InPlace,
  edit: (output: Output) => Task<void>,
): Task<void> {
  if (!(yield* isEditable(ctx, name))) return;
  const path = followSymlinks ? yield* ctx.fs.realPath(name) : name;
  const backup = suffix === "" ? undefined : backupPath(path, suffix);
  const trouble = (yield* ctx.fs.allows(dirName(path), WRITE))
    ? `cannot rename ${path}`
    : `couldn't open temporary file ${dirName(path)}/sedXXXXXX`;
  yield* vital(replaceFile(ctx, path, edit, backup), trouble);
}

function* isEditable(ctx: Context, name: string): Task<boolean> {
  try {
    const { kind } = yield* ctx.fs.stat(name);
    if (kind !== "file") throw new Failure(`couldn't edit ${name}: not a regular file`, IO_TROUBLE);
    if (!(yield* ctx.fs.allows(name, READ))) throw new SystemError("EACCES");
    return true;
  } catch (thrown) {
    yield* reportUnreadable(ctx, name, asSystemError(thrown));
    return false;
  }
}

/** Each `*` stands for the file's name, as in `-i'old/*'`. */
function backupPath(path: string, suffix: string): string {
  return suffix.includes("*") ? suffix.split("*").join(path) : path + suffix;
}
