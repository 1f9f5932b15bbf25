import type { Backend } from "./backend.ts";
import { componentsOf } from "./paths.ts";

/** A backend as it is attached to a namespace. */
export interface Volume {
  readonly backend: Backend;
  /** Tells volumes apart: with an inode number, it identifies a file. */
  readonly device: number;
  readonly readOnly: boolean;
  /** Its files belong to root rather than to the sandbox's user. */
  readonly system: boolean;
}

/** The volume mounted on one folder, and the folders below that lead to other mounts. Never changed, so shared. */
export interface MountTree {
  readonly volume?: Volume | undefined;
  readonly below: ReadonlyMap<string, MountTree>;
}

export const NO_MOUNTS: MountTree = { below: new Map() };

/** A tree with `volume` at a normal path, or with nothing there. */
export const withMount = (tree: MountTree, path: string, volume: Volume | undefined): MountTree =>
  graft(tree, componentsOf(path), volume);

function graft(tree: MountTree, [name, ...rest]: string[], volume: Volume | undefined): MountTree {
  if (name === undefined) return { volume, below: tree.below };
  const below = new Map(tree.below);
  const child = graft(below.get(name) ?? NO_MOUNTS, rest, volume);
  if (child.volume || child.below.size > 0) below.set(name, child);
  else below.delete(name);
  return { volume: tree.volume, below };
}

export function* mountsIn(tree: MountTree, path = ""): Generator<[path: string, volume: Volume]> {
  if (tree.volume) yield [path || "/", tree.volume];
  for (const [name, child] of tree.below) yield* mountsIn(child, `${path}/${name}`);
}
