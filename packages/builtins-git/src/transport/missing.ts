import { ENTRY_BYTES, PAUSE, type Task } from "@sandshell/bashkit-base";
import { listCommits } from "../history/walk.ts";
import type { Repository } from "../repository.ts";
import { type Commit, Mode } from "../store/objects.ts";

/** The objects that `wanted` leads to, but for those that whoever has `known` must have too. */
export function* listMissing(repo: Repository, wanted: readonly string[], known: readonly string[]): Task<string[]> {
  const { objects } = repo;
  const exclude: string[] = [];
  for (const id of known) if (yield* objects.has(id)) exclude.push(id);
  const commits = yield* listCommits(repo, { include: wanted, exclude });
  const ids = new Set(commits.map(({ id }) => id));
  const shared = new Set(exclude);
  for (const parent of boundaryOf(commits, ids)) yield* addTree(repo, yield* repo.treeOf(parent), shared);
  for (let id of wanted) {
    for (; (yield* objects.read(id)).type === "tag"; id = (yield* objects.tag(id)).object)
      if (!shared.has(id)) ids.add(id);
    const { type } = yield* objects.peel(id);
    if (type === "tree") yield* addTree(repo, id, ids, shared);
    if (type === "blob") ids.add(id);
  }
  for (const { tree } of commits) yield* addTree(repo, tree, ids, shared);
  return [...ids];
}

const boundaryOf = (commits: readonly Commit[], ids: ReadonlySet<string>): Set<string> =>
  new Set(commits.flatMap(({ parents }) => parents)).difference(ids);

function* addTree(
  { objects, meter }: Repository,
  top: string,
  found: Set<string>,
  skipped?: ReadonlySet<string>,
): Task<void> {
  const isNew = (id: string): boolean => {
    if (found.has(id) || skipped?.has(id)) return false;
    meter.hold(2 * ENTRY_BYTES);
    found.add(id);
    return true;
  };
  const pending = [top].filter(isNew);
  for (const tree of pending)
    for (const { id, mode } of yield* objects.tree(tree)) {
      if (mode !== Mode.Submodule && isNew(id) && mode === Mode.Tree) pending.push(id);
      if (meter.step(2)) yield PAUSE;
    }
}
