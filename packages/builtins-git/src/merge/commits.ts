// Merges commits, and brings the result to the index and the work tree.
import { onFreshStack, type Task } from "@sandshell/bashkit-base";
import { fatal } from "../errors.ts";
import { mergeBases } from "../history/ancestry.ts";
import type { Repository } from "../repository.ts";
import { EMPTY_TREE } from "../store/objects.ts";
import { asLines } from "../text.ts";
import { switchTrees } from "../work/checkout.ts";
import type { MergeStyle } from "./contents.ts";
import { type MergedTree, mergeTrees } from "./trees.ts";

export const STRATEGY_OPTION = {
  strategyOption: {
    short: "X",
    value: "SIDE",
    choices: ["ours", "theirs"],
    help: "settle conflicting lines for one side",
  },
} as const;

const DEEPEST = 100;

export function* mergeCommits(
  repo: Repository,
  bases: readonly string[],
  theirs: string,
  name: string,
  favors: MergeStyle["favors"],
): Task<MergedTree> {
  const trees = [yield* commonTree(repo, bases, 1), (yield* repo.head()).tree, yield* repo.treeOf(theirs)] as const;
  return yield* mergeTrees(repo, trees, { labels: [yield* labelOf(repo, bases), "HEAD", name], favors });
}

function* labelOf(repo: Repository, bases: readonly string[]): Task<string> {
  return bases.length > 1 ? "merged common ancestors" : bases[0] ? yield* repo.abbreviate(bases[0]) : "empty tree";
}

/** Several bases are merged with each other, conflicts and all. */
function* commonTree(repo: Repository, bases: readonly string[], level: number): Task<string> {
  if (level > DEEPEST) throw fatal("the merge bases are nested too deeply");
  const oldestFirst = bases.toReversed();
  let tree = bases.length > 0 ? yield* repo.treeOf(oldestFirst[0]) : EMPTY_TREE;
  for (let at = 1; at < bases.length; at++) {
    const deeper = yield* mergeBases(repo, oldestFirst.slice(0, at), oldestFirst[at]!);
    const trees = [
      yield* onFreshStack(commonTree(repo, deeper, level + 1)),
      tree,
      yield* repo.treeOf(oldestFirst[at]),
    ] as const;
    const labels = [yield* labelOf(repo, deeper), "Temporary merge branch 1", "Temporary merge branch 2"] as const;
    ({ tree } = yield* mergeTrees(repo, trees, { labels, depth: 2 * level }));
  }
  return tree;
}

/** `from` is the tree of the index. Gives the paths with conflicts, and refuses if local changes are in the way. */
export function* checkOutMerge(
  repo: Repository,
  from: string,
  { tree, conflicts, messages }: MergedTree,
  isQuiet = false,
): Task<string[]> {
  const index = yield* repo.index();
  yield* switchTrees(repo, from, tree, "merge");
  for (const [path, conflict] of conflicts) index.setConflict(path, conflict);
  yield* index.save();
  if (!isQuiet) yield* repo.ctx.write(asLines(messages));
  return [...conflicts.keys()].sort();
}
