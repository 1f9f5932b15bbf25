import { ENTRY_BYTES, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import type { Repository } from "../repository.ts";
import { addFolders, type Index } from "../store/index.ts";
import { Mode } from "../store/objects.ts";
import type { Ignores } from "./ignores.ts";
import type { Pathspec } from "./pathspec.ts";

export interface Search {
  readonly paths?: Pathspec;
  /** A folder with no tracked file is given as one name. */
  readonly collapses?: boolean;
  readonly wantsIgnored?: boolean;
  /** Takes the place of the usual rules. */
  readonly ignores?: Ignores;
  /** Passes over a folder with no tracked file. */
  readonly skipsFolders?: boolean;
  /** As `git clean` needs: empty folders count, and one is given whole only if nothing in it is ignored. */
  readonly forRemoval?: boolean;
}

/** In order. A folder, which may be another repository, has a slash at the end. */
export interface Strangers {
  readonly untracked: string[];
  readonly ignored: string[];
}

/** What the work tree holds beyond the index. */
export function* findUntracked(repo: Repository, search: Search = {}): Task<Strangers> {
  const index = yield* repo.index();
  const tracked = new Set<string>();
  for (const path of [...index.entries.keys(), ...index.conflicts.keys()]) {
    addFolders(tracked, path);
    if (repo.meter.step(2)) yield PAUSE;
  }
  const scan = new Scan(repo, index, tracked, search);
  yield* scan.folder("", false, false);
  return {
    untracked: yield* sortMetered(scan.untracked, repo.meter),
    ignored: yield* sortMetered(scan.ignored, repo.meter),
  };
}

class Scan implements Strangers {
  readonly untracked: string[] = [];
  readonly ignored: string[] = [];
  /** How many paths have been met that keep a folder from being removed whole. */
  private kept = 0;

  constructor(
    private readonly repo: Repository,
    private readonly index: Index,
    private readonly trackedFolders: ReadonlySet<string>,
    private readonly search: Search,
  ) {}

  /** With `needsOnlyOne`, it stops at the first untracked file. */
  *folder(prefix: string, isIgnored: boolean, needsOnlyOne: boolean): Task<void> {
    const { repo, index, search } = this;
    const found = this.untracked.length;
    for (const name of yield* this.list(prefix)) {
      if (repo.meter.step(2)) yield PAUSE;
      if (needsOnlyOne && this.untracked.length > found) return;
      const path = prefix + name;
      const entry = index.entries.get(path);
      const isTracked = entry !== undefined || index.conflicts.has(path);
      if (name === ".git" || entry?.mode === Mode.Submodule || entry?.isSeen) continue;
      const kind = (yield* repo.work.stat(path))?.kind;
      const isFolder = kind === "directory";
      if (isFolder ? search.paths?.mayMatchBelow(path) === false : isTracked || (kind !== "file" && kind !== "symlink"))
        continue;
      const ignored = isIgnored || (yield* (search.ignores ?? repo.work.ignores).coversItself(path, isFolder));
      if (ignored) this.kept++;
      if (ignored && !search.wantsIgnored) continue;
      if (!isFolder) yield* this.report(path, path, ignored);
      else if (this.trackedFolders.has(path)) yield* this.folder(`${path}/`, ignored, false);
      else if (!(isTracked && search.collapses)) yield* this.strangeFolder(path, ignored);
    }
  }

  private *strangeFolder(path: string, isIgnored: boolean): Task<void> {
    const { untracked, ignored, search } = this;
    if (yield* this.repo.work.isNested(path)) {
      this.kept++;
      return yield* this.report(path, `${path}/`, isIgnored);
    }
    if (search.skipsFolders) return;
    const holdsStart = search.forRemoval && this.repo.prefix.startsWith(`${path}/`);
    const collapses = search.collapses === true && !holdsStart && (yield* this.isWanted(path));
    const [untrackedBefore, ignoredBefore, keptBefore] = [untracked.length, ignored.length, this.kept];
    if (!(collapses && isIgnored && search.forRemoval))
      yield* this.folder(`${path}/`, isIgnored, collapses && !search.wantsIgnored && !search.forRemoval);
    if (!collapses) return;
    const hasUntracked = untracked.length > untrackedBefore;
    if (search.forRemoval ? !isIgnored && this.kept === keptBefore : hasUntracked)
      untracked.splice(untrackedBefore, untracked.length, `${path}/`);
    else if (!hasUntracked && (ignored.length > ignoredBefore || (isIgnored && search.forRemoval)))
      ignored.splice(ignoredBefore, ignored.length, `${path}/`);
  }

  private *isWanted(path: string): Task<boolean> {
    return !this.search.paths || (yield* this.search.paths.matches(path));
  }

  private *report(path: string, shown: string, isIgnored: boolean): Task<void> {
    if (!(yield* this.isWanted(path))) return void this.kept++;
    this.repo.meter.hold(shown.length + ENTRY_BYTES);
    (isIgnored ? this.ignored : this.untracked).push(shown);
  }

  private *list(prefix: string): Task<string[]> {
    const { ctx, work } = this.repo;
    try {
      return yield* ctx.fs.list(work.absolute(prefix));
    } catch (thrown) {
      yield* ctx.writeError(`warning: could not open directory '${prefix}': ${asSystemError(thrown).message}\n`);
      return [];
    }
  }
}
