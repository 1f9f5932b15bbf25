import { detach, type Quota, SharedMap } from "@sandshell/bashkit-base";
import type { NodeInfo } from "../backend.ts";
import { InodeTable } from "../memory/inode-table.ts";
import { MemoryBackend } from "../memory/memory-backend.ts";
import { baseName, dirName } from "../paths.ts";
import { type ImmediateBackend, nodeAt } from "./immediate.ts";
import { costOf, type Original } from "./original.ts";

/**
 * The lasting state of an overlay. At any path the upper layer wins; a folder there is merged with the one below.
 * Paths start with a slash, at the overlay's root.
 */
export class Layers {
  readonly upper: MemoryBackend;
  /** The paths at which the lower layer is hidden, because what was there has been changed or removed. */
  readonly originals: SharedMap<Original>;
  /** For an upper node that was copied from below, the id that it had there. */
  readonly inheritedIds: InodeTable<number>;
  private used = 0;

  /** With no changes, or a fork of `origin`. */
  constructor(
    readonly lower: ImmediateBackend,
    readonly quota: Quota,
    origin?: Layers,
  ) {
    this.upper = new MemoryBackend(quota, origin?.upper);
    this.originals = origin?.originals.fork() ?? new SharedMap();
    this.inheritedIds = origin?.inheritedIds.fork() ?? new InodeTable();
    this.charge(origin?.used ?? 0);
    if (!origin) this.copyAttributes(lower.root(), this.upper.root().id);
  }

  /** Records what a path held, or with undefined uncovers it again. */
  setOriginal(path: string, original: Original | undefined): void {
    this.charge(costOf(path, original) - costOf(path, this.originals.get(path)));
    if (original) this.originals.set(detach(path), original);
    else this.originals.delete(path);
  }

  copyAttributes({ mode, atime, mtime, ctime }: NodeInfo, upperId: number): void {
    this.upper.update(upperId, { mode, atime, mtime }, ctime);
  }

  removeUpper(folder: number, name: string, now: number): void {
    const { id } = this.upper.lookup(folder, name)!;
    this.upper.remove(folder, name, now);
    if (!this.upper.stat(id)?.links) this.inheritedIds.set(id, undefined);
  }

  /** Lets the lower layer show at a path again. The upper one must have nothing below it. */
  forget(path: string): void {
    const folder = nodeAt(this.upper, dirName(path));
    if (nodeAt(this.upper, path)) this.removeUpper(folder!.id, baseName(path), folder!.mtime);
    this.setOriginal(path, undefined);
  }

  /** Gives back all that was charged. */
  release(): void {
    this.quota.charge(-this.used - this.upper.usage().bytes);
  }

  private charge(bytes: number): void {
    this.quota.charge(bytes);
    this.used += bytes;
  }
}
