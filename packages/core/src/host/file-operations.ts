// The host's file methods, each written once as a task. Paths and text are Unicode on the outside, and bytes inside.
import { andThen, DONE, fromUnicode, ready, type Task, toBytes, toUnicode, UNMETERED } from "@sandshell/bashkit-base";
import {
  answer,
  type Backend,
  dirName,
  type Files,
  joinPath,
  type NodeKind,
  type OpenOptions,
  type Stat,
  SystemError,
} from "@sandshell/bashkit-vfs";
import { matchPaths } from "../expand/pathnames.ts";
import { CHUNK_SIZE } from "../kernel/open-file.ts";
import { walk } from "../kit/walk.ts";
import { bytesIn, type FileContents } from "./contents.ts";

export interface FileMetadata {
  readonly fileType: NodeKind;
  readonly size: number;
  /** The permission bits, such as 0o644. */
  readonly mode: number;
  /** In seconds since 1970. */
  readonly modified: number;
  /** When its contents or attributes last changed, in seconds since 1970. */
  readonly created: number;
}

export interface FolderEntry {
  readonly name: string;
  /** Of a symlink itself, not of what it points at. */
  readonly metadata: FileMetadata;
}

const metadataOf = ({ kind, size, mode, mtime, ctime }: Stat): FileMetadata => ({
  fileType: kind,
  size,
  mode,
  modified: mtime / 1000,
  created: ctime / 1000,
});

/** A path inside the sandbox. */
function inside(path: string): string {
  if (typeof path !== "string" || path.includes("\0")) throw new TypeError("a path must be a string with no NUL");
  return fromUnicode(path);
}

/** Only regular files: a FIFO or a device needs a running process. */
function* opening<T>(
  files: Files,
  path: string,
  options: OpenOptions,
  use: (backend: Backend, id: number) => Task<T>,
): Task<T> {
  const { volume, node } = yield* files.prepare(path, options);
  if (node.kind !== "file") throw new SystemError(node.kind === "directory" ? "EISDIR" : "EINVAL");
  yield* answer(volume.backend.open(node.id, options.write === true));
  try {
    return yield* use(volume.backend, node.id);
  } finally {
    volume.backend.close(node.id)?.catch(() => {});
  }
}

function* readToEnd(backend: Backend, id: number): Task<string> {
  for (let text = ""; ;) {
    const chunk = yield* answer(backend.read(id, text.length, CHUNK_SIZE));
    if (chunk === "") return text;
    text += chunk;
  }
}

const load = (files: Files, path: string): Task<string> => opening(files, inside(path), { read: true }, readToEnd);

function* store(files: Files, path: string, bytes: string, append: boolean): Task<void> {
  if (!(yield* files.find(dirName(path)))) yield* files.mkdirAll(dirName(path));
  const options = { write: true, create: true, truncate: !append };
  yield* opening(files, path, options, (backend, id) =>
    answer(backend.write(id, "end", bytes, files.namespace.stamp())),
  );
}

export const FILE_OPERATIONS = {
  *readFile(files: Files, path: string): Task<string> {
    return toUnicode(yield* load(files, path));
  },

  *readFileBytes(files: Files, path: string): Task<Uint8Array> {
    return toBytes(yield* load(files, path));
  },

  writeFile: (files: Files, path: string, contents: FileContents): Task<void> =>
    store(files, inside(path), bytesIn(contents), false),
  appendFile: (files: Files, path: string, contents: FileContents): Task<void> =>
    store(files, inside(path), bytesIn(contents), true),
  mkdir: (files: Files, path: string, recursive = false): Task<void> =>
    recursive ? files.mkdirAll(inside(path)) : files.mkdir(inside(path)),
  chmod: (files: Files, path: string, mode: number): Task<void> => files.update(inside(path), { mode: mode & 0o7777 }),
  symlink: (files: Files, target: string, path: string): Task<void> => files.symlink(inside(target), inside(path)),
  rename: (files: Files, path: string, newPath: string): Task<void> => files.rename(inside(path), inside(newPath)),

  *copy(files: Files, path: string, newPath: string): Task<void> {
    yield* store(files, inside(newPath), yield* load(files, path), false);
  },

  *exists(files: Files, path: string): Task<boolean> {
    return (yield* files.find(inside(path))) !== undefined;
  },

  *stat(files: Files, path: string): Task<FileMetadata> {
    return metadataOf(yield* files.stat(inside(path)));
  },

  *readLink(files: Files, path: string): Task<string> {
    return toUnicode(yield* files.readLink(inside(path)));
  },

  *remove(files: Files, path: string, recursive = false): Task<void> {
    yield* walk(files, inside(path), {
      enter(entry) {
        if (entry.stat.kind !== "directory") return files.unlink(entry.path);
        return recursive ? DONE : andThen(files.rmdir(entry.path), () => ready("skip" as const));
      },
      leave: (entry) => files.rmdir(entry.path),
      error(_, error) {
        throw error;
      },
    });
  },

  *readDir(files: Files, path: string): Task<FolderEntry[]> {
    const folder = inside(path);
    const entries: FolderEntry[] = [];
    for (const name of yield* files.list(folder)) {
      const stat = yield* files.find(joinPath(folder, name), false);
      if (stat) entries.push({ name: toUnicode(name), metadata: metadataOf(stat) });
    }
    return entries;
  },

  *ls(files: Files, path = "."): Task<string[]> {
    return (yield* files.find(inside(path))) ? (yield* files.list(inside(path))).map(toUnicode) : [];
  },

  *glob(files: Files, pattern: string): Task<string[]> {
    const settings = { globstar: true, dots: false, glob: { extglob: true, period: true } };
    return (yield* matchPaths(files, UNMETERED, inside(pattern), settings)).map(toUnicode);
  },
};
