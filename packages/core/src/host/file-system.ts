import { ready, type Task, UNMETERED } from "@sandshell/bashkit-base";
import { type Backend, Files, MemoryBackend, NO_MOUNTS } from "@sandshell/bashkit-vfs";
import { FileAccess } from "./file-access.ts";

/** A filesystem that stands alone, to fill and then mount in any number of sessions. */
export class FileSystem extends FileAccess {
  /** The default is an empty one in memory. */
  constructor(readonly backend: Backend = new MemoryBackend()) {
    super();
  }

  protected view(): Task<Files> {
    const volume = { backend: this.backend, device: 1, readOnly: false, system: false };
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
