import { finish, toUnicode } from "@sandshell/bashkit-base";
import {
  answer,
  type Backend,
  Contents,
  componentsOf,
  type ImmediateBackend,
  Inode,
  type Layers,
  type MemoryBackend,
  type NodeInfo,
  textOf,
  unsharedPaths,
} from "@sandshell/bashkit-vfs";
import type { Mount } from "../mounts/mount.ts";
import type { Session } from "../session/session.ts";
import { SnapshotError } from "./error.ts";
import { settingFields } from "./shell.ts";
import { hasChanges, ownStore } from "./store.ts";

/** What another session has that this one does not. Paths are absolute and sorted. */
export interface SessionDiff {
  /** Anything but folders. */
  readonly filesAdded: string[];
  /** Those with other contents, another kind or target, or another mode, which a folder may have too. Times do not count. */
  readonly filesModified: string[];
  readonly filesRemoved: string[];
  readonly foldersAdded: string[];
  readonly foldersRemoved: string[];
  /** Whether a variable, function, alias, option, the umask or the folder differs. */
  readonly shellChanged: boolean;
}

/** The root or an overlay: the store that holds what the session has written, and all that it shows. */
interface Side {
  readonly own: MemoryBackend;
  readonly whole: Backend;
  readonly layers?: Layers;
}

interface Found {
  readonly backend: Backend;
  readonly node: NodeInfo;
}

export function diffSessions(before: Session, after: Session): SessionDiff {
  const diff: SessionDiff = {
    filesAdded: [],
    filesModified: [],
    filesRemoved: [],
    foldersAdded: [],
    foldersRemoved: [],
    shellChanged: settingFields(before) !== settingFields(after),
  };
  compare(diff, "", rootOf(before), rootOf(after));
  for (const mount of before.storage.attached) {
    const twin = twinOf(mount, after);
    if (twin) compare(diff, mount.path, overlayOf(mount), overlayOf(twin));
  }
  for (const mount of after.storage.attached) twinOf(mount, before);
  for (const paths of Object.values(diff)) if (Array.isArray(paths)) paths.sort();
  return diff;
}

function rootOf(session: Session): Side {
  const own = ownStore(session, "be compared");
  finish(session.storage.prepare());
  return { own, whole: session.mounts.volume!.backend };
}

const overlayOf = ({ layers, volume }: Mount): Side => ({ own: layers!.upper, whole: volume.backend, layers });

/** The same overlay in another session. Changes that have nothing to be compared with are an error. */
function twinOf({ path, layers }: Mount, session: Session): Mount | undefined {
  const twin = layers && session.storage.attached.find((mount) => mount.path === path && mount.layers);
  if (twin || !layers || !hasChanges(layers)) return twin;
  throw new SnapshotError("UNSUPPORTED", `only one of the sessions has the overlay at ${toUnicode(path)}`);
}

function compare(diff: SessionDiff, prefix: string, before: Side, after: Side): void {
  for (const path of new Set([...suspects(before, after), ...suspects(after, before)])) {
    const old = find(before, path);
    const now = find(after, path);
    const shown = toUnicode(path === "/" ? prefix || path : prefix + path);
    if (old && now && isFolder(old) === isFolder(now)) {
      if (!isSame(old, now)) diff.filesModified.push(shown);
      continue;
    }
    if (old) (isFolder(old) ? diff.foldersRemoved : diff.filesRemoved).push(shown);
    if (now) (isFolder(now) ? diff.foldersAdded : diff.filesAdded).push(shown);
  }
}

function* suspects(side: Side, other: Side): Generator<string> {
  yield* unsharedPaths(side.own.inodes, other.own.inodes);
  for (const [path] of side.layers?.originals.all() ?? []) if (!other.layers!.originals.get(path)) yield path;
}

/** In the root, looking a lazy file up is what loads it. */
const find = ({ own, whole, layers }: Side, path: string): Found | undefined =>
  (layers && findIn(own, path)) ?? findIn(whole, path);

function findIn(backend: Backend, path: string): Found | undefined {
  let node: NodeInfo | undefined = finish(answer(backend.root()));
  for (const name of componentsOf(path)) {
    node = node?.kind === "directory" ? finish(answer(backend.lookup(node.id, name))) : undefined;
  }
  return node && { backend, node };
}

const isFolder = ({ node }: Found): boolean => node.kind === "directory";

function isSame(before: Found, after: Found): boolean {
  const [a, b] = [before.node, after.node];
  if (a.kind !== b.kind || a.mode !== b.mode || a.target !== b.target) return false;
  if (a.kind !== "file") return true;
  if (a instanceof Inode && b instanceof Inode)
    return (a.contents ?? new Contents()).equals(b.contents ?? new Contents());
  return (
    a.size === b.size && textOf(before.backend as ImmediateBackend, a) === textOf(after.backend as ImmediateBackend, b)
  );
}
