import type { Task } from "@sandshell/bashkit-base";
import { error } from "../errors.ts";
import { checkOutMerge } from "../merge/commits.ts";
import { listUnmerged } from "../merge/state.ts";
import { mergeTrees } from "../merge/trees.ts";
import type { Repository } from "../repository.ts";
import type { Commit } from "../store/objects.ts";
import { diffTrees, filesOf, writeTree } from "../store/trees.ts";
import { entryOf, WouldOverwrite } from "../work/checkout.ts";
import { restoreIndex } from "../work/restoring.ts";

const LABELS = ["Stash base", "Updated upstream", "Stashed changes"] as const;

/** False if some of it is not in place, or has conflicts. */
export function* applyStash(repo: Repository, stash: Commit, restoresIndex: boolean, isQuiet: boolean): Task<boolean> {
  const index = yield* repo.indexToChange();
  if (yield* listUnmerged(repo)) return false;
  const [base, staged] = [yield* repo.treeOf(stash.parents[0]), yield* repo.treeOf(stash.parents[1])];
  const ours = yield* writeTree(repo, index.committable());
  const restaged =
    restoresIndex && staged !== base ? yield* mergeTrees(repo, [base, ours, staged], { labels: LABELS }) : undefined;
  if (restaged?.conflicts.size) throw error("conflicts in index. Try without --index.");
  const merged = yield* mergeTrees(repo, [base, ours, stash.tree], { labels: LABELS });
  if (base === stash.tree && !isQuiet) yield* repo.ctx.write("Already up to date.\n");
  let isClean = false;
  try {
    isClean = (yield* checkOutMerge(repo, ours, merged, isQuiet)).length === 0;
  } catch (thrown) {
    if (!(thrown instanceof WouldOverwrite)) throw thrown;
    yield* repo.ctx.writeError(thrown.text);
  }
  if (isClean) {
    // New files stay staged, or they would look untracked.
    if (restaged) yield* restoreIndex(repo, restaged.tree);
    else
      for (const { path, before } of yield* diffTrees(repo, ours, merged.tree))
        if (before) index.set(entryOf(path, before));
    yield* index.save();
  } else if (restoresIndex) yield* repo.tell("Index was not unstashed.");
  return (yield* restoreUntracked(repo, stash.parents[2])) && isClean;
}

function* restoreUntracked(repo: Repository, commit: string | undefined): Task<boolean> {
  let isWhole = true;
  for (const [path, file] of yield* filesOf(repo, yield* repo.treeOf(commit))) {
    if (yield* repo.work.isOccupied(path)) {
      yield* repo.tell(`${path} already exists, no checkout`);
      isWhole = false;
    } else yield* repo.work.write(path, file);
  }
  if (!isWhole) yield* repo.tell("error: could not restore untracked files from stash");
  return isWhole;
}
