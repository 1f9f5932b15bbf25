// The folders that every session starts with.

import { finish, type Quota, type Task, UNMETERED } from "@sandshell/bashkit-base";
import { type Backend, Files, MemoryBackend, type MountTree, NO_MOUNTS, type Volume } from "@sandshell/bashkit-vfs";
import { type Clock, REAL_CLOCK } from "../kernel/clock.ts";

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
export function freshBackend(quota: Quota, home: string, clock: Clock): MemoryBackend {
  // Under the host's own clock, even these folders' times must repeat.
  if (clock !== REAL_CLOCK) return laidOut(new MemoryBackend(quota), home, clock);
  if (image?.home !== home) image = { home, backend: laidOut(new MemoryBackend(), home, clock) };
  return new MemoryBackend(quota, image.backend);
}

function laidOut(backend: MemoryBackend, home: string, clock: Clock): MemoryBackend {
  const mounts: MountTree = { ...NO_MOUNTS, volume: rootVolume(backend) };
  backend.update(backend.root().id, { atime: clock.now() }, clock.now());
  finish(layOut(new Files({ mounts, stamp: () => clock.now() }, UNMETERED), home));
  return backend;
}
