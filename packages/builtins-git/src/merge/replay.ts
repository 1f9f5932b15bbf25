// Does one commit's change again, or undoes it, on top of the index.
import type { Task } from "@sandshell/bashkit-base";
import { error } from "../errors.ts";
import type { Repository } from "../repository.ts";
import type { Commit } from "../store/objects.ts";
import { writeTree } from "../store/trees.ts";
import { checkOutMerge } from "./commits.ts";
import type { MergeStyle } from "./contents.ts";
import { mergeTrees } from "./trees.ts";

export interface Replaying {
  readonly undoes?: boolean;
  /** Which parent of a merge the change is against, from 1. */
  readonly mainline?: string | undefined;
  readonly favors?: MergeStyle["favors"];
  /** Tells of the files that were merged only if one has a conflict. */
  readonly isTerse?: boolean;
}

export const firstLineOf = ({ message }: Commit): string => message.replace(/^\n+/, "").split("\n", 1)[0]!;

export function parentOf({ id, parents }: Commit, mainline: string | undefined): string | undefined {
  if (parents.length > 1 && !mainline) throw error(`commit ${id} is a merge but no -m option was given.`);
  const parent = parents[Number(mainline ?? 1) - 1];
  if (mainline && !parent) throw error(`commit ${id} does not have parent ${mainline}`);
  return parent;
}

export function* replay(repo: Repository, commit: Commit, how: Replaying): Task<{ tree: string; conflicts: string[] }> {
  const before = yield* repo.treeOf(parentOf(commit, how.mainline));
  const ours = yield* writeTree(repo, (yield* repo.index()).committable());
  const label = `${yield* repo.abbreviate(commit.id)} (${firstLineOf(commit)})`;
  const trees = [before, ours, commit.tree] as const;
  const labels = [`parent of ${label}`, "HEAD", label] as const;
  const turned = <T>([a, b, c]: readonly [T, T, T]): readonly [T, T, T] => (how.undoes ? [c, b, a] : [a, b, c]);
  const merged = yield* mergeTrees(repo, turned(trees), { labels: turned(labels), favors: how.favors });
  return {
    tree: merged.tree,
    conflicts: yield* checkOutMerge(repo, ours, merged, how.isTerse && merged.conflicts.size === 0),
  };
}
