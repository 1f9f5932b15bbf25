import type { NodeInfo, NodeKind } from "./backend.ts";
import type { Volume } from "./mounts.ts";

/** The user and group that scripts run as. */
export const USER_ID = 1000;

const BLOCK_SIZE = 4096;

/** What was true of a file at one moment. Times are milliseconds since 1970. */
export interface Stat {
  readonly kind: NodeKind;
  /** The permission bits, with setuid, setgid and sticky. */
  readonly mode: number;
  readonly size: number;
  /** The room that it takes, in units of 512 bytes. */
  readonly blocks: number;
  readonly links: number;
  /** The user and the group: `USER_ID`, or 0 for root. */
  readonly owner: number;
  readonly device: number;
  readonly inode: number;
  readonly atime: number;
  readonly mtime: number;
  readonly ctime: number;
  /** Where a symlink points, or a device's name. */
  readonly target: string | undefined;
}

export function statOf(volume: Pick<Volume, "device" | "system">, node: NodeInfo): Stat {
  return {
    kind: node.kind,
    mode: node.mode,
    size: node.size,
    blocks: Math.ceil((node.stored ?? node.size) / BLOCK_SIZE) * (BLOCK_SIZE / 512),
    links: node.links,
    owner: volume.system ? 0 : USER_ID,
    device: volume.device,
    inode: node.id,
    atime: node.atime,
    mtime: node.mtime,
    ctime: node.ctime,
    target: node.target,
  };
}

export const isSameFile = (a: Stat, b: Stat): boolean => a.inode === b.inode && a.device === b.device;

/** A key for maps of files, the same for every hard link. */
export const fileKey = ({ device, inode }: Stat): string => `${device}:${inode}`;
