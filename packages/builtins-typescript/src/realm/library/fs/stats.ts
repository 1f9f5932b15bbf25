import type { NodeKind, Stat } from "@sandshell/bashkit-vfs";
import { attempt, codeOf, unavailable } from "../../errors.ts";
import { host } from "../../host.ts";
import { onPath, type PathLike } from "./paths.ts";

export const TYPE_FLAGS = {
  S_IFMT: 0o170000,
  S_IFREG: 0o100000,
  S_IFDIR: 0o40000,
  S_IFLNK: 0o120000,
  S_IFIFO: 0o10000,
  S_IFCHR: 0o20000,
};

const TYPE_BITS: Readonly<Record<NodeKind, number>> = {
  file: TYPE_FLAGS.S_IFREG,
  directory: TYPE_FLAGS.S_IFDIR,
  symlink: TYPE_FLAGS.S_IFLNK,
  fifo: TYPE_FLAGS.S_IFIFO,
  device: TYPE_FLAGS.S_IFCHR,
};

interface StatOptions {
  readonly bigint?: boolean;
  readonly throwIfNoEntry?: boolean;
}

class Kinded {
  readonly #kind: NodeKind;

  constructor(kind: NodeKind) {
    this.#kind = kind;
  }

  isFile(): boolean {
    return this.#kind === "file";
  }

  isDirectory(): boolean {
    return this.#kind === "directory";
  }

  isSymbolicLink(): boolean {
    return this.#kind === "symlink";
  }

  isFIFO(): boolean {
    return this.#kind === "fifo";
  }

  isCharacterDevice(): boolean {
    return this.#kind === "device";
  }

  isBlockDevice(): boolean {
    return false;
  }

  isSocket(): boolean {
    return false;
  }
}

export class Dirent extends Kinded {
  constructor(
    readonly name: string,
    readonly parentPath: string,
    kind: NodeKind,
  ) {
    super(kind);
  }
}

export class Stats extends Kinded {
  constructor({ kind, device, mode, links, owner, inode, size, blocks, atime, mtime, ctime }: Stat) {
    super(kind);
    // No time of birth is kept, and then Node gives the last change of status.
    const times = Object.entries({ atime, mtime, ctime, birthtime: ctime });
    Object.assign(
      this,
      { dev: device, mode: TYPE_BITS[kind] | mode, nlink: links, uid: owner, gid: owner, rdev: 0, blksize: 4096 },
      { ino: inode, size, blocks },
      Object.fromEntries(times.map(([name, time]) => [`${name}Ms`, time])),
      Object.fromEntries(times.map(([name, time]) => [name, new Date(Math.round(time))])),
    );
  }
}

/** Undefined if nothing can be reached there. */
export function kindAt(path: string, follow = true): NodeKind | undefined {
  try {
    return host.stat(path, follow).kind;
  } catch {
    return undefined;
  }
}

function statsOf(read: () => Stat, { bigint, throwIfNoEntry = true }: StatOptions = {}): Stats | undefined {
  if (bigint) throw unavailable("The option 'bigint'");
  try {
    return new Stats(read());
  } catch (thrown) {
    if (throwIfNoEntry || !/^(ENOENT|ENOTDIR)$/.test(codeOf(thrown) ?? "")) throw thrown;
    return undefined;
  }
}

export const statSync = (path: PathLike, options?: StatOptions): Stats | undefined =>
  statsOf(() => onPath("stat", path, (it) => host.stat(it, true)), options);

export const lstatSync = (path: PathLike, options?: StatOptions): Stats | undefined =>
  statsOf(() => onPath("lstat", path, (it) => host.stat(it, false)), options);

export const fstatSync = (fd: number, options?: StatOptions): Stats | undefined =>
  statsOf(() => attempt(() => host.fstat(fd), "fstat"), options);
