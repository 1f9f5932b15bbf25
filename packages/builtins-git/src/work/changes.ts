// The differences between a tree, the index and the work tree.
import { isReady, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import { SystemError } from "@sandshell/bashkit-vfs";
import { Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isIntended } from "../store/index.ts";
import { byPath, diffTrees, type FileChange, imagineTree, lookUp, type PathVersion } from "../store/trees.ts";
import type { Pathspec } from "./pathspec.ts";

/** From a tree to the index. */
export function* stagedChanges(repo: Repository, tree: string, paths?: Pathspec): Task<FileChange[]> {
  const index = yield* repo.index();
  if (index.knownTree === tree) return [];
  const changes = yield* diffTrees(repo, tree, yield* imagineTree(repo, index.committable()), paths);
  if (index.conflicts.size === 0) return changes;
  const merged = changes.filter(({ path }) => !index.conflicts.has(path));
  for (const path of index.conflicts.keys())
    if (!paths || (yield* paths.matches(path)))
      merged.push({ path, before: yield* lookUp(repo, tree, path), after: undefined, isUnmerged: true });
  return yield* sortMetered(merged, repo.meter, byPath);
}

/** From the index to the work tree, without the paths that have conflicts. */
export function* unstagedChanges(repo: Repository, paths?: Pathspec): Task<FileChange[]> {
  const { work, meter } = repo;
  const changes: FileChange[] = [];
  for (const entry of (yield* repo.index()).entries.values()) {
    if (paths && !paths.isEmpty && !(yield* paths.matches(entry.path))) continue;
    const inspection = work.inspect(entry);
    const after = isReady(inspection) ? inspection.value : yield* inspection;
    if (after !== entry)
      changes.push({ path: entry.path, before: after && isIntended(entry) ? undefined : entry, after });
    if (meter.step(10)) yield PAUSE;
  }
  return yield* sortMetered(changes, meter, byPath);
}

/** The tracked files as they are now. With `stores`, their blobs are written. */
export function* trackedFiles(repo: Repository, paths?: Pathspec, stores = false): Task<Map<string, PathVersion>> {
  const index = yield* repo.index();
  const files = new Map<string, PathVersion>(index.entries);
  const changed = (yield* unstagedChanges(repo, paths)).map(({ path }) => path);
  for (const path of [...changed, ...index.conflicts.keys()]) {
    const current = yield* repo.work.capture(path, index.entries.get(path), stores);
    if (current) files.set(path, current);
    else files.delete(path);
  }
  return files;
}

/** From a tree to the work tree. */
export function* uncommittedChanges(repo: Repository, tree: string, paths?: Pathspec): Task<FileChange[]> {
  return yield* diffTrees(repo, tree, yield* imagineTree(repo, (yield* trackedFiles(repo, paths)).values()), paths);
}

/** Brings the index's entries for some paths up to date with their files. */
export function* stage(repo: Repository, paths: Iterable<string>): Task<void> {
  const index = yield* repo.index();
  for (const path of paths) {
    const current = yield* repo.work.capture(path, index.entries.get(path) ?? index.conflicts.get(path)?.[1], true);
    if (current) index.set(current);
    else index.delete(path);
  }
}

/** The tracked paths that `stage` would change. */
export function* stalePaths(repo: Repository, paths?: Pathspec): Task<string[]> {
  const changed = (yield* unstagedChanges(repo, paths)).map(({ path }) => path);
  const unmerged = [...(yield* repo.index()).conflicts.keys()];
  return yield* sortMetered([...changed, ...(paths ? yield* paths.filter(unmerged) : unmerged)], repo.meter);
}

/** Spares the next command some reading, if the index can be written. */
export function* saveStamps(repo: Repository): Task<void> {
  const index = yield* repo.index();
  try {
    if (index.hasNewStamps && repo.invocation.savesStamps) yield* index.save();
  } catch (thrown) {
    if (!(thrown instanceof Refusal || thrown instanceof SystemError)) throw thrown;
  }
}
