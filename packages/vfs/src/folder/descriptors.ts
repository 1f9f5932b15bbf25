import { SystemError } from "../errors.ts";
import { type HostNode, type HostTree, isKind, isSameNode } from "./host-tree.ts";
import { distrustFolders } from "./moment.ts";
import type { SyncFs } from "./node-style-fs.ts";

/** For each mount, so that a script cannot use up the host's. */
const MAX_OPEN_FILES = 1024;
const O_RDONLY = 0;
const O_WRONLY = 1;
const O_RDWR = 2;
export const SET_ID_BITS = 0o6000;

interface OpenNode {
  count: number;
  reader: number | undefined;
  writer: number | undefined;
}

/** The host's descriptors: at most two for a file, however often the sandbox has opened it. */
export class Descriptors {
  private readonly files = new Map<number, OpenNode>();
  /** In case the file has just been swapped for a symlink or a FIFO. */
  private readonly safetyFlags: number;

  constructor(
    private readonly fs: SyncFs,
    private readonly tree: HostTree,
  ) {
    this.safetyFlags = (fs.constants?.O_NOFOLLOW ?? 0) | (fs.constants?.O_NONBLOCK ?? 0);
  }

  /** Any descriptor of a file that is open. */
  find(id: number): number | undefined {
    const file = this.files.get(id);
    return file?.reader ?? file?.writer;
  }

  open(id: number, forWriting: boolean): number {
    const file = this.files.get(id) ?? { count: 0, reader: undefined, writer: undefined };
    const role = forWriting ? "writer" : "reader";
    if (file.count === 0 && this.files.size >= MAX_OPEN_FILES) throw new SystemError("EMFILE");
    file[role] ??= this.openOnHost(this.tree.get(id), forWriting);
    file.count++;
    this.files.set(id, file);
    return file[role];
  }

  close(id: number): void {
    const file = this.files.get(id);
    if (!file || --file.count > 0) return;
    this.files.delete(id);
    for (const descriptor of [file.reader, file.writer]) if (descriptor !== undefined) this.fs.closeSync(descriptor);
  }

  /** Lends a descriptor, opening the file for the purpose if need be. */
  using<T>(id: number, forWriting: boolean, use: (descriptor: number) => T): T {
    const held = forWriting ? this.files.get(id)?.writer : this.find(id);
    if (held !== undefined) return use(held);
    const descriptor = this.open(id, forWriting);
    try {
      return use(descriptor);
    } finally {
      this.close(id);
    }
  }

  private openOnHost(node: HostNode | undefined, forWriting: boolean): number {
    if (!node || node.isGone) throw new SystemError("ENOENT");
    if (!isKind(node, "file")) throw new SystemError("ENXIO");
    const descriptor = forWriting
      ? this.openWriter(node)
      : this.fs.openSync(this.tree.pathIn(node.parent, node.name), O_RDONLY | this.safetyFlags);
    if (isSameNode(this.fs.fstatSync(descriptor), node.stats)) return descriptor;
    this.fs.closeSync(descriptor);
    throw new SystemError("ENOENT");
  }

  private openWriter(node: HostNode): number {
    const path = this.tree.pathTo(node);
    const mode = node.stats.mode & 0o7777;
    const flags = (mode & 0o400 ? O_RDWR : O_WRONLY) | this.safetyFlags;
    if (mode & 0o200 && !(mode & SET_ID_BITS)) return this.fs.openSync(path, flags);
    // A new file may be written whatever its mode. One that is written loses setuid, even if the host is root.
    this.fs.chmodSync(path, (mode | 0o200) & ~SET_ID_BITS);
    try {
      return this.fs.openSync(path, flags);
    } finally {
      this.fs.chmodSync(path, mode & ~SET_ID_BITS);
      distrustFolders();
    }
  }
}
