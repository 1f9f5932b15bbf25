import { ENTRY_BYTES, type Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { CommitQueue } from "./queue.ts";

const [OURS, THEIRS, BOTH, BELOW_COMMON] = [1, 2, 3, 4];

/** The common ancestors that are not ancestors of others, newest first. */
export function* mergeBases(repo: Repository, ours: string | readonly string[], theirs: string): Task<string[]> {
  const common = yield* firstCommon(repo, [ours].flat(), theirs);
  const bases: string[] = [];
  for (const id of common) {
    const others = common.filter((other) => other !== id);
    if (others.length === 0 || !(yield* firstCommon(repo, others, id)).includes(id)) bases.push(id);
  }
  return bases;
}

/** A commit is its own ancestor. */
export function* isAncestor(repo: Repository, ancestor: string, descendant: string): Task<boolean> {
  return ancestor === descendant || (yield* firstCommon(repo, [descendant], ancestor)).includes(ancestor);
}

/** Walks down from both sides, until all that is left lies below where they have met. */
function* firstCommon({ objects, meter }: Repository, ours: readonly string[], theirs: string): Task<string[]> {
  const marks = new Map(ours.map((id) => [id, OURS]));
  marks.set(theirs, (marks.get(theirs) ?? 0) | THEIRS);
  const queue = new CommitQueue(meter);
  for (const id of marks.keys()) queue.add(yield* objects.commit(id));
  const common = new Set<string>();
  while (queue.waiting.some(({ id }) => marks.get(id)! < BELOW_COMMON)) {
    const { id, parents } = queue.take()!;
    let mark = marks.get(id)!;
    if (mark === BOTH) {
      common.add(id);
      mark |= BELOW_COMMON;
    }
    meter.admit(marks.size * 2 * ENTRY_BYTES);
    for (const parent of parents) {
      const known = marks.get(parent) ?? 0;
      if ((known & mark) === mark) continue;
      marks.set(parent, known | mark);
      queue.add(yield* objects.commit(parent));
    }
  }
  while (queue.take());
  return [...common].filter((id) => marks.get(id) === BOTH);
}
