// Which of a session's files are its own to save, and when saving only those would lose something.
import { finish, toUnicode } from "@sandshell/bashkit-base";
import type { Layers, MemoryBackend } from "@sandshell/bashkit-vfs";
import { changesIn } from "../mounts/changes.ts";
import type { Session } from "../session/session.ts";
import { SnapshotError } from "./error.ts";

export function ownStore({ storage, options }: Session, action: string): MemoryBackend {
  if (options.fs) throw new SnapshotError("UNSUPPORTED", `a session on the host's own "fs" backend cannot ${action}`);
  return storage.root as MemoryBackend;
}

export function storeToSave(session: Session): MemoryBackend {
  const { storage } = session;
  const store = ownStore(session, "save its files; excludeFilesystem saves the rest");
  const changed = storage.attached.find(({ layers }) => layers && hasChanges(layers));
  if (changed) {
    const problem = `the overlay at ${toUnicode(changed.path)} has changes that a snapshot cannot hold`;
    throw new SnapshotError("UNSUPPORTED", `${problem}; apply them, unmount it, or use excludeFilesystem`);
  }
  try {
    finish(storage.prepare());
    finish(storage.loadLazyFiles());
  } catch (cause) {
    const message = "a lazy file could not be loaded at once; read it with an async method first";
    throw new SnapshotError("UNSUPPORTED", message, { cause });
  }
  return store;
}

export const hasChanges = (layers: Layers): boolean => changesIn(layers).length > 0;
