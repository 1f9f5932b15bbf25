import { andThen, DONE, eagerly, type Meter, ready, sortMetered, type Task } from "@sandshell/bashkit-base";
import { type Attributes, answer, type NewNode } from "./backend.ts";
import { type Errno, SystemError } from "./errors.ts";
import type { MountTree } from "./mounts.ts";
import { dirName, stripTrailingSlashes } from "./paths.ts";
import { EXECUTE, type Place, pathOf, permits, READ, type Resolved, resolve, WRITE } from "./resolve.ts";
import { type Stat, statOf } from "./stat.ts";

/** What all views of one filesystem share. */
export interface Namespace {
  readonly mounts: MountTree;
  /** The time to stamp on a change that is about to be made. */
  stamp(): number;
}

/**
 * A path, or a name in a folder that has been located already, as for openat(2).
 * That costs one look-up, however deep the folder lies.
 */
export type Path = string | { readonly base: Place; readonly relative: string };

export interface OpenOptions {
  readonly read?: boolean;
  readonly write?: boolean;
  readonly create?: boolean;
  /** Fail if the file exists. */
  readonly exclusive?: boolean;
  readonly truncate?: boolean;
  readonly append?: boolean;
  /** For a new file, before the umask. The default is 0o666. */
  readonly mode?: number;
}

const NOTHING = ready(undefined);

/**
 * The system calls on paths, as Linux has them for an ordinary user, seen from one working folder and umask.
 * They fail by throwing a `SystemError`.
 */
export class Files {
  /** Undefined is the root. */
  cwd: Place | undefined = undefined;
  umask = 0o022;

  constructor(
    readonly namespace: Namespace,
    protected readonly meter: Meter,
  ) {}

  /** Like `stat`, but undefined for a file that is missing or out of reach. */
  find(path: Path, follow = true): Task<Stat | undefined> {
    return andThen(this.resolve(path, follow), (found) =>
      typeof found === "string" || !found.place ? NOTHING : this.describe(found.place),
    );
  }

  *stat(path: Path, follow = true): Task<Stat> {
    return (yield* this.describe(existing(yield* this.resolve(path, follow)))) ?? fail("ENOENT");
  }

  lstat(path: Path): Task<Stat> {
    return this.stat(path, false);
  }

  /** Where a file is, to serve as the base of other paths. */
  *locate(path: Path, follow = true): Task<Place> {
    return existing(yield* this.resolve(path, follow));
  }

  /** Whether the file exists and allows `access`, a sum of READ, WRITE and EXECUTE. */
  *allows(path: Path, access: number): Task<boolean> {
    const found = yield* this.resolve(path, true);
    if (typeof found === "string" || !found.place) return false;
    return permits(found.place, access) && !(access & WRITE && isReadOnly(found.place));
  }

  /** A folder's names, in the order of the C locale, without `.` and `..`. */
  *list(path: Path): Task<string[]> {
    const place = existing(yield* this.resolve(path, true));
    if (place.node.kind !== "directory") fail("ENOTDIR");
    if (!permits(place, READ)) fail("EACCES");
    const names = yield* answer(place.volume.backend.list(place.node.id));
    if (place.mounts)
      for (const [name, { volume }] of place.mounts.below) if (volume && !names.includes(name)) names.push(name);
    return yield* sortMetered(names, this.meter);
  }

  *readLink(path: Path): Task<string> {
    const { node } = existing(yield* this.resolve(path, false));
    return node.kind === "symlink" ? node.target! : fail("EINVAL");
  }

  /** The absolute path of an existing file, with no symlink in it. */
  *realPath(path: string): Task<string> {
    return pathOf(existing(yield* this.resolve(path, true)));
  }

  /** The real path of the working folder, as it was on entering. */
  get workingFolder(): string {
    return this.cwd ? pathOf(this.cwd) : "/";
  }

  *changeFolder(path: string): Task<void> {
    const place = existing(yield* this.resolve(path, true));
    if (place.node.kind !== "directory") fail("ENOTDIR");
    if (!permits(place, EXECUTE)) fail("EACCES");
    this.cwd = place;
  }

