// Each operation is written once, synchronously. Its callback and promise forms are made here.
import { later } from "../../loop.ts";
import { type Operation, withCallback, withPromise } from "../callbacks.ts";
import { appendFileSync, COPYFILE_EXCL, copyFileSync, readFileSync, truncateSync, writeFileSync } from "./contents.ts";
import { closeSync, fsyncSync, ftruncateSync, OPEN_FLAGS, openSync, readSync, writeSync } from "./descriptors.ts";
import { Dir, opendirSync } from "./dir.ts";
import * as folders from "./folders.ts";
import { globSync } from "./glob.ts";
import { FileHandle } from "./handle.ts";
import * as names from "./names.ts";
import type { PathLike } from "./paths.ts";
import { Dirent, fstatSync, lstatSync, Stats, statSync, TYPE_FLAGS } from "./stats.ts";
import { ReadStream, type StreamOptions, WriteStream } from "./streams.ts";

type Operations = Readonly<Record<string, Operation>>;

const { ACCESS_FLAGS, existsSync, ...onNames } = names;

const ON_PATHS = {
  ...onNames,
  ...folders,
  appendFileSync,
  copyFileSync,
  lstatSync,
  opendirSync,
  readFileSync,
  statSync,
  truncateSync,
  writeFileSync,
};
const ON_DESCRIPTORS = {
  closeSync,
  fdatasyncSync: fsyncSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readSync,
  writeSync,
};

const asynchronous = (operations: Operations, convert: (operation: Operation) => unknown): object =>
  Object.fromEntries(Object.entries(operations).map(([name, it]) => [name.replace(/Sync$/, ""), convert(it)]));

/** The callbacks of `read` and `write` get their buffer back too. */
const withBuffer =
  (operation: Operation) =>
  (...args: unknown[]): void => {
    const done = args.pop() as (...outcome: unknown[]) => void;
    withCallback(operation)(...args, (error: unknown, count = 0) => done(error, count, args[1]));
  };

const constants = { ...ACCESS_FLAGS, ...OPEN_FLAGS, ...TYPE_FLAGS, COPYFILE_EXCL };

export const fs = {
  ...ON_PATHS,
  ...ON_DESCRIPTORS,
  ...asynchronous({ ...ON_PATHS, ...ON_DESCRIPTORS }, withCallback),
  globSync,
  glob: withCallback(globSync),
  read: withBuffer(readSync),
  write: withBuffer(writeSync),
  close: (fd: number, done = (): void => {}): void => withCallback(closeSync)(fd, done),
  existsSync,
  exists: (path: PathLike, done: (exists: boolean) => void): void => later(() => done(existsSync(path))),
  createReadStream: (path: PathLike, options?: StreamOptions): ReadStream => new ReadStream(path, options),
  createWriteStream: (path: PathLike, options?: StreamOptions): WriteStream => new WriteStream(path, options),
  Dir,
  Dirent,
  Stats,
  ReadStream,
  WriteStream,
  constants,
  promises: {
    ...asynchronous(ON_PATHS, withPromise),
    open: withPromise((...args: Parameters<typeof openSync>) => new FileHandle(openSync(...args))),
    async *glob(...args: Parameters<typeof globSync>): AsyncGenerator<string | Dirent> {
      yield* globSync(...args);
    },
    constants,
  },
};
