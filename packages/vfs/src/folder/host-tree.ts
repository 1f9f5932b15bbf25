// Where each node of a host folder is. The host's calls take whole paths and follow any symlink on the way, so a path
// is handed out only once every folder in it has been seen to be the folder that it was.
import type { NodeInfo, NodeKind } from "../backend.ts";
import { SystemError } from "../errors.ts";
import { NodeTable } from "../node-table.ts";
import { dirName, joinPath } from "../paths.ts";
import { isSameMoment, type Moment, thisMoment } from "./moment.ts";
import { isWindows } from "./node.ts";
import { type HostPath, type HostStats, hostPath, type SyncFs } from "./node-style-fs.ts";

/** Below this, a node's id is the host's inode number. */
const FIRST_SPARE_ID = 2 ** 48;
const MISSING_IS_UNDEFINED = { throwIfNoEntry: false } as const;
const WINDOWS_SPECIAL = /[\\:]|[. ]$|^(?:CON|PRN|AUX|NUL|COM\d|LPT\d|con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/;

const KINDS = new Map<number, NodeKind>([
  [0o100000, "file"],
  [0o040000, "directory"],
  [0o120000, "symlink"],
]);

/** A host's FIFO or socket counts as a device, and like one cannot be opened. */
const kindOf = ({ mode }: HostStats): NodeKind => KINDS.get(mode & 0o170000) ?? "device";

export interface HostNode {
  readonly id: number;
  /** Undefined for the root, whose name is its whole path. */
  parent: HostNode | undefined;
  name: string;
  stats: HostStats;
  isGone: boolean;
  /** When it, and every folder above it, was last seen in place. */
  checked: Moment | undefined;
}

export class HostTree {
  readonly root: HostNode;
  /** Each node by its id, and by its device and inode. */
  private readonly nodes = new NodeTable<number | string, HostNode>();
  /** Tools look at a file and then open it, so one look-up may serve twice. */
  private lastFound: HostNode | undefined;
  private spareId = FIRST_SPARE_ID;

  constructor(
    private readonly fs: SyncFs,
    path: string,
  ) {
    const stats = this.lstat(path);
    if (!stats || kindOf(stats) !== "directory") throw new SystemError(stats ? "ENOTDIR" : "ENOENT");
    this.root = this.remember(undefined, path, path, stats);
  }

  get(id: number): HostNode | undefined {
    return this.nodes.get(id);
  }

  /** Finds a name in a folder. */
  child(folder: HostNode | undefined, name: string): HostNode | undefined {
    const last = this.lastFound;
    this.lastFound = undefined;
    if (last?.name === name && last.parent === folder && isSameMoment(last.checked, thisMoment())) return last;
    if (!folder || !this.isInPlace(folder) || isReserved(name)) return undefined;
    const path = joinPath(pathOf(folder), name);
    const stats = this.lstat(path);
    this.lastFound = stats && this.remember(folder, name, path, stats);
    return this.lastFound;
  }

  /** Whether a node is still where it was last seen. Brings its `stats` up to date. */
  isInPlace(node: HostNode): boolean {
    const now = thisMoment();
    if (isTrusted(node, now)) return true;
    const doubtful: HostNode[] = [];
    for (let at: HostNode | undefined = node; at && !isTrusted(at, now); at = at.parent) {
      // Folders that were moved behind our back can seem to hold each other.
      if (at.isGone || doubtful.includes(at)) return false;
      doubtful.push(at);
    }
    return doubtful.reverse().every((at) => this.check(at, now));
  }

  /** The path of a node, which must be in place. */
  pathTo(node: HostNode | undefined): HostPath {
    if (!node || !this.isInPlace(node)) throw new SystemError("ENOENT");
    return hostPath(this.fs, pathOf(node));
  }

  /** The path of a name in a folder, which must be in place. */
  pathIn(folder: HostNode | undefined, name: string): HostPath {
    if (!folder || !this.isInPlace(folder) || kindOf(folder.stats) !== "directory") throw new SystemError("ENOENT");
    if (isReserved(name)) throw new SystemError("EINVAL");
    return hostPath(this.fs, joinPath(pathOf(folder), name));
  }

  /** The answer holds the node, which keeps it in the table for as long as the caller may use its id. */
  describe(node: HostNode): NodeInfo & { readonly held: HostNode } {
    const { stats } = node;
    const kind = kindOf(stats);
    return {
      id: node.id,
      kind,
      mode: stats.mode & 0o7777,
      size: stats.size,
      stored: stats.blocks * 512,
      links: stats.nlink,
      atime: stats.atimeMs,
      mtime: stats.mtimeMs,
      ctime: stats.ctimeMs,
      target: kind === "symlink" ? this.fs.readlinkSync(hostPath(this.fs, pathOf(node)), "latin1") : undefined,
      held: node,
    };
  }

  private check(node: HostNode, now: Moment): boolean {
    const stats = this.lstat(pathOf(node));
    if (!stats) return false;
    // The root is whichever folder has its path: a build may remove it and make it anew.
    if (!isSameNode(stats, node.stats) && (node.parent || !this.isPlainFolder(node.name))) return false;
    node.stats = stats;
    node.checked = now;
    return true;
  }

  /** Whether a path leads through folders alone. */
  private isPlainFolder(path: string): boolean {
    const stats = this.lstat(path);
    return (
      stats !== undefined &&
      kindOf(stats) === "directory" &&
      (dirName(path) === path || this.isPlainFolder(dirName(path)))
    );
  }

  private remember(parent: HostNode | undefined, name: string, path: string, stats: HostStats): HostNode {
    // As a number, a 64-bit inode loses its last digits.
    const inode = Number.isSafeInteger(stats.ino)
      ? stats.ino
      : this.fs.lstatSync(hostPath(this.fs, path), { throwIfNoEntry: false, bigint: true })?.ino;
    const key = `${stats.dev}:${inode}`;
    let node = this.nodes.get(key);
    if (!node || node.isGone || !node.parent || !isSameNode(stats, node.stats)) {
      // The host reuses the inode of what is removed, but whoever holds the old node must not see the new one.
      const id = stats.ino < FIRST_SPARE_ID && !this.nodes.get(stats.ino) ? stats.ino : this.spareId++;
      node = { id, parent, name, stats, isGone: false, checked: undefined };
      this.nodes.set(key, node);
      this.nodes.set(id, node);
    }
    node.parent = parent;
    node.name = name;
    node.stats = stats;
    node.checked = parent?.checked;
    return node;
  }

  private lstat(path: string): HostStats | undefined {
    return this.fs.lstatSync(hostPath(this.fs, path), MISSING_IS_UNDEFINED);
  }
}

export const isSameNode = (a: HostStats, b: HostStats): boolean =>
  a.ino === b.ino && a.dev === b.dev && kindOf(a) === kindOf(b);

export const isKind = (node: HostNode, kind: NodeKind): boolean => kindOf(node.stats) === kind;

const isTrusted = (node: HostNode, now: Moment): boolean =>
  isSameMoment(node.checked, now) && isKind(node, "directory");

/** Windows reads these as a path, a stream or a device. */
const isReserved = (name: string): boolean => isWindows() && WINDOWS_SPECIAL.test(name);

const pathOf = (node: HostNode): string => (node.parent ? joinPath(pathOf(node.parent), node.name) : node.name);
