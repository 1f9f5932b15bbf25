// What an unfinished merge, cherry-pick or revert leaves in .git.
import type { Task } from "@sandshell/bashkit-base";
import { fatal, hint, Refusal, unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { asLines, linesOf } from "../text.ts";

export type Replay = "cherry-pick" | "revert";

export interface Operation {
  readonly kind: "merge" | Replay;
  /** The commits being merged or replayed. None between the steps of a sequence. */
  readonly ids: readonly string[];
}

export const HEAD_FILES = { merge: "MERGE_HEAD", "cherry-pick": "CHERRY_PICK_HEAD", revert: "REVERT_HEAD" } as const;
export const TODO = "sequencer/todo";

export function* currentOperation(repo: Repository): Task<Operation | undefined> {
  for (const kind of ["merge", "cherry-pick", "revert"] as const) {
    const text = yield* repo.readState(HEAD_FILES[kind]);
    if (text) return { kind, ids: linesOf(text) };
  }
  const todo = yield* repo.readState(TODO);
  return todo ? { kind: todo.startsWith("revert") ? "revert" : "cherry-pick", ids: [] } : undefined;
}

/** A sequence goes on, unless this was its last step. */
export function* endOperation(repo: Repository): Task<void> {
  const operation = yield* currentOperation(repo);
  yield* repo.removeState(...Object.values(HEAD_FILES), "MERGE_MSG", "MERGE_MODE", "SQUASH_MSG", "AUTO_MERGE");
  if (operation?.ids.length && linesOf((yield* repo.readState(TODO)) ?? "").length === 1) yield* endSequence(repo);
}

export function* endSequence(repo: Repository): Task<void> {
  const folder = repo.path("sequencer");
  if (!(yield* repo.ctx.fs.find(folder))) return;
  for (const name of yield* repo.ctx.fs.list(folder)) yield* repo.removeState(`sequencer/${name}`);
  yield* repo.ctx.fs.rmdir(folder);
}

/** A mounted repository may be in the middle of something that only the real git can do. */
export function* refuseForeignOperation(repo: Repository): Task<void> {
  for (const name of ["rebase-merge", "rebase-apply"])
    if (yield* repo.ctx.fs.find(repo.path(name)))
      throw unsupported(`a repository in the middle of a rebase (.git/${name})`);
}

export const conflictNote = (paths: readonly string[]): string => `\n# Conflicts:\n${asLines(paths, "#\t")}`;

/** `doing` is such as "Merging". */
export function* requireResolved(
  repo: Repository,
  doing: string,
  ending = fatal("Exiting because of an unresolved conflict."),
): Task<void> {
  if ((yield* repo.index()).conflicts.size === 0) return;
  const advice =
    "Fix them up in the work tree, and then use 'git add/rm <file>'\nas appropriate to mark resolution and make a commit.";
  const text = `error: ${doing} is not possible because you have unmerged files.\n${repo.advises("resolveConflict") ? hint(advice) : ""}`;
  throw new Refusal(text + ending.text, ending.status);
}

/** Says "needs merge" of each path with a conflict, and tells whether there was one. */
export function* listUnmerged(repo: Repository): Task<boolean> {
  const paths = [...(yield* repo.index()).conflicts.keys()];
  for (const path of paths) yield* repo.ctx.write(`${path}: needs merge\n`);
  return paths.length > 0;
}
