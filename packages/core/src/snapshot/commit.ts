// Saving a session as a commit and putting one back, which snapshots are built on too.
import { Failure, fromUnicode, toUnicode } from "@sandshell/bashkit-base";
import { MemoryBackend } from "@sandshell/bashkit-vfs";
import type { Session } from "../session/session.ts";
import { listField, textField } from "./fields.ts";
import { InodeReader, MAX_INODE, writeFiles } from "./files.ts";
import { checkVersion, FORMAT_VERSION, type Hashed, type ObjectReader, type ObjectWriter, readId } from "./objects.ts";
import type { CommitOptions } from "./options.ts";
import { shellFields, stageShell } from "./shell.ts";
import { ownStore, storeToSave } from "./store.ts";

export interface Commit {
  readonly shell: string;
  readonly files: string | undefined;
  readonly nextInode: number;
  readonly parents: string[];
  readonly meta: Record<string, string>;
}

export function writeCommit(session: Session, options: CommitOptions, writer: ObjectWriter): Hashed {
  const { parents = [], meta = {}, excludeFilesystem, excludeFunctions = false } = options;
  const store = excludeFilesystem ? undefined : storeToSave(session);
  const parts = [writer.add("shell", [], () => shellFields(session, excludeFunctions))];
  if (store) parts.push(writeFiles(store, writer));
  const notes = listField(Object.keys(meta).sort(), (key) => unicodeField(key) + unicodeField(meta[key]!));
  const fields = `${FORMAT_VERSION} ${store?.nextId ?? 0} ${listField(parents, textField)}${notes}`;
  return writer.add("commit", parts, () => fields);
}

const unicodeField = (text: string): string => textField(fromUnicode(text));

export function readCommit(id: string, objects: ObjectReader): Commit {
  const { parts, fields } = objects.read(id, "commit");
  checkVersion(fields.number());
  const nextInode = fields.integer(MAX_INODE);
  const parents = fields.list(() => readId(fields));
  const meta = Object.fromEntries(fields.list(() => [toUnicode(fields.text()), toUnicode(fields.text())]));
  fields.end();
  const [shell, files, extra] = parts;
  if (shell === undefined || extra !== undefined) throw new Failure("a commit has the wrong number of parts");
  return { shell, files, nextInode, parents, meta };
}

/** Everything is read, checked and charged before anything is replaced. */
export function applyCommit(session: Session, { shell, files, nextInode }: Commit, objects: ObjectReader): void {
  const { quota, storage } = session;
  const usedBefore = quota.used;
  const storageBefore = { ...storage };
  try {
    quota.charge(-session.state.variables.charged);
    let root: MemoryBackend | undefined;
    if (files !== undefined) {
      quota.charge(-ownStore(session, "take a snapshot's files").usage().bytes);
      root = MemoryBackend.of(new InodeReader(objects, quota, nextInode).read(files), nextInode, quota);
    }
    const replaceShell = stageShell(objects.read(shell, "shell").fields, session);
    // This fails if the snapshot has a file where a mount needs a folder.
    if (root) storage.replaceRoot(root);
    replaceShell();
  } catch (thrown) {
    quota.used = usedBefore;
    Object.assign(storage, storageBefore);
    throw thrown;
  }
}
