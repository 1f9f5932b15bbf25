import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { fatal, hint, Refusal } from "../errors.ts";
import { isAncestor } from "../history/ancestry.ts";
import { checkedOutAt, checkNewBranch, createBranch, TRACK_OPTIONS } from "../history/branches.ts";
import { chooseRefs, filters, formatRef, LISTING_OPTIONS, withImpliedHead } from "../history/ref-listing.ts";
import { expandRef, previousBranch } from "../history/revisions.ts";
import { briefStanding, setUpstream, standingOf, upstreamOf } from "../history/upstream.ts";
import type { Repository } from "../repository.ts";
import { describeDetached } from "../status/survey.ts";
import { NO_ID } from "../store/objects.ts";
import { HEADS, REMOTES, type Ref, shortName } from "../store/refs.ts";
import { COLOR_OPTIONS, QUIET, subcommand } from "../subcommand.ts";
import { padded, subjectOf, widest } from "../text.ts";

const OPTIONS = {
  list: { short: "l", help: "list the branches that match patterns" },
  all: { short: "a", help: "list the remotes' branches too" },
  remotes: { short: "r", help: "list or delete the remotes' branches" },
  verbose: { short: "v", repeats: true, help: "show each one's commit; twice, its upstream too" },
  showCurrent: { help: "print the current branch's name" },
  delete: { short: "d", help: "delete branches that are merged" },
  forceDelete: { short: "D", long: false, help: "delete them even if they are not" },
  move: { short: "m", help: "rename a branch" },
  forceMove: { short: "M", long: false, help: "rename it even over another" },
  force: { short: "f", help: "move, replace or delete what would be refused" },
  setUpstreamTo: { short: "u", value: "UPSTREAM", help: "follow another branch" },
  unsetUpstream: { help: "follow none" },
  ...TRACK_OPTIONS,
  ...LISTING_OPTIONS,
  ...COLOR_OPTIONS,
  quiet: QUIET,
} as const;

type Options = OptionValues<typeof OPTIONS>;

const MISSING_UPSTREAM = `
If you are planning on basing your work on an upstream
branch that already exists at the remote, you may need to
run "git fetch" to retrieve it.

If you are planning to push out a new local branch that
will track its remote counterpart, you may want to use
"git push -u" to set the upstream config as you push.`;

export const branch = subcommand({
  summary: "list, make, rename and delete branches",
  usage: "[<options>] [<branch> [<start-point>]]",
  options: OPTIONS,
  rewrite: withImpliedHead,
  *run(repo, { options, operands, misuse }) {
    const { branch: current } = yield* repo.head();
    const [name, other] = operands;
    if (options.showCurrent) return yield* repo.ctx.write(current ? `${current}\n` : "");
    if (options.delete || options.forceDelete || options.move || options.forceMove) {
      if (name === undefined) throw fatal("branch name required");
      if (options.delete || options.forceDelete) return yield* deleteEach(repo, operands, options);
      if (!other && !current) throw fatal("cannot rename the current branch while not on any.");
      return yield* rename(repo, other ? name : current!, other ?? name, options.force ?? options.forceMove);
    }
    if (options.setUpstreamTo || options.unsetUpstream) return yield* changeUpstream(repo, name ?? current, options);
    if (name === undefined || options.list || filters(options)) return yield* list(repo, operands, options);
    if (operands.length > 2) throw misuse();
    if (options.all || options.remotes)
      throw fatal(
        "The -a, and -r, options to 'git branch' do not take a branch name.\nDid you mean to use: -a|-r --list <pattern>?",
      );
    yield* checkNewBranch(repo, name, options.force);
    if (options.force) yield* refuseIfCheckedOut(repo, name);
    yield* repo.ctx.write(yield* createBranch(repo, name, other ?? current ?? "HEAD", options));
  },
});

function* refuseIfCheckedOut(repo: Repository, name: string): Task<void> {
  const place = yield* checkedOutAt(repo, name);
  if (place) throw fatal(`cannot force update the branch '${name}' checked out at '${place}'`);
}

function* list(repo: Repository, patterns: readonly string[], options: Options): Task<void> {
  const { all, remotes, verbose = 0, format } = options;
  const head = yield* repo.head();
  const refs = [
    ...(remotes && !all ? [] : yield* repo.refs.list(HEADS)),
    ...(all || remotes ? yield* repo.refs.list(REMOTES) : []),
  ];
  const detached: Ref[] =
    head.id && !head.branch && !remotes
      ? [{ name: `(${(yield* describeDetached(repo, head.id)) ?? "no branch"})`, id: head.id }]
      : [];
  const chosen = [
    ...(yield* chooseRefs(repo, detached, options, patterns)),
    ...(yield* chooseRefs(repo, refs, options, patterns)),
  ];
  const labelOf = ({ name }: Ref): string => (all && name.startsWith(REMOTES) ? "remotes/" : "") + shortName(name);
  const width = verbose ? widest(chosen.map(labelOf)) : 0;
  for (const ref of chosen) {
    const mark = ref === detached[0] || ref.name === HEADS + head.branch ? "*" : " ";
    const details = ref.target
      ? ` -> ${shortName(ref.target)}`
      : verbose
        ? yield* describe(repo, ref, verbose > 1)
        : "";
    yield* repo.ctx.write(
      `${format ? yield* formatRef(repo, ref, format) : `${mark} ${padded(labelOf(ref), width)}${details}`}\n`,
    );
  }
}

