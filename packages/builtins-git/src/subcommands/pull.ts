import type { Task } from "@sandshell/bashkit-base";
import { hint, Refusal, unsupported } from "../errors.ts";
import { isAncestor } from "../history/ancestry.ts";
import { peelTo } from "../history/revisions.ts";
import { JOIN_OPTIONS, join, mergeTitle } from "../merge/joining.ts";
import { currentOperation, requireResolved } from "../merge/state.ts";
import type { Repository } from "../repository.ts";
import { subcommand } from "../subcommand.ts";
import { FETCH_OPTIONS, fetchFrom } from "../transport/fetching.ts";
import { defaultRemote, remoteNames, withoutLogin } from "../transport/remotes.ts";

const DIVERGED = `You have divergent branches and need to specify how to reconcile them.
You can do so by running one of the following commands sometime before
your next pull:

  git config pull.rebase false  # merge
  git config pull.rebase true   # rebase
  git config pull.ff only       # fast-forward only

You can replace "git config" with "git config --global" to set a default
preference for all repositories. You can also pass --rebase, --no-rebase,
or --ff-only on the command line to override the configured default per
invocation.`;

const UNFINISHED = `error: You have not concluded your merge (MERGE_HEAD exists).
hint: Please, commit your changes before merging.
fatal: Exiting because of unfinished merge.
`;

export const pull = subcommand({
  summary: "fetch, and merge",
  usage: "[<options>] [<remote> [<refspec>]]",
  options: {
    noRebase: { help: "merge if the histories have parted" },
    rebase: { short: "r", help: "fail if they have, since there is no rebase here" },
    ...JOIN_OPTIONS,
    ...FETCH_OPTIONS,
  },
  *run(repo, { options, operands }) {
    const { config } = repo;
    const [given, ...refspecs] = operands;
    const head = yield* repo.head();
    yield* requireResolved(repo, "Pulling");
    if ((yield* currentOperation(repo))?.kind === "merge") throw new Refusal(UNFINISHED, 128);
    const remote = given ?? defaultRemote(repo, head.branch);
    const action = ["pull", ...operands.map(withoutLogin)].join(" ");
    const { merges, isWhole } = remote
      ? yield* asFailure(fetchFrom(repo, remote, refspecs, options, action))
      : { merges: [], isWhole: true };
    if (!isWhole) return 1;
    if (merges.length > 1) throw unsupported("merging several commits at once");
    const id = merges[0] && (yield* peelTo(repo, merges[0].id, "commit"));
    if (!id) throw new Refusal(explainNothing(repo, head.branch, given), 1);

    const policy = options.ffOnly ? "only" : options.noFf ? "false" : options.ff ? "true" : config.get("pull.ff");
    const rebases =
      options.rebase ??
      (options.noRebase
        ? false
        : (config.get(`branch.${head.branch}.rebase`) ?? config.get("pull.rebase"))?.replace("false", ""));
    const hasParted =
      head.id !== undefined && !(yield* isAncestor(repo, head.id, id)) && !(yield* isAncestor(repo, id, head.id));
    if (hasParted && rebases && policy !== "only") throw unsupported("rebasing, which this pull needs,");
    if (hasParted && rebases === undefined && !policy)
      throw new Refusal(`${hint(DIVERGED)}fatal: Need to specify how to reconcile divergent branches.\n`, 128);
    const source = (yield* repo.readState("FETCH_HEAD"))!.split("\n", 1)[0]!.split("\t")[2]!;
    const manner = { ...options, ffOnly: policy === "only" || undefined, noFf: policy === "false" || undefined };
    return yield* join(
      repo,
      { id, name: id, message: yield* mergeTitle(repo, source.replace(/ of \.$/, "")), action },
      manner,
    );
  },
});

/** Whatever went wrong in fetching, the status is 1. */
function* asFailure<T>(task: Task<T>): Task<T> {
  try {
    return yield* task;
  } catch (thrown) {
    throw thrown instanceof Refusal ? new Refusal(thrown.text, 1) : thrown;
  }
}

function explainNothing(repo: Repository, branch: string | undefined, given: string | undefined): string {
  const [remote, upstream] = ["remote", "merge"].map((key) => branch && repo.config.get(`branch.${branch}.${key}`));
  const names = remoteNames(repo);
  const advice =
    "Please specify which branch you want to merge with.\nSee git-pull(1) for details.\n\n    git pull <remote> <branch>\n\n";
  if (given && branch && given !== remote)
    return `You asked to pull from the remote '${given}', but did not specify\na branch. Because this is not the default configured remote\nfor your current branch, you must specify a branch on the command line.\n`;
  if (!branch) return `You are not currently on a branch.\n${advice}`;
  if (upstream)
    return `Your configuration specifies to merge with the ref '${upstream}'\nfrom the remote, but no such ref was fetched.\n`;
  const command = `git branch --set-upstream-to=${names.length === 1 ? names[0] : "<remote>"}/<branch> ${branch}`;
  return `There is no tracking information for the current branch.\n${advice}If you wish to set tracking information for this branch you can do so with:\n\n    ${command}\n\n`;
}
