import { ready, type Task, UNMETERED } from "@sandshell/bashkit-base";
import { type Backend, Files, FolderBackend, MemoryBackend, NO_MOUNTS, nodeFs } from "@sandshell/bashkit-vfs";
import { mountableFolder } from "../mounts/node.ts";
import { BOOLEAN, expect, PATHS, type Rules, TEXT, validate } from "../session/validate.ts";
import { FileAccess } from "./file-access.ts";

export interface FileSystemRealOptions {
  /** The default is read-only. */
  readonly writable?: boolean;
  /** If given, the folder must lie in one of these, and may then be a sensitive one. */
  readonly allowedMountPaths?: readonly string[];
}

const REAL_RULES: Rules<FileSystemRealOptions> = { writable: BOOLEAN, allowedMountPaths: PATHS };

/** A filesystem that stands alone, to fill and then mount in any number of sessions. */
export class FileSystem extends FileAccess {
  /** The default is an empty one in memory. */
  constructor(
    readonly backend: Backend = new MemoryBackend(),
    readonly readOnly = false,
  ) {
    super();
  }

  /** A folder of the host's, as the root of a filesystem. Throws if it is missing, or is not allowed. */
  static real(path: string, options: FileSystemRealOptions = {}): FileSystem {
    expect(path, TEXT, "a folder's path");
    validate(options, REAL_RULES);
    const folder = mountableFolder(path, options.allowedMountPaths);
    return new FileSystem(new FolderBackend(nodeFs()!, folder), !options.writable);
  }

  protected view(): Task<Files> {
    const volume = { backend: this.backend, device: 1, readOnly: this.readOnly, system: false };
    return ready(new Files({ mounts: { ...NO_MOUNTS, volume }, stamp: Date.now }, UNMETERED));
  }
}

/** A window on the files of a session, or of a running command. */
export class FileView extends FileAccess {
  readonly #open: () => Task<Files>;

  constructor(open: () => Task<Files>) {
    super();
    this.#open = open;
  }

  protected view(): Task<Files> {
    return this.#open();
  }
}
