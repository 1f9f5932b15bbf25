import { detach, ENTRY_BYTES, Quota } from "@sandshell/bashkit-base";
import type { Attributes, Backend, NewNode, NodeInfo, Usage } from "../backend.ts";
import { SystemError } from "../errors.ts";
import { assemble } from "./assemble.ts";
import { Contents } from "./contents.ts";
import { Inode, ROOT } from "./inode.ts";
import { InodeTable } from "./inode-table.ts";
import { OpenCounts } from "./open-counts.ts";

const INODE_BYTES = 320;
/** The caller sorts a larger folder, as it can pause. */
const MAX_SORTED_NAMES = 8192;
const DEFAULT_LIMIT = 256 * 2 ** 20;

let layouts = 0;

const costOfName = (name: string): number => ENTRY_BYTES + name.length;
const costOfNode = (target: string | undefined): number => INODE_BYTES + (target?.length ?? 0);

/** The default store: an inode table that is copied on write, so that a fork costs nothing up front. */
export class MemoryBackend implements Backend {
  inodes: InodeTable<Inode>;
  private readonly openCounts = new OpenCounts();
  nextId = ROOT + 1;
  /** What this store has charged to the quota, which it may share with others. */
  private used = 0;
  private files = 1;
  /** Changes whenever a name or a mode does, to a number that no store has had. */
  layout = ++layouts;

  /** An empty store, or a fork of `origin`: neither then sees the other's changes. */
  constructor(
    private readonly quota = new Quota(DEFAULT_LIMIT, "the files"),
    origin?: MemoryBackend,
  ) {
    this.inodes = origin?.inodes.fork() ?? new InodeTable();
    if (origin) {
      this.nextId = origin.nextId;
      this.files = origin.files;
      this.charge(origin.used);
    } else {
      this.inodes.set(ROOT, new Inode(this.inodes.owner, ROOT, "directory", 0o755, undefined, Date.now()));
    }
  }

  /** A store of inodes from outside, each charged as it arrives. Their contents have been charged already. */
  static of(source: Iterable<Inode>, nextId: number, quota: Quota): MemoryBackend {
    const store = new MemoryBackend(quota);
    const inodes: Inode[] = [];
    for (const inode of source) {
      if (inode.id !== ROOT) store.charge(costOfNode(inode.target));
      for (const [, name] of inode.names()) store.charge(costOfName(name));
      store.used += inode.contents?.cost ?? 0;
      inodes.push(inode);
    }
    store.inodes = assemble(inodes);
    store.nextId = nextId;
    store.files = inodes.length;
    return store;
  }

  root(): NodeInfo {
    return this.inodes.get(ROOT)!;
  }

  stat(id: number): NodeInfo | undefined {
    return this.inodes.get(id);
  }

  lookup(folder: number, name: string): NodeInfo | undefined {
    const id = this.inodes.get(folder)?.entries?.get(name);
    return id === undefined ? undefined : this.inodes.get(id);
  }

  list(folder: number): string[] {
    const inode = this.inodes.get(folder);
    if (!inode?.entries) return [];
    if (inode.entries.size > MAX_SORTED_NAMES) return [...inode.entries.keys()];
    inode.sortedNames ??= [...inode.entries.keys()].sort();
    return inode.sortedNames.slice();
  }

  read(id: number, offset: number, length: number): string {
    return this.inodes.get(id)?.contents?.read(offset, length) ?? "";
  }

  create(folder: number, name: string, { kind, mode, target }: NewNode, now: number): NodeInfo {
    const parent = this.modified(folder, now);
    this.charge(costOfNode(target) + costOfName(name));
    const inode = new Inode(this.inodes.owner, this.nextId++, kind, mode, target && detach(target), now);
    this.inodes.set(inode.id, inode);
    this.files++;
    addEntry(parent, name, inode);
    return inode;
  }

  link(folder: number, name: string, id: number, now: number): void {
    this.charge(costOfName(name));
    const inode = this.changed(id, now);
    inode.links++;
    addEntry(this.modified(folder, now), name, inode);
  }