function* describe(repo: Repository, { name, id }: Ref, namesUpstream: boolean): Task<string> {
  const standing = name.startsWith(HEADS) ? yield* standingOf(repo, shortName(name)) : undefined;
  const note = standing ? [namesUpstream && standing.upstream, briefStanding(standing)].filter(Boolean).join(": ") : "";
  return ` ${yield* repo.abbreviate(id)} ${note && `[${note}] `}${subjectOf(yield* repo.objects.commit(id))}`;
}

function* deleteEach(
  repo: Repository,
  names: readonly string[],
  { remotes, force, forceDelete, quiet }: Options,
): Task<number> {
  const kind = remotes ? "remote-tracking branch" : "branch";
  let status = 0;
  for (const given of names) {
    const name = (yield* previousBranch(repo, given)) ?? given;
    const ref = (remotes ? REMOTES : HEADS) + name;
    const id = yield* repo.refs.get(ref);
    const problem = !id
      ? `${kind} '${name}' not found.`
      : remotes
        ? undefined
        : yield* reasonToKeep(repo, name, id, force ?? forceDelete);
    if (problem) {
      yield* repo.tell(`error: ${problem}`);
      status = 1;
      continue;
    }
    yield* repo.refs.delete(ref);
    if (!remotes) yield* repo.configFile.renameSection(`branch.${name}`);
    if (!quiet) yield* repo.ctx.write(`Deleted ${kind} ${name} (was ${yield* repo.abbreviate(id!)}).\n`);
  }
  return status;
}

function* reasonToKeep(
  repo: Repository,
  name: string,
  id: string,
  isForced: boolean | undefined,
): Task<string | undefined> {
  const place = yield* checkedOutAt(repo, name);
  if (place) return `Cannot delete branch '${name}' checked out at '${place}'`;
  if (isForced) return undefined;
  const upstream = upstreamOf(repo, name);
  const [head, followed] = [yield* repo.refs.get("HEAD"), upstream && (yield* repo.refs.get(upstream))];
  const isInHead = head !== undefined && (yield* isAncestor(repo, id, head));
  const isMerged = followed ? yield* isAncestor(repo, id, followed) : isInHead;
  if (isMerged && !isInHead)
    yield* repo.warn(
      `deleting branch '${name}' that has been merged to\n         '${upstream}', but not yet merged to HEAD.`,
    );
  if (isInHead && !isMerged)
    yield* repo.warn(
      `not deleting branch '${name}' that is not yet merged to\n         '${upstream}', even though it is merged to HEAD.`,
    );
  return isMerged
    ? undefined
    : `The branch '${name}' is not fully merged.\nIf you are sure you want to delete it, run 'git branch -D ${name}'.`;
}

function* rename(repo: Repository, from: string, to: string, replaces: boolean | undefined): Task<void> {
  const { refs } = repo;
  const isCurrent = (yield* repo.head()).branch === from;
  const id = yield* refs.get(HEADS + from);
  if (!id && !isCurrent) throw fatal(`No branch named '${from}'.`);
  if (from === to) return;
  yield* checkNewBranch(repo, to, replaces, HEADS + from);
  yield* refuseIfCheckedOut(repo, to);
  const reason = `Branch: renamed ${HEADS}${from} to ${HEADS}${to}`;
  if (id) yield* refs.rename(HEADS + from, HEADS + to, reason);
  if (isCurrent && id) yield* refs.log("HEAD", id, NO_ID, reason);
  if (isCurrent) yield* refs.point("HEAD", HEADS + to, reason);
  yield* repo.configFile.renameSection(`branch.${from}`, `branch.${to}`);
}

function* changeUpstream(
  repo: Repository,
  name: string | undefined,
  { setUpstreamTo: wanted, quiet }: Options,
): Task<void> {
  if (name === undefined)
    throw fatal(
      `could not ${wanted ? `set upstream of HEAD to ${wanted}` : "unset upstream of HEAD"} when it does not point to any branch.`,
    );
  if (!wanted) {
    if (!repo.config.get(`branch.${name}.merge`)) throw fatal(`Branch '${name}' has no upstream information`);
    for (const key of ["remote", "merge"]) yield* repo.configFile.unset(`branch.${name}.${key}`);
    return;
  }
  if (!(yield* repo.refs.get(HEADS + name))) throw fatal(`branch '${name}' does not exist`);
  const ref = yield* expandRef(repo, wanted);
  if (!ref)
    throw new Refusal(
      `fatal: the requested upstream branch '${wanted}' does not exist\n${hint(`${MISSING_UPSTREAM}\nDisable this message with "git config advice.setUpstreamFailure false"`)}`,
      128,
    );
  const news = yield* setUpstream(repo, name, ref);
  if (news && !quiet) yield* repo.ctx.write(news);
  if (!news) throw fatal(`cannot set up tracking information; starting point '${wanted}' is not a branch`);
}
