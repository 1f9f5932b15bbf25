import { ENTRY_BYTES } from "@sandshell/bashkit-base";
import type { NodeInfo } from "../backend.ts";
import { asSystemError } from "../errors.ts";
import { type ImmediateBackend, textOf } from "./immediate.ts";

const MAX_KEPT_SIZE = 2 ** 20;
/** File times are coarse, so a second change this soon after the first may leave no trace in them. */
const RACY_MS = 2000;

export type Stamp = Pick<NodeInfo, "kind" | "mode" | "size" | "mtime" | "ctime" | "target">;

/** What lay at a path before the overlay took it over. */
export interface Original extends Stamp {
  /** Its bytes, if they were worth keeping. */
  readonly text?: string | undefined;
}

export const stampOf = ({ kind, mode, size, mtime, ctime, target }: Stamp): Stamp => ({
  kind,
  mode,
  size,
  mtime,
  ctime,
  target,
});

export const isSameStamp = (a: Stamp, b: Stamp): boolean =>
  a.kind === b.kind && a.mode === b.mode && a.size === b.size && a.mtime === b.mtime && a.ctime === b.ctime;

export const costOf = (path: string, original: Original | undefined): number =>
  original ? 3 * ENTRY_BYTES + path.length + (original.text?.length ?? 0) : 0;

/** Removing a tree should not read it, so only a file that is being edited, or is very new, has its bytes kept. */
export function originalOf(lower: ImmediateBackend, node: NodeInfo, isEdited: boolean): Original {
  const isWanted = node.kind === "file" && (isEdited || Date.now() - node.ctime < RACY_MS);
  try {
    return { ...stampOf(node), text: isWanted && node.size <= MAX_KEPT_SIZE ? textOf(lower, node) : node.target };
  } catch (thrown) {
    // A file that cannot be read can still be removed.
    if (asSystemError(thrown).code === "EACCES") return stampOf(node);
    throw thrown;
  }
}

/** Whether `node`, which is at the path now, is still what was there. */
export function isIntact(lower: ImmediateBackend, node: NodeInfo | undefined, original: Original | undefined): boolean {
  if (!node || !original) return !node && !original;
  if (node.kind !== original.kind || node.mode !== original.mode) return false;
  if (node.kind === "directory") return true;
  if (original.text === undefined) return isSameStamp(node, original);
  return node.size === original.size && textOf(lower, node) === original.text;
}