  remove(folder: number, name: string, now: number): void {
    const inode = this.takeEntry(folder, name, now);
    this.charge(-costOfName(name));
    const isLastName = inode.kind === "directory" || inode.links === 1;
    if (isLastName && !this.openCounts.has(inode.id)) this.free(inode);
    else inode.links--;
  }

  rename(folder: number, name: string, newFolder: number, newName: string, now: number): void {
    // A rename is how a file is replaced safely, so it must not fail for want of a few bytes.
    this.charge(newName.length - name.length, Number.POSITIVE_INFINITY);
    if (this.lookup(newFolder, newName)) this.remove(newFolder, newName, now);
    addEntry(this.modified(newFolder, now), newName, this.takeEntry(folder, name, now));
  }

  write(id: number, offset: number | "end", data: string, now: number): number {
    const contents = this.contentsOf(id, now);
    const start = offset === "end" ? contents.size : offset;
    const before = contents.cost;
    try {
      contents.write(start, data, this.quota);
    } finally {
      this.used += contents.cost - before;
    }
    return start + data.length;
  }

  truncate(id: number, size: number, now: number): void {
    const contents = this.contentsOf(id, now);
    const before = contents.cost;
    contents.truncate(size, this.quota);
    this.used += contents.cost - before;
  }

  clone(id: number, source: number, now: number): void {
    const copy = this.inodes.get(source)?.contents?.copy();
    const inode = this.modified(id, now);
    this.charge((copy?.cost ?? 0) - (inode.contents?.cost ?? 0));
    inode.contents = copy;
  }

  update(id: number, { mode, atime, mtime }: Attributes, now: number): void {
    const inode = this.changed(id, now);
    if (mode !== undefined) this.layout = ++layouts;
    inode.mode = mode ?? inode.mode;
    inode.atime = atime ?? inode.atime;
    inode.mtime = mtime ?? inode.mtime;
  }

  open(id: number): void {
    this.openCounts.add(id);
  }

  close(id: number): void {
    this.openCounts.remove(id);
    const inode = this.inodes.get(id);
    if (inode?.links === 0 && !this.openCounts.has(id)) this.free(inode);
  }

  usage(): Usage {
    const freeBytes = Math.max(0, Math.min(this.quota.limit, Number.MAX_SAFE_INTEGER) - this.quota.used);
    return {
      bytes: this.used,
      freeBytes,
      files: this.files,
      freeFiles: Math.floor(freeBytes / (INODE_BYTES + ENTRY_BYTES)),
    };
  }

  private charge(bytes: number, slack = 0): void {
    this.quota.charge(bytes, slack);
    this.used += bytes;
  }

  private free(inode: Inode): void {
    this.charge(-costOfNode(inode.target) - (inode.contents?.cost ?? 0));
    this.inodes.set(inode.id, undefined);
    this.files--;
  }

  /** This store's own copy of an inode, about to have its attributes changed. */
  private changed(id: number, now: number): Inode {
    let inode = this.inodes.get(id);
    if (!inode) throw new SystemError("ENOENT");
    if (inode.owner !== this.inodes.owner) {
      inode = inode.copyFor(this.inodes.owner);
      this.inodes.set(id, inode);
    }
    inode.ctime = now;
    return inode;
  }

  /** The same, about to have its contents or entries changed. */
  private modified(id: number, now: number): Inode {
    const inode = this.changed(id, now);
    inode.mtime = now;
    if (inode.kind !== "directory") return inode;
    inode.sortedNames = undefined;
    this.layout = ++layouts;
    return inode;
  }

  private contentsOf(id: number, now: number): Contents {
    const inode = this.modified(id, now);
    inode.contents ??= new Contents();
    return inode.contents;
  }

  private takeEntry(folder: number, name: string, now: number): Inode {
    const found = this.lookup(folder, name);
    if (!found) throw new SystemError("ENOENT");
    const inode = this.changed(found.id, now);
    inode.removeName(folder, name);
    const parent = this.modified(folder, now);
    parent.entries!.delete(name);
    if (inode.kind === "directory") parent.links--;
    return inode;
  }
}

function addEntry(folder: Inode, name: string, inode: Inode): void {
  folder.entries ??= new Map();
  const kept = detach(name);
  folder.entries.set(kept, inode.id);
  inode.addName(folder.id, kept);
  if (inode.kind === "directory") folder.links++;
}
