// The folders that every session starts with.
import { finish, type Quota, type Task, UNMETERED } from "@sandshell/bashkit-base";
import { type Backend, Files, MemoryBackend, type MountTree, NO_MOUNTS, type Volume } from "@sandshell/bashkit-vfs";

const FOLDERS = ["/dev", "/etc", "/home", "/usr/bin", "/usr/local/bin"];

export const rootVolume = (backend: Backend, readOnly = false): Volume => ({
  backend,
  device: 1,
  readOnly,
  system: false,
});

/** Makes whatever is missing. */
export function* layOut(files: Files, home: string): Task<void> {
  for (const folder of [...FOLDERS, home]) yield* files.mkdirAll(folder);
  if (!(yield* files.find("/bin", false))) yield* files.symlink("usr/bin", "/bin");
  if (yield* files.find("/tmp")) return;
  yield* files.mkdir("/tmp");
  yield* files.update("/tmp", { mode: 0o1777 });
}

let image: { readonly home: string; readonly backend: MemoryBackend } | undefined;

/** A fork of a store that is laid out already, so that a new session costs nothing up front. */
export function freshBackend(quota: Quota, home: string): MemoryBackend {
  if (image?.home !== home) {
    const backend = new MemoryBackend();
    const mounts: MountTree = { ...NO_MOUNTS, volume: rootVolume(backend) };
    finish(layOut(new Files({ mounts, stamp: Date.now }, UNMETERED), home));
    image = { home, backend };
  }
  return new MemoryBackend(quota, image.backend);
}
