// Brings back some files, in the work tree or the index, for checkout, restore and reset.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { prefixLines, Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isIntended } from "../store/index.ts";
import type { IndexEntry } from "../store/index-format.ts";
import { isSame, type Version } from "../store/objects.ts";
import { filesOf } from "../store/trees.ts";
import { entryOf } from "./checkout.ts";
import type { Pathspec } from "./pathspec.ts";
import { checkPath } from "./work-tree.ts";

export const SIDE_OPTIONS = {
  ours: { help: "of a conflict, take our version" },
  theirs: { help: "take theirs" },
} as const;

export interface Restoration {
  /** Undefined for the index. */
  readonly tree: string | undefined;
  readonly toIndex: boolean;
  /** Removes the tracked files that the source lacks. */
  readonly removes: boolean;
  readonly ours?: boolean | undefined;
  readonly theirs?: boolean | undefined;
}

/** Makes the index's entries those of a tree. The caller saves it. */
export function* restoreIndex(repo: Repository, tree: string, paths?: Pathspec): Task<void> {
  const index = yield* repo.indexToChange();
  const files = yield* filesOf(repo, tree, paths);
  for (const path of yield* index.paths(paths)) if (!files.has(path)) index.delete(path);
  for (const [path, file] of files) {
    const entry = index.entries.get(path);
    if (repo.meter.step(2)) yield PAUSE;
    if (isSame(entry, file) && !isIntended(entry!)) continue;
    checkPath(path);
    index.set(file);
  }
}

/** Gives the number of files that it had to write. */
export function* restoreFiles(repo: Repository, paths: Pathspec, how: Restoration): Task<number> {
  const { work } = repo;
  const { tree, toIndex, removes } = how;
  const index = yield* repo.indexToChange();
  const wanted = new Map<string, Version | undefined>(
    tree === undefined ? yield* fromIndex(repo, paths, how) : yield* filesOf(repo, tree, paths),
  );
  if (tree !== undefined && removes) for (const path of yield* index.paths(paths)) wanted.getOrInsert(path, undefined);
  paths.requireMatches();
  for (const path of wanted.keys()) checkPath(path);
  let written = 0;
  for (const [path, version] of wanted) {
    if (version) continue;
    yield* work.remove(path);
    if (toIndex) index.delete(path);
  }
  for (const [path, version] of wanted) {
    const entry = index.entries.get(path);
    if (repo.meter.step(10)) yield PAUSE;
    if (!version || (isSame(entry, version) && (yield* work.inspect(entry!)) === entry)) continue;
    const fresh: IndexEntry = yield* work.write(path, entryOf(path, version));
    if (toIndex || (isSame(entry, version) && !isIntended(entry!))) index.set(fresh);
    written++;
  }
  yield* index.save();
  return written;
}

function* fromIndex(
  repo: Repository,
  paths: Pathspec,
  { ours, theirs, removes }: Restoration,
): Task<Map<string, Version | undefined>> {
  const index = yield* repo.index();
  const versions = new Map<string, Version | undefined>();
  const problems: string[] = [];
  for (const path of yield* index.paths(paths)) {
    const entry = index.entries.get(path);
    const version = entry ?? (ours || theirs ? index.conflicts.get(path)![ours ? 1 : 2] : undefined);
    if (!entry && !ours && !theirs) problems.push(`path '${path}' is unmerged`);
    else if (!version && !removes) problems.push(`path '${path}' does not have ${ours ? "our" : "their"} version`);
    versions.set(path, version);
  }
  if (problems.length > 0) throw new Refusal(prefixLines("error: ", problems.join("\n")), 1);
  return versions;
}
