// Goes through history, newest first.
import { ENTRY_BYTES, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { type Commit, EMPTY_TREE } from "../store/objects.ts";
import { diffTrees } from "../store/trees.ts";
import type { Pathspec } from "../work/pathspec.ts";
import { CommitQueue, weightOf } from "./queue.ts";

export interface Range {
  /** Tags are followed, and what is no commit is passed over. */
  readonly include: readonly string[];
  readonly exclude?: readonly string[];
  /** Keeps the commits that change these, and of a merge's parents only one that agrees with it. */
  readonly paths?: Pathspec | undefined;
  readonly firstParent?: boolean | undefined;
  /** No parent comes before its children; beyond that by date, or keeping each line of history together. */
  readonly order?: "date" | "topo" | undefined;
}

/** Clocks can be wrong, so a walk goes on for this many commits after all that is left seems excluded. */
const SLACK = 5;

export class Walk {
  readonly excluded = new Set<string>();
  /** The parents that are followed, for each commit that has been visited. */
  private readonly followed = new Map<string, readonly string[]>();
  private readonly unchanged = new Set<string>();
  private readonly seen = new Set<string>();
  private readonly queue: CommitQueue;
  /** Where the whole range had to be read beforehand: what is left of it, with the next last. */
  private planned: Commit[] | undefined;

  private constructor(
    private readonly repo: Repository,
    private readonly range: Range,
  ) {
    this.queue = new CommitQueue(repo.meter);
  }

  static *start(repo: Repository, range: Range): Task<Walk> {
    const walk = new Walk(repo, range);
    const { include, exclude = [], order } = range;
    for (const [at, start] of [...exclude, ...include].entries()) {
      const { id, type } = yield* repo.objects.peel(start);
      if (at < exclude.length) walk.excluded.add(id);
      if (type === "commit") yield* walk.enqueue(id);
    }
    if (exclude.length > 0 || order) yield* walk.plan();
    return walk;
  }

  *next(): Task<Commit | undefined> {
    for (;;) {
      const commit = this.planned ? this.planned.pop() : yield* this.visit();
      if (!commit || !this.unchanged.has(commit.id)) return commit;
    }
  }

  /** The nearest ancestors that the walk gives. Only for a walk with an order. */
  parentsOf({ id }: Commit): string[] {
    const parents = this.followed.get(id)!.flatMap((start) => {
      let parent: string | undefined = start;
      while (parent && this.unchanged.has(parent)) parent = this.followed.get(parent)![0];
      return parent && !this.excluded.has(parent) ? parent : [];
    });
    return [...new Set(parents)];
  }

  private *enqueue(id: string): Task<void> {
    if (this.seen.has(id)) return;
    this.seen.add(id);
    this.repo.meter.admit(this.seen.size * 4 * ENTRY_BYTES);
    this.queue.add(yield* this.repo.objects.commit(id));
  }

  private *visit(): Task<Commit | undefined> {
    const commit = this.queue.take();
    if (!commit) return undefined;
    const isExcluded = this.excluded.has(commit.id);
    const parents = isExcluded ? commit.parents : yield* this.parentsToFollow(commit);
    this.followed.set(commit.id, parents);
    if (isExcluded) this.exclude([...parents]);
    for (const parent of parents) yield* this.enqueue(parent);
    return commit;
  }

  private exclude(pending: string[]): void {
    for (const id of pending) {
      if (!this.excluded.has(id)) pending.push(...(this.followed.get(id) ?? []));
      this.excluded.add(id);
      this.repo.meter.step();
    }
  }

  private *parentsToFollow({ id, tree, parents: all }: Commit): Task<readonly string[]> {
    const { repo, range } = this;
    const parents = range.firstParent ? all.slice(0, 1) : all;
    if (!range.paths || range.paths.isEmpty) return parents;
    for (const parent of parents.length > 0 ? parents : [undefined]) {
      if ((yield* diffTrees(repo, parent ? yield* repo.treeOf(parent) : EMPTY_TREE, tree, range.paths)).length > 0)
        continue;
      if (parent && parents.length > 1 && this.excluded.has(parent) && !range.exclude?.includes(parent)) continue;
      this.unchanged.add(id);
      return parent ? [parent] : [];
    }
    return parents;
  }

  private *plan(): Task<void> {
    const { excluded, queue, range, repo } = this;
    const found: Commit[] = [];
    for (let slack = SLACK; slack > 0;) {
      const commit = yield* this.visit();
      if (!commit) break;
      if (!excluded.has(commit.id)) {
        repo.meter.hold(weightOf(commit));
        found.push(commit);
        continue;
      }
      const oldest = found.at(-1)?.committer.seconds ?? Number.POSITIVE_INFINITY;
      const mayMatter = queue.waiting.some(({ id, committer }) => !excluded.has(id) || committer.seconds >= oldest);
      slack = mayMatter ? SLACK : slack - 1;
    }
    const kept = found.filter(({ id }) => !excluded.has(id));
    this.planned = (range.order ? yield* this.childrenFirst(kept) : kept).reverse();
  }

  private *childrenFirst(commits: readonly Commit[]): Task<Commit[]> {
    const nodes = new Map(commits.map((commit) => [commit.id, { commit, children: 0 }]));
    const parentsOf = ({ id }: Commit) => this.followed.get(id)!.flatMap((parent) => nodes.get(parent) ?? []);
    for (const commit of commits) for (const parent of parentsOf(commit)) parent.children++;
    const byDate = this.range.order === "date" ? new CommitQueue(this.repo.meter) : undefined;
    const stack: Commit[] = [];
    const free = (commit: Commit): unknown => (byDate ? byDate.add(commit) : stack.push(commit));
    for (const { commit, children } of nodes.values()) if (children === 0) free(commit);
    stack.reverse();
    const sorted: Commit[] = [];
    for (let commit = byDate?.take() ?? stack.pop(); commit; commit = byDate?.take() ?? stack.pop()) {
      sorted.push(commit);
      for (const parent of parentsOf(commit)) if (--parent.children === 0) free(parent.commit);
      if (this.repo.meter.step(3)) yield PAUSE;
    }
    return sorted;
  }
}

export function* listCommits(repo: Repository, range: Range, most = Number.POSITIVE_INFINITY): Task<Commit[]> {
  const walk = yield* Walk.start(repo, range);
  const commits: Commit[] = [];
  for (let bytes = 0; commits.length < most;) {
    const commit = yield* walk.next();
    if (!commit) break;
    bytes += weightOf(commit);
    repo.meter.admit(bytes);
    commits.push(commit);
  }
  return commits;
}
