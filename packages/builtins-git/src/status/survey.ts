// All that `git status` knows, whatever form it is printed in.
import type { Task } from "@sandshell/bashkit-base";
import { findRenames } from "../diff/renames.ts";
import { expandRef, peelTo } from "../history/revisions.ts";
import { type Standing, standingOf } from "../history/upstream.ts";
import type { Head, Repository } from "../repository.ts";
import type { Conflict } from "../store/index.ts";
import type { FileChange } from "../store/trees.ts";
import { stagedChanges, unstagedChanges } from "../work/changes.ts";
import type { Pathspec } from "../work/pathspec.ts";
import { findUntracked, type Strangers } from "../work/untracked.ts";

export interface Scope {
  readonly paths?: Pathspec;
  readonly untracked?: string | undefined;
  readonly wantsIgnored?: boolean | undefined;
  readonly noRenames?: boolean | undefined;
}

export interface Survey extends Strangers {
  readonly head: Head;
  readonly standing: Standing | undefined;
  readonly staged: readonly FileChange[];
  readonly unstaged: readonly FileChange[];
  /** Each with git's two letters for its kind of conflict. */
  readonly unmerged: readonly { readonly path: string; readonly code: string; readonly sides: Conflict }[];
  readonly hidesUntracked: boolean;
}

/** By the stages that are present: 1 for the base, 2 for ours and 4 for theirs. */
const CONFLICT_CODES = ["", "DD", "AU", "UD", "UA", "DU", "AA", "UU"];

export function* survey(repo: Repository, scope: Scope = {}): Task<Survey> {
  const { paths, wantsIgnored, untracked = repo.config.get("status.showUntrackedFiles") } = scope;
  const { conflicts } = yield* repo.index();
  const head = yield* repo.head();
  const inIndex = yield* stagedChanges(repo, head.tree, paths);
  const inFiles = yield* unstagedChanges(repo, paths);
  const merged = inIndex.filter(({ isUnmerged }) => !isUnmerged);
  const pairs = !scope.noRenames && (repo.config.get("status.renames") ?? repo.config.get("diff.renames")) !== "false";
  const unmerged = inIndex
    .filter(({ isUnmerged }) => isUnmerged)
    .map(({ path }) => {
      const sides = conflicts.get(path)!;
      return { path, sides, code: CONFLICT_CODES[sides.reduce((sum, side, at) => sum + (side ? 1 << at : 0), 0)]! };
    });
  const hidesUntracked = untracked === "no";
  return {
    head,
    standing: head.id ? yield* standingOf(repo, head.branch) : undefined,
    staged: pairs ? yield* findRenames(repo, merged) : merged,
    unstaged: pairs ? yield* findRenames(repo, inFiles) : inFiles,
    unmerged,
    hidesUntracked,
    ...(hidesUntracked
      ? { untracked: [], ignored: [] }
      : yield* findUntracked(repo, { paths, wantsIgnored, collapses: untracked !== "all" })),
  };
}

/** Such as "HEAD detached at v1". Undefined if the reflog does not say where. */
export function* describeDetached(repo: Repository, head: string | undefined): Task<string | undefined> {
  const entry = (yield* repo.refs.readLog("HEAD")).findLast(({ message }) =>
    message.startsWith("checkout: moving from "),
  );
  if (!entry) return undefined;
  const ref = yield* expandRef(repo, entry.message.slice(entry.message.lastIndexOf(" ") + 1));
  const isThere =
    ref && ref !== "HEAD" && (yield* peelTo(repo, (yield* repo.refs.get(ref)) ?? "", "commit")) === entry.after;
  const place = isThere ? ref.replace(/^refs\/(?:tags|remotes)\//, "") : yield* repo.abbreviate(entry.after);
  return `HEAD detached ${head === entry.after ? "at" : "from"} ${place}`;
}
