// Which of a session's files are its own to save, and when saving only those would lose something.
import { MemoryBackend } from "@sandshell/bashkit-vfs";
import type { Session } from "../session/session.ts";
import { SnapshotError } from "./error.ts";

export function ownStore({ storage, options }: Session, action: string): MemoryBackend {
  if (!options.fs && storage.root instanceof MemoryBackend) return storage.root;
  throw new SnapshotError("UNSUPPORTED", `a session on the host's own "fs" backend cannot ${action}`);
}

export function storeToSave(session: Session): MemoryBackend {
  return ownStore(session, "save its files; excludeFilesystem saves the rest");
}