  mkdir(path: Path, mode = 0o777): Task<void> {
    return this.make(path, { kind: "directory", mode: mode & ~this.umask });
  }

  /** As `mkdir -p`. */
  *mkdirAll(path: string): Task<void> {
    const missing: string[] = [];
    for (let at = path; at !== dirName(at) && !(yield* this.find(at)); at = dirName(at)) missing.push(at);
    for (const folder of missing.reverse()) if (!(yield* this.find(folder))) yield* this.mkdir(folder);
    if ((yield* this.stat(path)).kind !== "directory") fail("EEXIST");
  }

  mkfifo(path: Path, mode = 0o666): Task<void> {
    return this.make(path, { kind: "fifo", mode: mode & ~this.umask });
  }

  *symlink(target: string, path: Path): Task<void> {
    if (target === "") fail("ENOENT");
    if (target.length > 4095) fail("ENAMETOOLONG");
    yield* this.make(path, { kind: "symlink", mode: 0o777, target });
  }

  /** A hard link. */
  *link(existingPath: Path, path: Path, follow = false): Task<void> {
    const source = existing(yield* this.resolve(existingPath, follow));
    const { folder, name } = vacant(yield* this.resolveName(path), false);
    if (source.volume !== folder.volume) fail("EXDEV");
    if (source.node.kind === "directory") fail("EPERM");
    yield* answer(folder.volume.backend.link(folder.node.id, name, source.node.id, this.namespace.stamp()));
  }

  unlink(path: Path): Task<void> {
    return eagerly(() =>
      andThen(this.removable(path), (place) => (place.node.kind === "directory" ? fail("EISDIR") : this.remove(place))),
    );
  }

  *rmdir(path: Path): Task<void> {
    const place = yield* this.removable(path);
    if (place.node.kind !== "directory") fail("ENOTDIR");
    if (!(yield* isEmpty(place))) fail("ENOTEMPTY");
    yield* this.remove(place);
  }

  *rename(path: string, newPath: string): Task<void> {
    const from = reached(yield* this.resolveName(path));
    const to = reached(yield* this.resolveName(newPath));
    const source = existing(from);
    if (from.folder.volume !== to.folder.volume) fail("EXDEV");
    if (isDots(from.name) || isDots(to.name) || source.mounts || to.place?.mounts) fail("EBUSY");
    const isFolder = source.node.kind === "directory";
    if (!isFolder && (from.trailingSlash || to.trailingSlash)) fail("ENOTDIR");
    for (let at: Place | undefined = to.folder; at; at = at.parent) if (isSamePlace(at, source)) fail("EINVAL");
    if (to.place && isSamePlace(to.place, source)) return;
    checkWritable(from.folder);
    checkWritable(to.folder);
    // Its `..` would change.
    if (isFolder && !isSamePlace(from.folder, to.folder)) checkWritable(source);
    if (to.place) {
      if (isFolder !== (to.place.node.kind === "directory")) fail(isFolder ? "ENOTDIR" : "EISDIR");
      if (isFolder && !(yield* isEmpty(to.place))) fail("ENOTEMPTY");
    }
    const { backend } = source.volume;
    yield* answer(backend.rename(from.folder.node.id, from.name, to.folder.node.id, to.name, this.namespace.stamp()));
  }

  /** Sets the mode or the times. */
  *update(path: Path, attributes: Attributes, follow = true): Task<void> {
    const { volume, node } = existing(yield* this.resolve(path, follow));
    // Anyone who may write to a file may touch it, and a device has no times to keep.
    if (node.kind === "device" && attributes.mode === undefined) return;
    if (volume.system) fail("EPERM");
    if (volume.readOnly) fail("EROFS");
    yield* answer(volume.backend.update(node.id, attributes, this.namespace.stamp()));
  }

  /** The first half of open(2): finds, checks, creates or truncates the file. */
  prepare(path: Path, options: OpenOptions): Task<Place> {
    return eagerly(() =>
      andThen(this.resolve(path, !options.exclusive), (found) => this.prepareAt(reached(found), options)),
    );
  }

