import type { Attributes, Backend, NewNode, NodeInfo, Usage } from "../backend.ts";
import { SystemError } from "../errors.ts";
import { NodeTable } from "../node-table.ts";
import { chunksOf } from "./immediate.ts";
import type { Layers } from "./layers.ts";
import { isSameStamp, originalOf, type Stamp, stampOf } from "./original.ts";

/** A node of the merged tree, and where it was last seen. */
interface Entry {
  readonly id: number;
  parent: Entry | undefined;
  name: string;
  /** Its id in the upper layer, once it is there. */
  upper: number | undefined;
  /** What shows through from below: the node itself, or the folder that it is merged with. */
  lower: NodeInfo | undefined;
  /** The lower file as it was when last opened for reading. */
  lastRead: Stamp | undefined;
  opens: number;
}

/** Shows another store, and keeps every change in memory. A file is copied up when it is first changed. */
export class OverlayBackend implements Backend {
  private readonly entries = new NodeTable<number, Entry>();
  private readonly top: Entry;

  constructor(readonly layers: Layers) {
    this.top = this.enter(undefined, "", layers.upper.root(), undefined);
  }

  root(): NodeInfo {
    this.top.lower = this.layers.lower.root();
    return describe(this.top, this.layers.upper.root());
  }

  stat(id: number): NodeInfo | undefined {
    const entry = this.entries.get(id);
    if (!entry) return undefined;
    const { upper, lower } = this.layers;
    const node = entry.upper === undefined ? lower.stat(entry.lower!.id) : upper.stat(entry.upper);
    return node && describe(entry, node);
  }

  lookup(folder: number, name: string): NodeInfo | undefined {
    const parent = this.entries.get(folder);
    if (!parent) return undefined;
    const above = parent.upper === undefined ? undefined : this.layers.upper.lookup(parent.upper, name);
    const below = this.showingThrough(parent, name, above);
    const node = above ?? below;
    return node && describe(this.enter(parent, name, above, below), node);
  }

  list(folder: number): string[] {
    const entry = this.entries.get(folder);
    const { upper, lower, originals } = this.layers;
    const below = entry?.lower ? lower.list(entry.lower.id) : [];
    if (entry?.upper === undefined) return below;
    const prefix = `${pathOf(entry)}/`;
    return [...new Set([...upper.list(entry.upper), ...below.filter((name) => !originals.get(prefix + name))])];
  }

  read(id: number, offset: number, length: number): string {
    const { upper, lower } = this.entry(id);
    return upper === undefined
      ? this.layers.lower.read(lower!.id, offset, length)
      : this.layers.upper.read(upper, offset, length);
  }

  create(folder: number, name: string, node: NewNode, now: number): NodeInfo {
    this.layers.upper.create(this.raise(this.entry(folder)), name, node, now);
    return this.lookup(folder, name)!;
  }

  link(folder: number, name: string, id: number, now: number): void {
    this.layers.upper.link(this.raise(this.entry(folder)), name, this.raise(this.entry(id)), now);
  }

  remove(folder: number, name: string, now: number): void {
    const entry = this.child(folder, name);
    const parent = this.raise(entry.parent!);
    if (entry.upper === undefined) this.takeOver(entry, false);
    else this.layers.removeUpper(parent, name, now);
    this.layers.upper.update(parent, { mtime: now }, now);
  }

  rename(folder: number, name: string, newFolder: number, newName: string, now: number): void {
    const entry = this.child(folder, name);
    // As on Linux's overlayfs: mv then copies the tree, which is metered and can pause.
    if (entry.lower?.kind === "directory") throw new SystemError("EXDEV");
    this.raise(entry);
    const destination = this.raise(this.entry(newFolder));
    if (this.lookup(newFolder, newName)) {
      const replaced = this.child(newFolder, newName);
      if (replaced.upper === undefined) this.takeOver(replaced, true);
      else this.layers.removeUpper(destination, newName, now);
    }
    this.layers.upper.rename(this.entry(folder).upper!, name, destination, newName, now);
    // Looking it up records where it is now.
    this.lookup(newFolder, newName);
  }

  write(id: number, offset: number | "end", data: string, now: number): number {
    return this.layers.upper.write(this.raise(this.entry(id)), offset, data, now);
  }

  truncate(id: number, size: number, now: number): void {
    this.layers.upper.truncate(this.raise(this.entry(id), size > 0), size, now);
  }

  update(id: number, attributes: Attributes, now: number): void {
    this.layers.upper.update(this.raise(this.entry(id)), attributes, now);
  }

  open(id: number, forWriting: boolean): void {
    const entry = this.entry(id);
    if (forWriting) this.raise(entry);
    if (entry.upper === undefined) entry.lastRead = entry.lower;
    if (entry.opens === 0) this.openInLayer(entry);
    entry.opens++;
  }

