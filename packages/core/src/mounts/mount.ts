import { fromUnicode, type Quota, toUnicode } from "@sandshell/bashkit-base";
import {
  type Backend,
  FolderBackend,
  guarded,
  type ImmediateBackend,
  isNodeFs,
  Layers,
  MemoryBackend,
  type NodeStyleFs,
  normalizePath,
  OverlayBackend,
  type Volume,
} from "@sandshell/bashkit-vfs";
import { FileSystem } from "../host/file-system.ts";

/** A real folder's path, a `FileSystem`, a backend of your own, or a memfs volume. */
export type MountSource = string | FileSystem | Backend | NodeStyleFs;

export interface MountOptions {
  /** Where it appears in the sandbox. The folders above are made if need be. */
  readonly path: string;
  readonly root: MountSource;
  /** Lets scripts change the source itself. The default is read-only. */
  readonly writable?: boolean;
  /** Lets scripts write, but keeps what they change in memory until `applyChanges()`. It wins over `writable`. */
  readonly overlay?: boolean;
}

/** All that a model may be told of a mount. */
export interface MountInfo {
  /** In the sandbox. */
  readonly path: string;
  readonly mode: "read-only" | "writable" | "overlay";
}

/** What a mount needs of its session. */
export interface MountOwner {
  readonly options: { readonly allowedMountPaths?: readonly string[]; readonly readonlyFilesystem?: boolean };
  readonly quota: Quota;
  report(error: unknown): void;
}

/** A source, attached to one session. */
export class Mount {
  readonly volume: Volume;
  /** Of an overlay. */
  readonly layers: Layers | undefined;

  private constructor(
    private readonly owner: MountOwner,
    /** Normal, and in bytes. */
    readonly path: string,
    readonly source: FileSystem,
    private readonly mode: MountInfo["mode"],
    device: number,
    origin?: Layers,
  ) {
    if (mode === "overlay") this.layers = new Layers(source.backend as ImmediateBackend, owner.quota, origin);
    const backend = this.layers ? new OverlayBackend(this.layers) : source.backend;
    const readOnly = mode === "read-only";
    this.volume = { backend: guarded(backend, (error) => owner.report(error)), device, readOnly, system: false };
  }

  static open(owner: MountOwner, { path, root, writable, overlay }: MountOptions, device: number): Mount {
    const source = fileSystemOf(root, owner.options.allowedMountPaths);
    const mode = overlay ? "overlay" : writable ? "writable" : "read-only";
    if (mode === "writable" && source.readOnly)
      throw new TypeError(`cannot mount ${path} as writable: its FileSystem is read-only`);
    if (overlay && mayWait(source.backend))
      throw new TypeError(`cannot mount ${path}: an overlay needs a real folder, a memfs volume or a FileSystem`);
    return new Mount(owner, normalizePath(fromUnicode(path)), source, mode, device);
  }

  get info(): MountInfo {
    return { path: toUnicode(this.path), mode: this.owner.options.readonlyFilesystem ? "read-only" : this.mode };
  }

  /** The source is shared; an overlay's changes are copied. */
  fork(owner: MountOwner): Mount {
    return new Mount(owner, this.path, this.source, this.mode, this.volume.device, this.layers);
  }
}

/** Whether a backend is the host's own work, and so may answer with promises. */
export const mayWait = (backend: Backend): boolean =>
  !(backend instanceof MemoryBackend || backend instanceof FolderBackend);

export function fileSystemOf(source: MountSource, allowedMountPaths: readonly string[] | undefined): FileSystem {
  if (source instanceof FileSystem) return source;
  if (typeof source === "string") return FileSystem.real(source, { writable: true, allowedMountPaths });
  if (!("lstatSync" in source)) return new FileSystem(source);
  if (isNodeFs(source)) throw new TypeError("to mount a real folder, give its path");
  return new FileSystem(new FolderBackend(source));
}

/** Reads the two positional forms of `Bash.mount`. */
export function mountOptionsOf(first: string, second: MountSource, flag: boolean | undefined): MountOptions {
  if (typeof second === "string") return { root: first, path: second, writable: flag };
  return { path: first, root: second, writable: !flag && !(second instanceof FileSystem && second.readOnly) };
}
