// The one place where paths, `..`, symlinks, mounts and search permission are resolved.
import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { answer, type Backend, type NodeInfo } from "./backend.ts";
import type { Errno } from "./errors.ts";
import type { MountTree, Volume } from "./mounts.ts";

const MAX_SYMLINKS = 40;
const MAX_NAME = 255;
const MAX_PATH = 4095;

export const READ = 4;
export const WRITE = 2;
export const EXECUTE = 1;

/** A node, and the way to it from the root. */
export interface Place {
  readonly volume: Volume;
  readonly node: NodeInfo;
  readonly name: string;
  readonly parent: Place | undefined;
  readonly mounts: MountTree | undefined;
}

/** Where a path ends. All but its last name exists. */
export interface Resolved {
  readonly folder: Place;
  /** The last name as written, or as the last symlink gave it; "." for the root. */
  readonly name: string;
  readonly place: Place | undefined;
  readonly trailingSlash: boolean;
}

export function permits({ volume, node }: Place, access: number): boolean {
  return ((volume.system ? node.mode : node.mode >> 6) & access) === access;
}

export function pathOf(place: Place): string {
  let path = "";
  for (let at = place; at.parent; at = at.parent) path = `/${at.name}${path}`;
  return path || "/";
}

/**
 * Follows `path` from the folder `start`, or from the root of `mounts` if it is absolute. `follow` is about a symlink in
 * the last place. A failure is returned, not thrown, since testing for a missing file is everyday work.
 */
export function* resolve(
  mounts: MountTree,
  start: Place | undefined,
  path: string,
  follow: boolean,
  meter: Meter,
): Task<Resolved | Errno> {
  if (path === "") return "ENOENT";
  if (path.length > MAX_PATH) return "ENAMETOOLONG";
  if (meter.step(2 + (path.length >> 3))) yield PAUSE;

  let rest = path;
  let folder = start;
  for (let links = 0; links <= MAX_SYMLINKS; links++) {
    const origin = rest[0] === "/" ? undefined : folder;
    const volume = origin?.volume ?? mounts.volume!;
    let node = origin ? volume.backend.stat(origin.node.id) : volume.backend.root();
    if (node instanceof Promise) node = yield* answer(node);
    folder = origin ? refreshed(origin, node) : { volume, node: node!, name: "", parent: undefined, mounts };

    for (let at = skipSlashes(rest, 0); ; ) {
      if (at === rest.length) return { folder, name: ".", place: folder, trailingSlash: true };
      const slash = rest.indexOf("/", at);
      const end = slash < 0 ? rest.length : slash;
      const name = rest.slice(at, end);
      at = skipSlashes(rest, end);
      if (!permits(folder, EXECUTE)) return "EACCES";
      if (name.length > MAX_NAME) return "ENAMETOOLONG";

      let place: Place | undefined;
      if (name === ".") place = folder;
      else if (name === "..") place = yield* parentOf(folder);
      else {
        const mounts: MountTree | undefined = folder.mounts?.below.get(name);
        const volume: Volume = mounts?.volume ?? folder.volume;
        let node: ReturnType<Backend["lookup"]> = mounts?.volume
          ? volume.backend.root()
          : volume.backend.lookup(folder.node.id, name);
        if (node instanceof Promise) node = yield* answer(node);
        place = node && { volume, node, name, parent: folder, mounts };
      }

      const trailingSlash = slash >= 0;
      if (place?.node.kind === "symlink" && (follow || trailingSlash)) {
        rest = place.node.target! + rest.slice(end);
        meter.step(rest.length >> 3);
        break;
      }
      if (place && trailingSlash && place.node.kind !== "directory") return "ENOTDIR";
      if (at === rest.length) return { folder, name, place, trailingSlash };
      if (!place) return "ENOENT";
      folder = place;
    }
  }
  return "ELOOP";
}

function skipSlashes(path: string, from: number): number {
  let at = from;
  while (at < path.length && path[at] === "/") at++;
  return at;
}

/** A folder that was removed while a process stood in it is still a place, an empty one. */
function refreshed(place: Place, node: NodeInfo | undefined): Place {
  if (!node || node === place.node) return place;
  return { volume: place.volume, node, name: place.name, parent: place.parent, mounts: place.mounts };
}

function* parentOf(folder: Place): Task<Place> {
  const parent = folder.parent ?? folder;
  return refreshed(parent, yield* answer(parent.volume.backend.stat(parent.node.id)));
}
