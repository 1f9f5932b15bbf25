import type { Task } from "@sandshell/bashkit-base";
import { fatal, hint, Refusal } from "../errors.ts";
import { TRACK_OPTIONS } from "../history/branches.ts";
import { expandRef, resolveAs } from "../history/revisions.ts";
import { currentOperation } from "../merge/state.ts";
import type { Repository } from "../repository.ts";
import { REMOTES, TAGS } from "../store/refs.ts";
import { QUIET, subcommand } from "../subcommand.ts";
import { counted } from "../text.ts";
import { Pathspec } from "../work/pathspec.ts";
import { restoreFiles, restoreIndex, SIDE_OPTIONS } from "../work/restoring.ts";
import { findDestination, switchTo } from "../work/switching.ts";

const SWITCH_OPTIONS = {
  detach: { short: "d", help: "go to the commit, and be on no branch" },
  orphan: { value: "BRANCH", help: "start a branch with no history" },
  force: { short: "f", long: ["force", "discard-changes"], help: "throw away local changes" },
  noGuess: { help: "do not make a branch for a remote's of that name" },
  ...TRACK_OPTIONS,
  quiet: QUIET,
} as const;

const CREATE = { value: "BRANCH", help: "make a branch, and go to it" } as const;
const FORCE_CREATE = { value: "BRANCH", help: "the same, even if it exists" } as const;

export const checkout = subcommand({
  summary: "switch branches, or restore files",
  usage: "[<options>] [<branch>] | [<tree-ish>] [--] <pathspec>...",
  options: {
    create: { short: "b", long: false, ...CREATE },
    forceCreate: { short: "B", long: false, ...FORCE_CREATE },
    ...SWITCH_OPTIONS,
    ...SIDE_OPTIONS,
  },
  *run(repo, { options, leading, trailing, operands }) {
    const [first] = leading;
    const created = options.create ?? options.forceCreate ?? options.orphan;
    if (trailing && leading.length > 1) throw fatal(`only one reference expected, ${leading.length} given.`);
    const guesses = operands.length === 1 && !created && !options.noGuess;
    const destination = first === undefined ? undefined : yield* findDestination(repo, first, guesses);
    if (destination?.guessed && !trailing && (yield* repo.ctx.fs.find(first!, false)))
      throw fatal(
        `'${first}' could be both a local file and a tracking branch.\nPlease use -- (and optionally --no-guess) to disambiguate`,
      );
    if (operands.length === (destination ? 1 : 0)) return yield* switchTo(repo, destination, options);

    const tree = first === undefined ? undefined : yield* resolveAs(repo, first, "tree");
    if (first !== undefined && !tree && trailing) throw fatal(`invalid reference: ${first}`);
    const words = operands.slice(tree ? 1 : 0);
    if (created)
      throw fatal(
        tree
          ? `Cannot update paths and switch to branch '${created}' at the same time.`
          : `'${words[0]}' is not a commit and a branch '${created}' cannot be created from it`,
      );
    if (words.length === 0) throw fatal(`Cannot switch branch to a non-commit '${first}'`);
    if (options.detach) throw fatal(`git checkout: --detach does not take a path argument '${words[0]}'`);
    const count = yield* restoreFiles(repo, new Pathspec(repo, words), {
      ...options,
      tree,
      toIndex: tree !== undefined,
      removes: false,
    });
    if (!options.quiet && !trailing)
      yield* repo.tell(`Updated ${counted(count, "path")} from ${tree ? yield* repo.abbreviate(tree) : "the index"}`);
  },
});

export const switchBranch = subcommand({
  name: "switch",
  summary: "switch branches",
  usage: "[<options>] [<branch>]",
  options: { create: { short: "c", ...CREATE }, forceCreate: { short: "C", ...FORCE_CREATE }, ...SWITCH_OPTIONS },
  *run(repo, { options, operands: [name, extra] }) {
    const created = options.create ?? options.forceCreate ?? options.orphan;
    if (extra) throw fatal("only one reference expected");
    if (name === undefined && !created && !options.detach) throw fatal("missing branch or commit argument");
    if (name && options.orphan) throw fatal("'--orphan' cannot take <start-point>");
    const destination =
      name === undefined ? undefined : yield* findDestination(repo, name, !created && !options.noGuess);
    if (name !== undefined && !destination) throw fatal(`invalid reference: ${name}`);
    if (destination && !(destination.branch || destination.guessed || created || options.detach || options.track))
      throw yield* notABranch(repo, name!);
    const { kind } = (yield* currentOperation(repo)) ?? {};
    if (kind)
      throw fatal(
        `cannot switch branch while ${kind.replace(/e$/, "")}ing\nConsider "git ${kind} --quit" or "git worktree add".`,
      );
    yield* switchTo(repo, destination, options, options.orphan !== undefined);
  },
});

function* notABranch(repo: Repository, name: string): Task<Refusal> {
  const ref = (yield* expandRef(repo, name)) ?? "";
  const advice = hint("If you want to detach HEAD at the commit, try again with the --detach option.");
  if (ref === "HEAD")
    return new Refusal(`fatal: a branch is expected, got '${(yield* repo.refs.follow(ref)).name}'\n${advice}`, 128);
  const kind = ref.startsWith(TAGS) ? "tag" : ref.startsWith(REMOTES) ? "remote branch" : "commit";
  return new Refusal(`fatal: a branch is expected, got ${kind} '${name}'\n${advice}`, 128);
}

export const restore = subcommand({
  summary: "bring back files, or unstage them",
  usage: "[<options>] [--source=<tree-ish>] [--] <pathspec>...",
  options: {
    source: { short: "s", value: "TREE", help: "take the files from a commit" },
    staged: { short: "S", help: "restore the index" },
    worktree: { short: "W", help: "restore the work tree, as is usual" },
    ...SIDE_OPTIONS,
    quiet: QUIET,
  },
  *run(repo, { options, operands }) {
    const { staged = false, worktree, source = staged ? "HEAD" : undefined } = options;
    if (operands.length === 0) throw fatal("you must specify path(s) to restore");
    const tree = source === undefined ? undefined : yield* resolveAs(repo, source, "tree");
    if (source !== undefined && !tree) throw fatal(`could not resolve ${source}`);
    const paths = new Pathspec(repo, operands);
    if (worktree || !staged)
      return void (yield* restoreFiles(repo, paths, { ...options, tree, toIndex: staged, removes: true }));
    yield* restoreIndex(repo, tree!, paths);
    paths.requireMatches();
    yield* (yield* repo.index()).save();
  },
});
