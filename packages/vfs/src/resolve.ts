// The one place where paths, `..`, symlinks, mounts and search permission are resolved.
import { type MaybePromise, type Meter, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { answer, type NodeInfo } from "./backend.ts";
import { asSystemError, type Errno } from "./errors.ts";
import type { MountTree, Volume } from "./mounts.ts";

const MAX_SYMLINKS = 40;
const MAX_NAME = 255;
const MAX_PATH = 4095;
const SLASH = 47;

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
export function resolve(
  mounts: MountTree,
  start: Place | undefined,
  path: string,
  follow: boolean,
  meter: Meter,
): Task<Resolved | Errno> {
  if (path === "") return ready("ENOENT");
  if (path.length > MAX_PATH) return ready("ENAMETOOLONG");
  const lookup = new Lookup(mounts, path[0] === "/" ? undefined : start, path, follow, meter);
  if (meter.step(2 + (path.length >> 3))) return resolveWaiting(lookup, undefined);
  // Most backends answer at once, and then no generator is needed.
  try {
    for (;;) {
      const node = lookup.ask();
      if (node instanceof Promise) return resolveWaiting(lookup, node);
      const result = lookup.advance(node);
      if (result) return ready(result);
    }
  } catch (thrown) {
    return ready(asSystemError(thrown).code);
  }
}

function* resolveWaiting(lookup: Lookup, asked: Promise<NodeInfo | undefined> | undefined): Task<Resolved | Errno> {
  if (!asked) yield PAUSE;
  try {
    let result = asked && lookup.advance(yield* answer(asked));
    while (!result) result = lookup.advance(yield* answer(lookup.ask()));
    return result;
  } catch (thrown) {
    return asSystemError(thrown).code;
  }
}

/** The way along one path: `ask` a backend for the next node, and `advance` with its answer, until that gives a result. */
class Lookup {
  /** The name to find next. Undefined at the start of a path, where the folder itself is asked for. */
  private name: string | undefined = undefined;
  /** Where in `rest` that name ends. */
  private end = 0;
  private links = 0;

  constructor(
    private readonly mounts: MountTree,
    /** Undefined is the root. */
    private folder: Place | undefined,
    private rest: string,
    private readonly follow: boolean,
    private readonly meter: Meter,
  ) {}

  ask(): MaybePromise<NodeInfo | undefined> {
    const { folder, name } = this;
    if (!folder) return this.mounts.volume!.backend.root();
    const known = knownPlace(folder, name);
    if (known) return known.volume.backend.stat(known.node.id);
    const mounted = folder.mounts?.below.get(name!)?.volume;
    return mounted ? mounted.backend.root() : folder.volume.backend.lookup(folder.node.id, name!);
  }

  advance(node: NodeInfo | undefined): Resolved | Errno | undefined {
    const { name, rest, end } = this;
    const place = this.placeOf(node);
    const trailingSlash = end < rest.length;
    if (place?.node.kind === "symlink" && (this.follow || trailingSlash)) return this.enterLink(place.node.target!);
    if (place && trailingSlash && place.node.kind !== "directory") return "ENOTDIR";
    let next = end;
    while (next < rest.length && rest.charCodeAt(next) === SLASH) next++;
    if (next === rest.length) return { folder: this.folder ?? place!, name: name ?? ".", place, trailingSlash };
    if (!place) return "ENOENT";
    if (!permits(place, EXECUTE)) return "EACCES";
    const slash = rest.indexOf("/", next);
    this.end = slash < 0 ? rest.length : slash;
    this.name = rest.slice(next, this.end);
    this.folder = place;
    return this.name.length > MAX_NAME ? "ENAMETOOLONG" : undefined;
  }

  private placeOf(node: NodeInfo | undefined): Place | undefined {
    const { folder, name } = this;
    if (!folder) return { volume: this.mounts.volume!, node: node!, name: "", parent: undefined, mounts: this.mounts };
    const known = knownPlace(folder, name);
    if (known) return refreshed(known, node);
    const mounts = folder.mounts?.below.get(name!);
    return node && { volume: mounts?.volume ?? folder.volume, node, name: name!, parent: folder, mounts };
  }

  private enterLink(target: string): Errno | undefined {
    this.rest = target + this.rest.slice(this.end);
    this.meter.step(this.rest.length >> 3);
    if (target[0] === "/") this.folder = undefined;
    this.name = undefined;
    this.end = 0;
    return ++this.links > MAX_SYMLINKS ? "ELOOP" : undefined;
  }
}

/** Where a name leads, if that takes no search. */
function knownPlace(folder: Place, name: string | undefined): Place | undefined {
  if (name === undefined) return folder;
  if (name.length > 2) return undefined;
  return name === "." ? folder : name === ".." ? (folder.parent ?? folder) : undefined;
}

/** A folder that was removed while a process stood in it is still a place, an empty one. */
function refreshed(place: Place, node: NodeInfo | undefined): Place {
  if (!node || node === place.node) return place;
  return { volume: place.volume, node, name: place.name, parent: place.parent, mounts: place.mounts };
}
