import { awaited, type MaybePromise, type Task } from "@sandshell/bashkit-base";

export type NodeKind = "file" | "directory" | "symlink" | "fifo" | "device";

/** A file of any kind, as its backend knows it. Times are milliseconds since 1970. */
export interface NodeInfo {
  /** The inode number: the same for every hard link to the node, and never reused. */
  readonly id: number;
  readonly kind: NodeKind;
  /** The permission bits, with setuid, setgid and sticky. */
  readonly mode: number;
  readonly size: number;
  /** The bytes really stored, if holes make that less than the size. */
  readonly stored?: number;
  readonly links: number;
  readonly atime: number;
  readonly mtime: number;
  readonly ctime: number;
  /** Where a symlink points, which device this is, or which built-in program a file runs. */
  readonly target?: string | undefined;
}

export interface NewNode {
  readonly kind: Exclude<NodeKind, "device">;
  readonly mode: number;
  readonly target?: string;
}

/** What a store holds, and has room for. */
export interface Usage {
  readonly bytes: number;
  readonly freeBytes: number;
  readonly files: number;
  readonly freeFiles: number;
}

/** The same for one file in every session that can reach it. */
export interface FileIdentity {
  readonly store: object;
  readonly key: string;
  /** Whether it is a real file, which programs outside this process may have open. */
  readonly isOnHost?: boolean;
}

export type Attributes = Partial<Pick<NodeInfo, "mode" | "atime" | "mtime">>;

/**
 * A store of nodes. It knows nothing of paths, `..`, symlink targets, mounts or permissions: the caller has checked
 * those, and that a name is free or a folder empty. Names and contents are byte strings. Any method may answer with a
 * promise, and fails by throwing a `SystemError`. `now` is the time to stamp on whatever changes.
 */
export interface Backend {
  root(): MaybePromise<NodeInfo>;
  /** Undefined once the node is gone. */
  stat(id: number): MaybePromise<NodeInfo | undefined>;
  lookup(folder: number, name: string): MaybePromise<NodeInfo | undefined>;
  /** A new array of the folder's names, in any order. */
  list(folder: number): MaybePromise<string[]>;
  /** At most `length` bytes, and none only at the end of the file. */
  read(id: number, offset: number, length: number): MaybePromise<string>;

  create(folder: number, name: string, node: NewNode, now: number): MaybePromise<NodeInfo>;
  link(folder: number, name: string, id: number, now: number): MaybePromise<void>;
  remove(folder: number, name: string, now: number): MaybePromise<void>;
  /** Replaces whatever has the new name. */
  rename(folder: number, name: string, newFolder: number, newName: string, now: number): MaybePromise<void>;
  /** Returns the offset after the data. */
  write(id: number, offset: number | "end", data: string, now: number): MaybePromise<number>;
  truncate(id: number, size: number, now: number): MaybePromise<void>;
  update(id: number, attributes: Attributes, now: number): MaybePromise<void>;

  /** A file stays readable and writable between these two, even with no name left. Nobody waits for `close`. */
  open(id: number, forWriting: boolean): MaybePromise<void>;
  close(id: number): MaybePromise<void>;

  /** Gives one open file the contents of another, if the store has a quicker way than reading and writing. */
  clone?(id: number, source: number, now: number): MaybePromise<void>;
  /** For `df`, if the store can tell. */
  usage?(): MaybePromise<Usage>;
  /** For locks between sessions, if other backends can reach the same file. */
  identify?(id: number): MaybePromise<FileIdentity>;
}

/** Other processes hold still while a backend answers, so that a script runs in the same order on every backend. */
export const answer = <T>(result: MaybePromise<T>): Task<T> => awaited(result, true);

export const identify = (backend: Backend, id: number): MaybePromise<FileIdentity> =>
  backend.identify?.(id) ?? { store: backend, key: String(id) };
