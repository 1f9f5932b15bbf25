import type { Task } from "@sandshell/bashkit-base";
import { lastGiven } from "@sandshell/bashkit-core";
import { letterOf } from "../diff/stat.ts";
import { fatal, Refusal } from "../errors.ts";
import { requirePaths } from "../history/operands.ts";
import { oneLine } from "../history/pretty.ts";
import { resolve, resolveAs } from "../history/revisions.ts";
import { currentOperation, endOperation } from "../merge/state.ts";
import type { Repository } from "../repository.ts";
import { QUIET, subcommand } from "../subcommand.ts";
import { unstagedChanges } from "../work/changes.ts";
import { resetToTree, switchTrees, WouldOverwrite } from "../work/checkout.ts";
import { Pathspec } from "../work/pathspec.ts";
import { restoreIndex } from "../work/restoring.ts";

type Depth = "soft" | "mixed" | "hard" | "merge" | "keep";

export const reset = subcommand({
  summary: "move the branch, or unstage files",
  usage: "[--soft | --mixed | --hard | --merge | --keep] [<commit>] | [<tree-ish>] [--] <pathspec>...",
  options: {
    soft: { help: "leave the index and the files" },
    mixed: { help: "reset the index too, as is usual" },
    hard: { help: "reset the index and the files" },
    merge: { help: "the same, but keep changes that are not staged" },
    keep: { help: "the same, but keep all local changes" },
    quiet: QUIET,
  },
  *run(repo, args) {
    const { leading, trailing, operands, options } = args;
    const depth = lastGiven(args, "soft", "mixed", "hard", "merge", "keep") ?? "mixed";
    const [first] = leading;
    const hasRevision = first !== undefined && (trailing !== undefined || (yield* resolve(repo, first)) !== undefined);
    if (first !== undefined && !hasRevision) yield* requirePaths(repo, [first]);
    const name = hasRevision ? first : "HEAD";
    const words = operands.slice(hasRevision ? 1 : 0);
    if (words.length > 0 && depth !== "mixed") throw fatal(`Cannot do ${depth} reset with paths.`);
    const head = yield* repo.head();
    if (words.length > 0) {
      const tree = name === "HEAD" ? head.tree : yield* resolveAs(repo, name, "tree");
      if (!tree) throw fatal(`Failed to resolve '${name}' as a valid tree.`);
      yield* restoreIndex(repo, tree, new Pathspec(repo, words));
      yield* (yield* repo.index()).save();
    } else {
      const id = yield* resolveAs(repo, name, "commit");
      if (!id && name !== "HEAD") throw fatal(`Failed to resolve '${name}' as a valid revision.`);
      yield* resetHead(repo, depth, id, name);
      if (depth === "hard" && id && !options.quiet)
        yield* repo.ctx.write(`HEAD is now at ${yield* oneLine(repo, id)}\n`);
    }
    if (depth === "mixed" && !options.quiet) yield* listUnstaged(repo);
  },
});

/** `id` is undefined before the first commit. */
export function* resetHead(repo: Repository, depth: Depth, id: string | undefined, name: string): Task<void> {
  const head = yield* repo.head();
  const index = yield* repo.index();
  const tree = yield* repo.treeOf(id);
  if (
    (depth === "soft" || depth === "keep") &&
    (index.conflicts.size > 0 || (yield* currentOperation(repo))?.kind === "merge")
  )
    throw fatal(`Cannot do a ${depth} reset in the middle of a merge.`);
  try {
    if (depth === "keep") yield* switchTrees(repo, head.tree, tree, "reset");
    if (depth === "hard" || depth === "merge") yield* resetToTree(repo, tree, depth === "hard");
    else if (depth !== "soft") yield* restoreIndex(repo, tree);
  } catch (thrown) {
    throw thrown instanceof WouldOverwrite
      ? new Refusal(`${thrown.text}fatal: Could not reset index file to revision '${name}'.\n`, 128)
      : thrown;
  }
  if (depth !== "soft") yield* index.save();
  if (head.id) yield* repo.writeState("ORIG_HEAD", `${head.id}\n`);
  if (id) yield* repo.refs.set("HEAD", id, `reset: moving to ${name}`);
  yield* endOperation(repo);
}

function* listUnstaged(repo: Repository): Task<void> {
  const changes = yield* unstagedChanges(repo);
  if (changes.length > 0) yield* repo.ctx.write("Unstaged changes after reset:\n");
  for (const change of changes) yield* repo.ctx.write(`${letterOf(change)}\t${change.path}\n`);
}
