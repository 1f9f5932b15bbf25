// A stash is a commit of the work tree, whose parents are HEAD, the index, and perhaps the untracked files.
import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { Refusal } from "../errors.ts";
import { logSignature } from "../history/identity.ts";
import { oneLine } from "../history/pretty.ts";
import { writeCommit } from "../history/recording.ts";
import { endOperation, listUnmerged } from "../merge/state.ts";
import type { Repository } from "../repository.ts";
import { isIntended } from "../store/index.ts";
import { diffTrees, type PathVersion, writeTree } from "../store/trees.ts";
import { QUIET } from "../subcommand.ts";
import { stagedChanges, trackedFiles, unstagedChanges } from "../work/changes.ts";
import { applyUpdates, entryOf } from "../work/checkout.ts";
import { Pathspec } from "../work/pathspec.ts";
import { restoreIndex } from "../work/restoring.ts";
import { findUntracked } from "../work/untracked.ts";

export const STASH = "refs/stash";

export const SAVE_OPTIONS = {
  message: { short: "m", value: "TEXT", help: "describe it" },
  includeUntracked: { short: "u", help: "take untracked files too" },
  all: { short: "a", help: "and ignored ones" },
  keepIndex: { short: "k", help: "leave what is staged in place" },
  quiet: QUIET,
} as const;

const NOBODY = { name: "git stash", email: "git@stash" };

export function* saveStash(
  repo: Repository,
  options: OptionValues<typeof SAVE_OPTIONS>,
  words: readonly string[],
): Task<void> {
  const { ctx, work } = repo;
  const { includeUntracked, all, keepIndex, quiet } = options;
  const index = yield* repo.indexToChange();
  const head = yield* repo.head();
  const paths = new Pathspec(repo, words);
  yield* index.paths(paths);
  if (!includeUntracked && !all) paths.requireMatches("Did you forget to 'git add'?\n");
  if (yield* listUnmerged(repo)) throw new Refusal("", 1);
  if (!head.id) throw new Refusal("You do not have the initial commit yet\n", 1);
  const intended = index.entries.values().find(isIntended);
  if (intended)
    throw new Refusal(
      `error: Entry '${intended.path}' not uptodate. Cannot merge.\nCannot save the current worktree state\n`,
      1,
    );
  const found = includeUntracked || all ? yield* findUntracked(repo, { paths, wantsIgnored: all }) : undefined;
  const strangers = [...(found?.untracked ?? []), ...(found?.ignored ?? [])].filter((path) => !path.endsWith("/"));
  const [staged, unstaged] = [yield* stagedChanges(repo, head.tree, paths), yield* unstagedChanges(repo, paths)];
  if (staged.length + unstaged.length + strangers.length === 0)
    return yield* ctx.write(quiet ? "" : "No local changes to save\n");

  const people = { author: logSignature(repo, "author", NOBODY), committer: logSignature(repo, "committer", NOBODY) };
  const branch = head.branch ?? "(no branch)";
  const place = `${branch}: ${yield* oneLine(repo, head.id)}`;
  const indexTree = yield* writeTree(repo, index.committable());
  const parents = [
    head.id,
    (yield* writeCommit(repo, { ...people, tree: indexTree, parents: [head.id], message: `index on ${place}\n` })).id,
  ];
  if (strangers.length > 0) {
    const tree = yield* writeTree(repo, yield* store(repo, strangers));
    parents.push(
      (yield* writeCommit(repo, { ...people, tree, parents: [], message: `untracked files on ${place}\n` })).id,
    );
  }
  const files = yield* trackedFiles(repo, paths, true);
  // What was removed only from the index is about to be overwritten, so it is saved too.
  for (const file of yield* store(
    repo,
    staged.filter(({ after }) => !after).map(({ path }) => path),
  ))
    files.set(file.path, file);
  // A new file that was staged and then deleted is kept.
  for (const { path, before, after } of staged) if (!before && !files.has(path)) files.set(path, entryOf(path, after!));
  const tree = yield* writeTree(repo, files.values());
  const message = options.message ? `On ${branch}: ${options.message}` : `WIP on ${place}`;
  yield* repo.refs.set(STASH, (yield* writeCommit(repo, { ...people, tree, parents, message })).id, message);
  if (!quiet) yield* ctx.write(`Saved working directory and index state ${message}\n`);

  const kept = keepIndex ? indexTree : head.tree;
  for (const path of strangers) yield* work.remove(path);
  const lost = new Set(strangers);
  const updates = (yield* diffTrees(repo, tree, kept, paths)).concat(
    staged
      .filter(({ path }) => lost.has(path) && !keepIndex)
      .map(({ path, before }) => ({ path, before, after: before })),
  );
  yield* applyUpdates(repo, index, updates);
  yield* restoreIndex(repo, kept, paths);
  yield* index.save();
  if (words.length > 0) return;
  yield* repo.refs.set("HEAD", head.id, "reset: moving to HEAD");
  yield* endOperation(repo);
}

function* store({ work }: Repository, paths: readonly string[]): Task<PathVersion[]> {
  const files: PathVersion[] = [];
  for (const path of paths) {
    const file = yield* work.capture(path, undefined, true);
    if (file) files.push(file);
  }
  return files;
}
