import { fromBytes, fromUnicode, toBytes } from "@sandshell/bashkit-base";
import type { Attributes, Backend, FileIdentity, NewNode, NodeInfo } from "../backend.ts";
import { SystemError } from "../errors.ts";
import { Descriptors, SET_ID_BITS } from "./descriptors.ts";
import { type HostNode, HostTree, isKind } from "./host-tree.ts";
import { distrustFolders, isSameMoment, type Moment, thisMoment } from "./moment.ts";
import { hostPath, type NodeStyleFs, type SyncFs, translating } from "./node-style-fs.ts";

const READ_SIZE = 65_536;
let scratch: Uint8Array | undefined;

/**
 * A folder of `node:fs`, or of anything shaped like it, such as a memfs volume. It never has the host follow a symlink.
 * The host stamps the times.
 */
export class FolderBackend implements Backend {
  private readonly fs: SyncFs;
  private readonly tree: HostTree;
  private readonly descriptors: Descriptors;
  /** Where a short read has just ended, which answers the read that follows it. */
  private lastEnd: { readonly id: number; readonly offset: number; readonly seen: Moment } | undefined;

  /** `path` is absolute, and has no symlink in it. */
  constructor(fs: NodeStyleFs, path = "/") {
    this.fs = fs as SyncFs;
    this.tree = translating(() => new HostTree(this.fs, fromUnicode(path)));
    this.descriptors = new Descriptors(this.fs, this.tree);
  }

  root(): NodeInfo {
    distrustFolders();
    return this.stat(this.tree.root.id) ?? missing();
  }

  stat(id: number): NodeInfo | undefined {
    return translating(() => {
      const node = this.tree.get(id);
      const descriptor = this.descriptors.find(id);
      if (node && descriptor !== undefined) node.stats = this.fs.fstatSync(descriptor);
      else if (!node || !this.tree.isInPlace(node)) return undefined;
      return this.tree.describe(node);
    });
  }

  lookup(folder: number, name: string): NodeInfo | undefined {
    return translating(() => {
      const node = this.tree.child(this.tree.get(folder), name);
      return node && this.tree.describe(node);
    });
  }

  list(folder: number): string[] {
    return translating(() => {
      const node = this.tree.get(folder);
      return node && this.tree.isInPlace(node) ? this.fs.readdirSync(this.tree.pathTo(node), "latin1") : [];
    });
  }

  read(id: number, offset: number, length: number): string {
    const { lastEnd } = this;
    const now = thisMoment();
    this.lastEnd = undefined;
    if (lastEnd?.id === id && lastEnd.offset === offset && isSameMoment(lastEnd.seen, now)) return "";
    scratch ??= new Uint8Array(READ_SIZE);
    const buffer = scratch;
    const count = this.withFile(id, false, (descriptor) =>
      this.fs.readSync(descriptor, buffer, 0, Math.min(length, READ_SIZE), offset),
    );
    if (count === 0) return "";
    // A file in /proc has no size, and gives short reads before its end.
    if (offset + count === this.tree.get(id)?.stats.size && count < Math.min(length, READ_SIZE))
      this.lastEnd = { id, offset: offset + count, seen: now };
    return fromBytes(buffer, count);
  }

  create(folder: number, name: string, { kind, mode, target }: NewNode): NodeInfo {
    return this.changing(() => {
      const parent = this.tree.get(folder);
      const path = this.tree.pathIn(parent, name);
      const wanted = mode & ~SET_ID_BITS;
      if (kind === "fifo") throw new SystemError("EPERM");
      if (kind === "symlink") this.fs.symlinkSync(hostPath(this.fs, target!), path);
      else if (kind === "directory") this.fs.mkdirSync(path, wanted);
      else this.fs.closeSync(this.fs.openSync(path, "wx", wanted));
      const made = this.lookup(folder, name) ?? missing();
      if (kind === "symlink" || (made.mode & ~SET_ID_BITS) === wanted) return made;
      // The host's umask has had its say, but only the sandbox's counts.
      this.fs.chmodSync(path, wanted);
      return { ...made, mode: wanted };
    });
  }

  link(folder: number, name: string, id: number): void {
    this.changing(() => {
      const node = this.tree.get(id) ?? missing();
      // On macOS, link(2) follows a symlink.
      if (!isKind(node, "file")) throw new SystemError("EPERM");
      this.fs.linkSync(this.tree.pathTo(node), this.tree.pathIn(this.tree.get(folder), name));
    });
  }

  remove(folder: number, name: string): void {
    this.changing(() => {
      const node = this.tree.child(this.tree.get(folder), name) ?? missing();
      const path = this.tree.pathIn(node.parent, name);
      if (isKind(node, "directory")) this.fs.rmdirSync(path);
      else this.fs.unlinkSync(path);
      loseName(node);
    });
  }

  rename(folder: number, name: string, newFolder: number, newName: string): void {
    this.changing(() => {
      const from = this.tree.get(folder);
      const to = this.tree.get(newFolder);
      const replaced = this.tree.child(to, newName);
      this.fs.renameSync(this.tree.pathIn(from, name), this.tree.pathIn(to, newName));
      if (replaced) loseName(replaced);
      distrustFolders();
      // Looking it up records where it is now.
      this.tree.child(to, newName);
    });
  }

  write(id: number, offset: number | "end", data: string): number {
    return this.withFile(id, true, (descriptor) => {
      const bytes = toBytes(data);
      const start = offset === "end" ? this.fs.fstatSync(descriptor).size : offset;
      for (let done = 0; done < bytes.length;)
        done += this.fs.writeSync(descriptor, bytes, done, bytes.length - done, start + done);
      return start + bytes.length;
    });
  }

  truncate(id: number, size: number): void {
    this.withFile(id, true, (descriptor) => this.fs.ftruncateSync(descriptor, size));
  }

  update(id: number, { mode, atime, mtime }: Attributes): void {
    this.changing(() => {
      const node = this.tree.get(id) ?? missing();
      const path = this.tree.pathTo(node);
      const { stats } = node;
      if (isKind(node, "device") || (mode ?? 0) & SET_ID_BITS & ~stats.mode) throw new SystemError("EPERM");
      if (mode !== undefined && !isKind(node, "symlink")) this.fs.chmodSync(path, mode);
      if (atime !== undefined || mtime !== undefined)
        this.fs.lutimesSync(path, seconds(atime ?? stats.atimeMs), seconds(mtime ?? stats.mtimeMs));
    });
  }

  open(id: number, forWriting: boolean): void {
    translating(() => this.descriptors.open(id, forWriting));
  }

  close(id: number): void {
    translating(() => this.descriptors.close(id));
  }

  identify(id: number): FileIdentity {
    const { stats } = this.tree.get(id) ?? missing();
    return { store: this.fs, key: `${stats.dev}:${stats.ino}`, isOnHost: true };
  }

  private withFile<T>(id: number, forWriting: boolean, use: (descriptor: number) => T): T {
    if (forWriting) distrustFolders();
    return translating(() => this.descriptors.using(id, forWriting, use));
  }

  /** A change is made only along a path that has just been checked, and may put any other out of date. */
  private changing<T>(change: () => T): T {
    distrustFolders();
    try {
      return translating(change);
    } finally {
      distrustFolders();
    }
  }
}

function missing(): never {
  throw new SystemError("ENOENT");
}

function loseName(node: HostNode): void {
  node.isGone = isKind(node, "directory") || node.stats.nlink <= 1;
}

/** As text, because Node takes a negative number to mean now. */
const seconds = (milliseconds: number): string => String(milliseconds / 1000);