  close(id: number): void {
    const entry = this.entry(id);
    if (--entry.opens > 0) return;
    if (entry.upper === undefined) this.layers.lower.close(entry.lower!.id);
    else this.layers.upper.close(entry.upper);
  }

  usage(): Usage {
    return this.layers.upper.usage();
  }

  private entry(id: number | undefined): Entry {
    const entry = id === undefined ? undefined : this.entries.get(id);
    if (!entry) throw new SystemError("ENOENT");
    return entry;
  }

  private child(folder: number, name: string): Entry {
    return this.entry(this.lookup(folder, name)?.id);
  }

  private openInLayer({ upper, lower }: Entry): void {
    if (upper === undefined) this.layers.lower.open(lower!.id, false);
    else this.layers.upper.open(upper);
  }

  private showingThrough(parent: Entry, name: string, above: NodeInfo | undefined): NodeInfo | undefined {
    if (!parent.lower || (above && above.kind !== "directory")) return undefined;
    if (!above && parent.upper !== undefined && this.layers.originals.get(`${pathOf(parent)}/${name}`))
      return undefined;
    const below = this.layers.lower.lookup(parent.lower.id, name);
    return above && below?.kind !== "directory" ? undefined : below;
  }

  private enter(parent: Entry | undefined, name: string, above?: NodeInfo, below?: NodeInfo): Entry {
    const id = above ? (this.layers.inheritedIds.get(above.id) ?? above.id) : idBelow(parent!.id, name);
    let entry = this.entries.get(id);
    if (!entry) {
      entry = { id, parent, name, upper: undefined, lower: undefined, lastRead: undefined, opens: 0 };
      this.entries.set(id, entry);
    }
    entry.parent = parent;
    entry.name = name;
    entry.upper = above?.id;
    // An open file stays the one that was opened, even if it has been replaced on disk.
    if (entry.opens === 0) entry.lower = below;
    return entry;
  }

  /** The node's id in the upper layer. It is copied there, after the folders above it, if it is not there yet. */
  private raise(entry: Entry, withContents = true): number {
    if (entry.upper !== undefined) return entry.upper;
    const { upper, lower, originals, inheritedIds } = this.layers;
    const folder = upper.stat(this.raise(entry.parent!));
    const node = lower.stat(entry.lower!.id);
    if (!folder || !node || originals.get(pathOf(entry))) throw new SystemError("ENOENT");
    if (node.kind === "device") throw new SystemError("EPERM");
    const { id } = upper.create(folder.id, entry.name, { ...stampOf(node), kind: node.kind }, folder.mtime);
    try {
      if (node.kind === "file" && withContents) {
        entry.lastRead = undefined;
        this.layers.quota.admit(node.size);
        for (const chunk of chunksOf(lower, node)) upper.write(id, "end", chunk, node.mtime);
      }
      this.takeOver(entry, true);
    } catch (thrown) {
      upper.remove(folder.id, entry.name, folder.mtime);
      throw thrown;
    }
    this.layers.copyAttributes(node, id);
    inheritedIds.set(id, entry.id);
    entry.upper = id;
    if (entry.opens > 0) {
      upper.open(id);
      lower.close(node.id);
    }
    return id;
  }

  /** Hides a lower node. If it has changed since a script read it, what the script knew counts as the original. */
  private takeOver(entry: Entry, isEdited: boolean): void {
    const { lastRead } = entry;
    const node = entry.lower!;
    const isOutdated = lastRead && !isSameStamp(lastRead, node);
    const original = isOutdated ? stampOf(lastRead) : originalOf(this.layers.lower, node, isEdited);
    this.layers.setOriginal(pathOf(entry), original);
    entry.lastRead = undefined;
  }
}

const pathOf = ({ parent, name }: Entry): string => (parent ? `${pathOf(parent)}/${name}` : "");

/** The answer holds the entry, which keeps it in the table for as long as the caller may use its id. */
function describe(entry: Entry, node: NodeInfo): NodeInfo & { readonly held: Entry } {
  const { kind, mode, size, stored, atime, mtime, ctime, target } = node;
  // Hard links below are separate files here: a change to one does not reach the others.
  const links = entry.upper === undefined && kind !== "directory" ? 1 : node.links;
  return { id: entry.id, kind, mode, size, stored, links, atime, mtime, ctime, target, held: entry };
}

/** A hash of the path, above any id of the upper layer, so that a lower node keeps its id with nothing remembered. */
function idBelow(folder: number, name: string): number {
  let low = folder | 0;
  let high = (folder / 2 ** 32) | 0;
  for (let at = 0; at <= name.length; at++) {
    low = Math.imul(low ^ (low >>> 15) ^ name.charCodeAt(at), 0x85ebca6b) + high;
    high = Math.imul(high ^ (high >>> 13) ^ low, 0xc2b2ae35) + 1;
  }
  return 2 ** 52 + (high >>> 12) * 2 ** 32 + (low >>> 0);
}
