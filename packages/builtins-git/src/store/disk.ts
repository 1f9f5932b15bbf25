// Whole files, by absolute path.
import type { Task } from "@sandshell/bashkit-base";
import { type Context, FOR_APPENDING, FOR_READING } from "@sandshell/bashkit-core";
import { asSystemError, dirName, type Path, SystemError } from "@sandshell/bashkit-vfs";
import { fatal } from "../errors.ts";

const BUSY = `.

Another git process seems to be running in this repository, e.g.
an editor opened by 'git commit'. Please make sure all processes
are terminated then try again. If it still fails, a git process
may have crashed in this repository earlier:
remove the file manually to continue.`;

export function* readContents(ctx: Context, path: Path): Task<string> {
  const input = ctx.inputFrom(yield* ctx.fs.open(path, FOR_READING), "");
  const text = yield* input.readExactly(Number.POSITIVE_INFINITY);
  yield* ctx.close(input);
  return text;
}

/** Undefined if there is no such regular file. */
export function* readIfPresent(ctx: Context, path: string): Task<string | undefined> {
  return (yield* ctx.fs.find(path))?.kind === "file" ? yield* readContents(ctx, path) : undefined;
}

/** The same for a file that is split up in one go, which limits its size. */
export function* readSmallFile(ctx: Context, path: string): Task<string | undefined> {
  const text = yield* readIfPresent(ctx, path);
  if (text !== undefined) ctx.meter.admitText(8 * text.length);
  return text;
}

export function* listIfPresent(ctx: Context, path: string): Task<string[]> {
  return (yield* ctx.fs.find(path))?.kind === "directory" ? yield* ctx.fs.list(path) : [];
}

export function* removeIfPresent(ctx: Context, path: string): Task<void> {
  const kind = (yield* ctx.fs.find(path, false))?.kind;
  if (kind && kind !== "directory") yield* ctx.fs.unlink(path);
}

export function* appendTo(ctx: Context, path: string, text: string): Task<void> {
  yield* ctx.fs.mkdirAll(dirName(path));
  yield* ctx.writeFile(path, text, FOR_APPENDING);
}

/** Removes a folder if it is empty, and then each above it that has become so, short of `top`. */
export function* pruneFolders(ctx: Context, folder: string, top: string): Task<void> {
  for (let at = folder; at.length > top.length && at !== ctx.fs.workingFolder; at = dirName(at)) {
    try {
      yield* ctx.fs.rmdir(at);
    } catch (thrown) {
      asSystemError(thrown);
      return;
    }
  }
}

/** Runs `use` while `PATH.lock`, which it may rename, exists with these contents. */
export function* withLock(ctx: Context, path: string, text: string, use: (lock: string) => Task<void>): Task<void> {
  const lock = `${path}.lock`;
  let isOurs = false;
  try {
    yield* ctx.fs.mkdirAll(dirName(path));
    const output = yield* ctx.openOutput(lock, { write: true, create: true, exclusive: true });
    isOurs = true;
    output.add(text);
    yield* ctx.close(output);
    yield* use(lock);
    isOurs = false;
  } catch (thrown) {
    if (isOurs || !(thrown instanceof SystemError)) throw thrown;
    throw fatal(`Unable to create '${lock}': ${thrown.message}${thrown.code === "EEXIST" ? BUSY : ""}`);
  } finally {
    if (isOurs) yield* ctx.fs.unlink(lock);
  }
}

/** All or nothing, and never at the same time as another git. */
export const writeLocked = (ctx: Context, path: string, text: string): Task<void> =>
  withLock(ctx, path, text, (lock) => ctx.fs.rename(lock, path));
