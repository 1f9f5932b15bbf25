// Copying files and folders from one side to another, for scp and sftp.
import { Failure, type Task } from "@sandshell/bashkit-base";
import { asSystemError, joinPath } from "@sandshell/bashkit-vfs";
import { type Info, isFolder, type Side } from "./side.ts";

export interface CopySettings {
  readonly from: Side;
  readonly to: Side;
  /** Keeps modes and times. */
  readonly preserves: boolean;
  /** Whether symlinks in a folder are followed, or else skipped. */
  readonly follows: boolean;
  /** A file could not be copied. The others still are. */
  onError(message: string): Task<void>;
  /** A file in a folder is of a kind that is never copied. */
  onSkip(message: string): Task<void>;
  onFolder?(path: string): Task<void>;
}

const MAX_DEPTH = 64;
const OWNER_ALL = 0o700;

/** Ends the copying of one file, or one command of a batch. */
export class FileTrouble extends Failure {}

/** Runs system calls, and words their failure. */
export function* doing<T>(what: string, task: Task<T>): Task<T> {
  try {
    return yield* task;
  } catch (thrown) {
    throw new FileTrouble(`${what}: ${asSystemError(thrown).message}`);
  }
}

export function* copy(
  settings: CopySettings,
  source: string,
  info: Info,
  target: string,
  isRecursive: boolean,
): Task<void> {
  if (info.kind === "file" || (isFolder(info) && isRecursive))
    return yield* reported(settings, copyNode(settings, source, info, target, 0));
  yield* settings.onError(notRegular(settings, source));
}

const notRegular = ({ from }: CopySettings, path: string): string =>
  from.name === "local" ? `local "${path}" is not a regular file` : `download ${path}: not a regular file`;

function* reported(settings: CopySettings, task: Task<void>): Task<void> {
  try {
    yield* task;
  } catch (thrown) {
    if (!(thrown instanceof FileTrouble)) throw thrown;
    yield* settings.onError(thrown.message);
  }
}

function* copyNode(settings: CopySettings, source: string, info: Info, target: string, depth: number): Task<void> {
  const { to, preserves } = settings;
  const { atime, mtime } = info;
  const mode = info.mode & 0o777;
  if (isFolder(info)) yield* copyFolder(settings, source, target, mode, depth);
  else yield* copyFile(settings, source, target, mode);
  // A folder is made writable, to be filled.
  const needsMode = isFolder(info) && (to.name === "remote" || (mode & OWNER_ALL) !== OWNER_ALL);
  if (preserves || needsMode)
    yield* doing(`${to.name} setstat "${target}"`, to.update(target, preserves ? { mode, atime, mtime } : { mode }));
}

function* copyFolder(settings: CopySettings, source: string, target: string, mode: number, depth: number): Task<void> {
  const { from, to } = settings;
  if (depth >= MAX_DEPTH) throw new FileTrouble(`Maximum directory depth exceeded: ${depth} levels`);
  if (settings.onFolder) yield* settings.onFolder(source);
  const entries = yield* doing(`${from.name} opendir "${source}"`, from.entries(source));
  const existing = yield* to.find(target);
  if (existing && !isFolder(existing)) throw new FileTrouble(`"${target}" exists but is not a directory`);
  if (!existing) yield* doing(`${to.name} mkdir "${target}"`, to.mkdir(target, mode | OWNER_ALL));
  for (const [name, info] of entries) {
    if (name === "." || name === "..") continue;
    const [inner, innerTarget] = [joinPath(source, name), joinPath(target, name)];
    const copying =
      info?.kind === "file"
        ? copyNode(settings, inner, info, innerTarget, depth + 1)
        : copyEntry(settings, inner, innerTarget, depth + 1);
    yield* reported(settings, copying);
  }
}

function* copyEntry(settings: CopySettings, source: string, target: string, depth: number): Task<void> {
  const { from, follows } = settings;
  const info = yield* doing(`${from.name} stat "${source}"`, from.stat(source, follows));
  if (info.kind === "file" || isFolder(info)) yield* copyNode(settings, source, info, target, depth);
  else yield* settings.onSkip(notRegular(settings, source));
}

function* copyFile({ from, to }: CopySettings, source: string, target: string, mode: number): Task<void> {
  const isUpload = to.name === "remote";
  const reader = yield* doing(
    `${from.name === "local" ? "open local" : "remote open"} "${source}"`,
    from.openReader(source),
  );
  try {
    const opening = to.openWriter(target, isUpload ? mode : mode | 0o200);
    const writer = yield* doing(`${isUpload ? "dest open" : "open local"} "${target}"`, opening);
    const [reading, writing] = [`read ${from.name} "${source}"`, `write ${to.name} "${target}"`];
    for (let text = yield* doing(reading, reader.read()); text; text = yield* doing(reading, reader.read()))
      yield* doing(writing, writer.write(text));
    yield* doing(writing, writer.close());
  } finally {
    yield* reader.close();
  }
}
