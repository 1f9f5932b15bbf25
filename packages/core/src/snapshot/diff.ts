import { toUnicode } from "@sandshell/bashkit-base";
import { Contents, componentsOf, type Inode, type MemoryBackend, unsharedPaths } from "@sandshell/bashkit-vfs";
import type { Session } from "../session/session.ts";
import { settingFields } from "./shell.ts";
import { ownStore } from "./store.ts";

/** What another session has that this one does not. Paths are absolute and sorted. */
export interface SessionDiff {
  /** Anything but folders. */
  readonly filesAdded: string[];
  /** Those with other contents, another kind or target, or another mode, which a folder may have too. Times do not count. */
  readonly filesModified: string[];
  readonly filesRemoved: string[];
  readonly foldersAdded: string[];
  readonly foldersRemoved: string[];
  /** Whether a variable, function, alias, option, the umask or the folder differs. */
  readonly shellChanged: boolean;
}

export function diffSessions(before: Session, after: Session): SessionDiff {
  const diff: SessionDiff = {
    filesAdded: [],
    filesModified: [],
    filesRemoved: [],
    foldersAdded: [],
    foldersRemoved: [],
    shellChanged: settingFields(before) !== settingFields(after),
  };
  const ours = ownStore(before, "be compared");
  const theirs = ownStore(after, "be compared");
  const paths = new Set([...unsharedPaths(ours.inodes, theirs.inodes), ...unsharedPaths(theirs.inodes, ours.inodes)]);
  for (const path of [...paths].sort()) {
    const old = inodeAt(ours, path);
    const now = inodeAt(theirs, path);
    if (old && now && isFolder(old) === isFolder(now)) {
      if (!isSame(old, now)) diff.filesModified.push(toUnicode(path));
      continue;
    }
    if (old) (isFolder(old) ? diff.foldersRemoved : diff.filesRemoved).push(toUnicode(path));
    if (now) (isFolder(now) ? diff.foldersAdded : diff.filesAdded).push(toUnicode(path));
  }
  return diff;
}

function inodeAt(store: MemoryBackend, path: string): Inode | undefined {
  let node = store.root() as Inode | undefined;
  for (const name of componentsOf(path)) node = node && (store.lookup(node.id, name) as Inode | undefined);
  return node;
}

const isFolder = ({ kind }: Inode): boolean => kind === "directory";

const isSame = (a: Inode, b: Inode): boolean =>
  a.kind === b.kind &&
  a.mode === b.mode &&
  a.target === b.target &&
  (a.contents ?? new Contents()).equals(b.contents ?? new Contents());
