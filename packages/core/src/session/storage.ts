// A session's files: the store at the root, and what is mounted on it.
import { awaited, DONE, finish, fromUnicode, SharedMap, type Task, UNMETERED } from "@sandshell/bashkit-base";
import {
  type Backend,
  dirName,
  Files,
  guarded,
  type ImmediateBackend,
  Layers,
  MemoryBackend,
  type MountTree,
  mountsIn,
  NO_MOUNTS,
  normalizePath,
  OverlayBackend,
  type Place,
  SystemError,
  type Volume,
  withMount,
} from "@sandshell/bashkit-vfs";
import { FILE_OPERATIONS } from "../host/file-operations.ts";
import type { Clock } from "../kernel/clock.ts";
import { deviceVolume } from "../kernel/devices.ts";
import type { CommandTable, Programs } from "../kit/command-table.ts";
import { type FileLoader, LazyFile, withLazyFiles } from "../mounts/lazy-files.ts";
import { fileSystemOf, Mount, type MountOptions, type MountOwner, mayWait } from "../mounts/mount.ts";
import { freshBackend, layOut, rootVolume } from "./image.ts";
import type { BashOptions } from "./options.ts";
import { validateMount } from "./validate.ts";

/** After the root, /dev and /usr/bin. */
const FIRST_DEVICE = 4;

interface Owner extends MountOwner {
  readonly options: BashOptions;
  readonly clock: Clock;
  readonly commands: CommandTable;
}

export class Storage {
  /** The store at `/` itself, in which a lazy file is empty until it is loaded. */
  root: Backend;
  mounts: MountTree = NO_MOUNTS;
  /** What the host has mounted. */
  attached: readonly Mount[] = [];
  /** The lazy files that are not loaded yet, by id. */
  private lazyFiles: SharedMap<LazyFile> | undefined;
  /** The host's own backend may answer with promises, so a session that has one is set up at first use. */
  private isPopulated: boolean;
  private hasMountPoints = true;
  private entered: { path: string; place: Place; layout: number; mounts: MountTree } | undefined = undefined;
  private isRootReadOnly = false;

  /** New, or a fork of `origin`. */
  constructor(
    private readonly owner: Owner,
    private readonly home: string,
    private readonly folder: string,
    origin?: Storage,
  ) {
    const { options, quota, clock } = owner;
    if (origin) {
      if (options.fs) throw new Error('a session on the host\'s own "fs" backend cannot be forked');
      this.root = new MemoryBackend(quota, origin.root as MemoryBackend);
      this.attached = origin.attached.map((mount) => mount.fork(owner));
      this.lazyFiles = origin.lazyFiles?.fork();
      this.isPopulated = origin.isPopulated;
      this.hasMountPoints = origin.hasMountPoints;
    } else {
      this.root = options.fs ? this.hostRoot(options.fs) : freshBackend(quota, home, clock);
      this.isPopulated = !options.fs && Object.keys(options.files ?? {}).length === 0 && folder === home;
      for (const mount of options.mounts ?? []) this.attach(mount);
    }
    this.settle();
  }

  /** Only a store in memory, with nothing mounted on it, can tell whether its names have changed. */
  get layout(): number | undefined {
    return this.attached.length === 0 && this.root instanceof MemoryBackend ? this.root.layout : undefined;
  }

  /** Saves the next call looking its working folder up again. */
  rememberFolder(path: string, place: Place): void {
    const { layout, mounts } = this;
    this.entered = layout === undefined ? undefined : { path, place, layout, mounts };
  }

  recallFolder(path: string): Place | undefined {
    const { entered } = this;
    return entered?.path === path && entered.mounts === this.mounts && entered.layout === this.layout
      ? entered.place
      : undefined;
  }

  prepare(): Task<void> {
    return this.isPopulated && this.hasMountPoints ? DONE : this.setUp();
  }

  mount(options: MountOptions): void {
    this.attach(options);
    try {
      this.settle();
    } catch (error) {
      this.unmount(options.path);
      throw error;
    }
  }

  unmount(path: string): void {
    const mount = this.mountAt(path);
    if (!mount) throw new Error(`nothing is mounted at ${path}`);
    mount.layers?.release();
    this.attached = this.attached.filter((other) => other !== mount);
    this.mounts = this.assemble();
  }

  mountAt(path: string): Mount | undefined {
    const normal = normalizePath(fromUnicode(path));
    return this.attached.find((mount) => mount.path === normal);
  }

  /** Puts another store at `/`. The mounts stay. */
  replaceRoot(root: MemoryBackend): void {
    this.root = root;
    this.lazyFiles = undefined;
    this.isPopulated = true;
    this.hasMountPoints = this.attached.length === 0;
    this.settle();
  }

  /** For whoever reads `root` directly. */
  *loadLazyFiles(): Task<void> {
    for (const [id, file] of [...(this.lazyFiles?.all() ?? [])]) {
      const root = this.root as MemoryBackend;
      root.write(Number(id), 0, yield* awaited(file.load()), root.stat(Number(id))!.mtime);
      this.lazyFiles!.delete(id);
    }
  }

