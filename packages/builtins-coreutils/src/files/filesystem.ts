// What df, stat and find say of the filesystem that a file is on.
import type { Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { answer, type Path, pathOf, type Usage } from "@sandshell/bashkit-vfs";

/** The same for every backend, so that nothing of the host shows. */
export const FILESYSTEM_TYPE = "bashkit";

export interface Filesystem extends Usage {
  readonly mountPoint: string;
  readonly device: number;
}

const UNKNOWN: Usage = { bytes: 0, freeBytes: 0, files: 0, freeFiles: 0 };

export function* filesystemOf({ fs }: Context, path: Path, follow = true): Task<Filesystem> {
  let top = yield* fs.locate(path, follow);
  while (top.parent && !top.mounts?.volume) top = top.parent;
  const { backend, device } = top.volume;
  return { ...(backend.usage ? yield* answer(backend.usage()) : UNKNOWN), mountPoint: pathOf(top), device };
}