  private prepareAt(found: Resolved, options: OpenOptions): Task<Place> {
    const { place } = found;
    if (place && !options.exclusive) return andThen(this.check(place, options), () => ready(place));
    if (!options.create) fail("ENOENT");
    if (found.trailingSlash) fail("EISDIR");
    return this.createIn(vacant(found, false), { kind: "file", mode: (options.mode ?? 0o666) & ~this.umask });
  }

  /** Checks that an existing file may be opened so, and truncates it if asked. */
  protected check(place: Place, options: OpenOptions): Task<void> {
    if (options.write && place.node.kind === "directory") fail("EISDIR");
    if (options.write && isReadOnly(place)) fail("EROFS");
    if (!permits(place, (options.read ? READ : 0) | (options.write ? WRITE : 0))) fail("EACCES");
    if (!options.truncate || place.node.kind !== "file") return DONE;
    return answer(place.volume.backend.truncate(place.node.id, 0, this.namespace.stamp()));
  }

  /** Undefined where a node stands for something that is not there, such as a closed descriptor. */
  protected describe(place: Place): Task<Stat | undefined> {
    return ready(statOf(place.volume, place.node));
  }

  private resolve(path: Path, follow: boolean): Task<Resolved | Errno> {
    const { mounts } = this.namespace;
    return typeof path === "string"
      ? resolve(mounts, this.cwd, path, follow, this.meter)
      : resolve(mounts, path.base, path.relative, follow, this.meter);
  }

  /** `link/` leads through a symlink, but nothing is ever made, renamed or removed that way. */
  private resolveName(path: Path): Task<Resolved | Errno> {
    if (typeof path !== "string" || !path.endsWith("/")) return this.resolve(path, false);
    return andThen(this.resolve(stripTrailingSlashes(path), false), (found) =>
      ready(typeof found === "string" ? found : { ...found, trailingSlash: true }),
    );
  }

  private *make(path: Path, node: NewNode): Task<void> {
    yield* this.createIn(vacant(yield* this.resolveName(path), node.kind === "directory"), node);
  }

  private createIn({ folder, name }: Resolved, wanted: NewNode): Task<Place> {
    const { volume } = folder;
    this.meter.step(8);
    const created = answer(volume.backend.create(folder.node.id, name, wanted, this.namespace.stamp()));
    return andThen(created, (node) => ready({ volume, node, name, parent: folder, mounts: undefined }));
  }

  private removable(path: Path): Task<Place> {
    return andThen(this.resolveName(path), (result) => {
      const found = reached(result);
      const place = existing(found);
      if (found.trailingSlash && place.node.kind !== "directory") fail("ENOTDIR");
      if (isDots(found.name)) fail(found.name === "." ? "EINVAL" : "ENOTEMPTY");
      checkWritable(found.folder);
      return place.mounts?.volume ? fail("EBUSY") : ready(place);
    });
  }

  private remove({ volume, parent, name }: Place): Task<void> {
    return answer(volume.backend.remove(parent!.node.id, name, this.namespace.stamp()));
  }
}

function fail(code: Errno): never {
  throw new SystemError(code);
}

const reached = (found: Resolved | Errno): Resolved => (typeof found === "string" ? fail(found) : found);
const existing = (found: Resolved | Errno): Place => reached(found).place ?? fail("ENOENT");
const isDots = (name: string): boolean => name === "." || name === "..";
const isSamePlace = (a: Place, b: Place): boolean => a.volume === b.volume && a.node.id === b.node.id;
const isReadOnly = ({ volume, node }: Place): boolean => volume.readOnly && node.kind !== "fifo";

/** A name that is free, in a folder that may take it. */
function vacant(result: Resolved | Errno, forFolder: boolean): Resolved {
  const found = reached(result);
  if (found.place) fail("EEXIST");
  if (found.trailingSlash && !forFolder) fail("ENOENT");
  checkWritable(found.folder);
  return found;
}

function checkWritable(folder: Place): void {
  if (folder.volume.readOnly) fail("EROFS");
  if (!permits(folder, WRITE)) fail("EACCES");
}

function* isEmpty(folder: Place): Task<boolean> {
  return !folder.mounts && (yield* answer(folder.volume.backend.list(folder.node.id))).length === 0;
}