  private hostRoot(fs: NonNullable<BashOptions["fs"]>): Backend {
    const { backend, readOnly } = fileSystemOf(fs, undefined);
    this.isRootReadOnly = readOnly;
    // The folders that every session needs cannot be made in it.
    return readOnly ? new OverlayBackend(new Layers(backend as ImmediateBackend, this.owner.quota)) : backend;
  }

  private attach(options: MountOptions): void {
    validateMount(options);
    const path = normalizePath(fromUnicode(options.path));
    if (path === "/") throw new TypeError('cannot mount at /: the option "fs" replaces the root');
    const system = [...mountsIn(systemMounts(this.owner.commands.programs))];
    if (this.mountAt(options.path) || system.some(([taken]) => taken === path))
      throw new TypeError(`cannot mount at ${options.path}: something is mounted there already`);
    const device = Math.max(FIRST_DEVICE, ...this.attached.map(({ volume }) => volume.device + 1));
    this.attached = [...this.attached, Mount.open(this.owner, options, device)];
    this.hasMountPoints = false;
  }

  /** Brings `mounts` up to date, and sets up at once whatever can be. */
  private settle(): void {
    this.mounts = this.assemble();
    if (!this.owner.options.fs && !this.attached.some(({ source }) => mayWait(source.backend))) finish(this.prepare());
  }

  private assemble(forSetUp = false): MountTree {
    const { owner, root, lazyFiles } = this;
    const isFrozen = !forSetUp && owner.options.readonlyFilesystem === true;
    const store = lazyFiles ? withLazyFiles(root as MemoryBackend, lazyFiles) : root;
    const backend = lazyFiles || owner.options.fs ? guarded(store, (error) => owner.report(error)) : store;
    const volume = rootVolume(backend, isFrozen || (this.isRootReadOnly && !forSetUp));
    let tree: MountTree = { volume, below: systemMounts(owner.commands.programs).below };
    for (const mount of this.attached)
      tree = withMount(tree, mount.path, isFrozen ? frozen(mount.volume) : mount.volume);
    return tree;
  }

  private *setUp(): Task<void> {
    const { options, clock } = this.owner;
    const mounts = this.assemble(true);
    const filesOver = (tree: MountTree): Files => new Files({ mounts: tree, stamp: () => clock.now() }, UNMETERED);
    const files = filesOver(mounts);
    if (options.fs && !this.isPopulated) yield* layOut(filesOver({ ...NO_MOUNTS, volume: mounts.volume }), this.home);
    for (const { path, info } of this.attached) yield* blaming(`cannot mount at ${info.path}`, makeWayTo(files, path));
    this.hasMountPoints = true;
    if (this.isPopulated) return;
    yield* blaming(`option "cwd": ${options.cwd}`, enter(files, this.folder));
    const lazyFiles = new SharedMap<LazyFile>();
    for (const [path, contents] of Object.entries(options.files ?? {})) {
      const writing =
        typeof contents === "function"
          ? this.placeLazyFile(files, path, contents, lazyFiles)
          : FILE_OPERATIONS.writeFile(files, path, contents);
      yield* blaming(`option "files": ${path}`, writing);
    }
    this.isPopulated = true;
    if (lazyFiles.size === 0) return;
    this.lazyFiles = lazyFiles;
    this.mounts = this.assemble();
  }

  private *placeLazyFile(files: Files, path: string, loader: FileLoader, pending: SharedMap<LazyFile>): Task<void> {
    const folder = dirName(fromUnicode(path));
    yield* files.mkdirAll(folder);
    // An empty file would have to stand in for it, and in the host's own store that would outlast the session.
    if (this.owner.options.fs || (yield* files.locate(folder)).volume.backend !== this.root)
      throw new TypeError(`option "files": ${path}: a lazy file cannot lie in a mount or in "fs"`);
    yield* FILE_OPERATIONS.writeFile(files, path, "");
    pending.set(`${(yield* files.stat(fromUnicode(path))).inode}`, new LazyFile(loader));
  }
}

const frozen = (volume: Volume): Volume => ({ ...volume, readOnly: true });

function* enter(files: Files, folder: string): Task<void> {
  yield* files.mkdirAll(folder);
  yield* files.changeFolder(folder);
}

/** Mounts are found by name, so no symlink may lie on the way to one. */
function* makeWayTo(files: Files, path: string): Task<void> {
  const folder = dirName(path);
  yield* files.mkdirAll(folder);
  if ((yield* files.realPath(folder)) !== folder) throw new SystemError("ENOTDIR");
}

/** Turns a failure into an error that names the option at fault. */
function* blaming(subject: string, task: Task<void>): Task<void> {
  try {
    yield* task;
  } catch (thrown) {
    throw thrown instanceof SystemError ? new TypeError(`${subject}: ${thrown.message}`) : thrown;
  }
}

const mountsByPrograms = new WeakMap<Programs, MountTree>();

/** /dev and /usr/bin, which sessions with the same commands share. */
function systemMounts(programs: Programs): MountTree {
  let mounts = mountsByPrograms.get(programs);
  if (!mounts) {
    mounts = withMount(withMount(NO_MOUNTS, "/dev", deviceVolume()), "/usr/bin", programs.volume);
    mountsByPrograms.set(programs, mounts);
  }
  return mounts;
}
