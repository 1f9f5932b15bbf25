import { isReady, type Task } from "@sandshell/bashkit-base";
import {
  asSystemError,
  baseName,
  type Files,
  isSameFile,
  joinPath,
  type Path,
  type Place,
  type Stat,
  type SystemError,
} from "@sandshell/bashkit-vfs";

export interface WalkEntry {
  /** The starting path as it was given, and the names below it. */
  readonly path: string;
  /** The same file, for system calls: quicker than `path`, and never too long. */
  readonly at: Path;
  readonly name: string;
  readonly stat: Stat;
  /** Zero for the starting path. */
  readonly depth: number;
  readonly parent: WalkEntry | undefined;
}

export interface Visitor {
  /** Which symlinks to follow: none (-P, the default), a starting path (-H) or all (-L). A dangling one is itself. */
  readonly follow?: "none" | "start" | "all";
  /** Called for every file and folder. "skip" keeps out of a folder, and "stop" ends the walk. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most visitors return nothing
  enter(entry: WalkEntry): Task<"skip" | "stop" | void>;
  /** Called for a folder after its contents, unless it was skipped. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most visitors return nothing
  leave?(entry: WalkEntry): Task<"stop" | void>;
  /** A path could not be looked at, or a folder could not be listed. */
  error(path: string, error: SystemError, stage: "stat" | "list"): Task<unknown>;
  /** A followed symlink leads back to a folder that holds it. It is not entered. */
  loop?(entry: WalkEntry, ancestor: WalkEntry): Task<unknown>;
}

interface OpenFolder {
  readonly entry: WalkEntry;
  readonly place: Place | undefined;
  /** Its path, with a slash at the end. */
  readonly prefix: string;
  readonly names: readonly string[];
  next: number;
}

/** The one tree walker: depth first, in the order of the C locale. Returns false if the visitor stopped it. */
export function* walk(fs: Files, start: string, visitor: Visitor): Task<boolean> {
  const { follow = "none" } = visitor;
  const open: OpenFolder[] = [];
  do {
    const folder = open.at(-1);
    if (folder && folder.next === folder.names.length) {
      open.pop();
      if (visitor.leave && (yield* visitor.leave(folder.entry)) === "stop") return false;
      continue;
    }
    const name = folder ? folder.names[folder.next++]! : baseName(start);
    const path = folder ? folder.prefix + name : start;
    const at = folder ? { base: folder.place!, relative: name } : start;
    let stat: Stat;
    try {
      const found = fs.find(at, false);
      // Only `lstat` tells why a file cannot be found.
      stat = (isReady(found) ? found.value : yield* found) ?? (yield* fs.lstat(at));
      if (stat.kind === "symlink" && (follow === "all" || (follow === "start" && !folder)))
        stat = yield* behind(fs, at, stat);
    } catch (thrown) {
      yield* visitor.error(path, asSystemError(thrown), "stat");
      continue;
    }
    const entry: WalkEntry = { path, at, name, stat, depth: open.length, parent: folder?.entry };
    const isFolder = stat.kind === "directory";
    const ancestor = isFolder && follow === "all" && open.find((above) => isSameFile(above.entry.stat, stat));
    if (ancestor) {
      if (visitor.loop) yield* visitor.loop(entry, ancestor.entry);
      continue;
    }
    const visit = visitor.enter(entry);
    const verdict = isReady(visit) ? visit.value : yield* visit;
    if (verdict === "stop") return false;
    if (isFolder && verdict !== "skip") open.push(yield* openFolder(fs, entry, visitor));
  } while (open.length > 0);
  return true;
}

function* behind(fs: Files, path: Path, link: Stat): Task<Stat> {
  try {
    return yield* fs.stat(path);
  } catch (thrown) {
    if (asSystemError(thrown).code === "ENOENT") return link;
    throw thrown;
  }
}

function* openFolder(fs: Files, entry: WalkEntry, visitor: Visitor): Task<OpenFolder> {
  const prefix = joinPath(entry.path, "");
  try {
    return { entry, prefix, place: yield* fs.locate(entry.at), names: yield* fs.list(entry.at), next: 0 };
  } catch (thrown) {
    yield* visitor.error(entry.path, asSystemError(thrown), "list");
    return { entry, prefix, place: undefined, names: [], next: 0 };
  }
}
