// What an overlay holds that the store below it does not.
import { compareBytes, toUnicode } from "@sandshell/bashkit-base";
import {
  isIntact,
  type Layers,
  type NodeInfo,
  type NodeKind,
  nodeAt,
  type Original,
  textOf,
} from "@sandshell/bashkit-vfs";

export interface FileChange {
  /** In the sandbox. */
  readonly path: string;
  /** "modified" is other contents, another mode or another type. Times do not count. */
  readonly status: "added" | "modified" | "removed";
  /** What it is now, or was until it was removed. */
  readonly fileType: NodeKind;
}

/** A path that the overlay has taken over. It starts with a slash, at the overlay's root. */
export interface Edit {
  readonly path: string;
  readonly before: Original | undefined;
  readonly after: NodeInfo | undefined;
}

/** In order, so each folder comes before what it holds. Some have changed nothing. */
export function editsIn({ upper, originals, quota }: Layers): Edit[] {
  let room = quota.limit;
  const nodes = new Map<string, NodeInfo>([["", upper.root()]]);
  // A Map's iterator also visits what is added meanwhile.
  for (const [path, { id }] of nodes) {
    for (const name of upper.list(id)) {
      // Deep folders take little memory, but their paths take the square of it.
      room -= path.length + name.length;
      if (room < 0)
        throw new RangeError(`the changed paths pass the limit of ${quota.limit} bytes; maxMemory raises it`);
      nodes.set(`${path}/${name}`, upper.lookup(id, name)!);
    }
  }
  nodes.delete("");
  const paths = new Set([...nodes.keys(), ...Array.from(originals.all(), ([path]) => path)]);
  return [...paths].sort(compareBytes).map((path) => ({ path, before: originals.get(path), after: nodes.get(path) }));
}

export function isChange(layers: Layers, edit: Edit): boolean {
  const { before, after } = edit;
  if (!before || !after || before.kind !== after.kind || before.mode !== after.mode) return true;
  if (after.kind === "directory") return false;
  return before.size !== after.size || originalText(layers, edit) !== textOf(layers.upper, after);
}

/** Undefined if it was not kept, and is no longer on disk either. */
export function originalText({ lower }: Layers, { path, before }: Edit): string | undefined {
  if (before?.text !== undefined) return before.text;
  const node = nodeAt(lower, path);
  return node && isIntact(lower, node, before) ? textOf(lower, node) : undefined;
}

export const changesIn = (layers: Layers): Edit[] => editsIn(layers).filter((edit) => isChange(layers, edit));

export const describeEdit = (mountPath: string, { path, before, after }: Edit): FileChange => ({
  path: toUnicode(mountPath + path),
  status: !before ? "added" : after ? "modified" : "removed",
  fileType: (after ?? before)!.kind,
});
