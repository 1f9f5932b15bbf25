// Moves HEAD to another branch or commit, for checkout and switch.
import type { Task } from "@sandshell/bashkit-base";
import { DiffReport } from "../diff/report.ts";
import { error, fatal } from "../errors.ts";
import { checkedOutAt, checkNewBranch, createBranch, guessRemoteBranch, type Tracking } from "../history/branches.ts";
import { oneLine } from "../history/pretty.ts";
import { previousBranch, resolveAs } from "../history/revisions.ts";
import { describeStanding, standingOf } from "../history/upstream.ts";
import { listCommits } from "../history/walk.ts";
import { endOperation, listUnmerged } from "../merge/state.ts";
import type { Head, Repository } from "../repository.ts";
import { EMPTY_TREE } from "../store/objects.ts";
import { HEADS, shortName } from "../store/refs.ts";
import { counted } from "../text.ts";
import { uncommittedChanges } from "./changes.ts";
import { resetToTree, switchTrees } from "./checkout.ts";

export interface Destination {
  /** As the user gave it. */
  readonly name: string;
  /** Undefined before the first commit. */
  readonly id: string | undefined;
  /** Set if the name is that of a branch. */
  readonly branch?: string | undefined;
  /** A branch to make here, because only a remote has one of that name. */
  readonly guessed?: string;
}

export interface Switch extends Tracking {
  readonly create?: string | undefined;
  readonly forceCreate?: string | undefined;
  readonly orphan?: string | undefined;
  readonly detach?: boolean | undefined;
  readonly force?: boolean | undefined;
}

const MOST_NAMED = 4;

const DETACHED = `You are in 'detached HEAD' state. You can look around, make experimental
changes and commit them, and you can discard any commits you make in this
state without impacting any branches by switching back to a branch.

If you want to create a new branch to retain commits you create, you may
do so (now or later) by using -c with the switch command. Example:

  git switch -c <new-branch-name>

Or undo this operation with:

  git switch -

Turn off this advice by setting config variable advice.detachedHead to false
`;

export const explainDetaching = (name: string): string => `Note: switching to '${name}'.\n\n${DETACHED}`;

export function* findDestination(repo: Repository, word: string, guesses: boolean): Task<Destination | undefined> {
  const name = (yield* previousBranch(repo, word === "-" ? "@{-1}" : word)) ?? word;
  const tip = yield* repo.refs.get(HEADS + name);
  const id = tip ?? (yield* resolveAs(repo, name, "commit"));
  if (id) return { name, id, branch: tip && name };
  const ref = guesses ? yield* guessRemoteBranch(repo, name) : undefined;
  return ref ? { name: ref, id: yield* repo.refs.get(ref), guessed: name } : undefined;
}

/** With no destination, HEAD's commit stays. `startsEmpty` is for an orphan that keeps no files. */
export function* switchTo(
  repo: Repository,
  given: Destination | undefined,
  options: Switch,
  startsEmpty = false,
): Task<void> {
  const { orphan, detach, force, quiet, forceCreate, track } = options;
  const head = yield* repo.head();
  const to = given ?? { name: "HEAD", id: head.id };
  const created = options.create ?? forceCreate ?? orphan ?? to.guessed ?? (track ? branchToTrack(to) : undefined);
  const existed = created !== undefined && (yield* repo.refs.get(HEADS + created)) !== undefined;
  if (created !== undefined) yield* checkNewBranch(repo, created, forceCreate !== undefined);
  const stays = /^(?:HEAD|@)$/.test(to.name) && !detach && !created;
  const branch = created ?? (detach ? undefined : stays ? head.branch : to.branch);
  const place = branch && branch !== head.branch && (yield* checkedOutAt(repo, branch));
  if (place) throw fatal(`'${branch}' is already checked out at '${place}'`);
  if (!to.id && !created) throw fatal("You are on a branch yet to be born");

  if (given || force || startsEmpty || !created)
    yield* moveFiles(repo, head, startsEmpty ? EMPTY_TREE : yield* repo.treeOf(to.id), options);
  if (!quiet && head.id && !head.branch && head.id !== to.id) yield* reportLeaving(repo, head.id, to.id);
  const news = created && !orphan && to.id ? yield* createBranch(repo, created, to.name, options) : "";
  if (!stays)
    yield* repo.refs.point(
      "HEAD",
      branch ? HEADS + branch : to.id!,
      `checkout: moving from ${head.branch ?? head.id} to ${branch ?? to.name}`,
    );
  yield* endOperation(repo);
  if (quiet) return;
  if (!branch && !stays) {
    if (head.branch && !detach && repo.advises("detachedHead")) yield* repo.tell(explainDetaching(to.name));
    yield* repo.tell(`HEAD is now at ${yield* oneLine(repo, to.id!)}`);
  } else if (!stays) {
    const again = existed ? "Reset branch" : "Already on";
    yield* repo.tell(
      `${branch === head.branch && to.id ? again : `Switched to ${existed ? "and reset " : created ? "a new " : ""}branch`} '${branch}'`,
    );
  }
  const standing = (!created || existed) && (yield* standingOf(repo, branch));
  yield* repo.ctx.write(news + (standing ? describeStanding(repo, standing) : ""));
}

function branchToTrack({ name }: Destination): string {
  const branch = /\/(.+)/.exec(shortName(name).replace(/^remotes\//, ""))?.[1];
  if (!branch) throw fatal("missing branch name; try -b");
  return branch;
}

function* moveFiles(repo: Repository, head: Head, tree: string, { force, quiet }: Switch): Task<void> {
  if (!force && (yield* listUnmerged(repo))) throw error("you need to resolve your current index first");
  yield* force ? resetToTree(repo, tree, true) : switchTrees(repo, head.tree, tree, "checkout");
  yield* (yield* repo.index()).save();
  if (!force && !quiet) yield* new DiffReport(repo, { nameStatus: true }).write(yield* uncommittedChanges(repo, tree));
}

function* reportLeaving(repo: Repository, old: string, next: string | undefined): Task<void> {
  const kept = (yield* repo.refs.list()).map(({ id }) => id);
  const lost = yield* listCommits(repo, { include: [old], exclude: next ? [...kept, next] : kept });
  if (lost.length === 0) return yield* repo.tell(`Previous HEAD position was ${yield* oneLine(repo, old)}`);
  const named = lost.length > MOST_NAMED + 1 ? lost.slice(0, MOST_NAMED) : lost;
  let text = `Warning: you are leaving ${counted(lost.length, "commit")} behind, not connected to\nany of your branches:\n\n`;
  for (const { id } of named) text += `  ${yield* oneLine(repo, id)}\n`;
  yield* repo.tell(named === lost ? text : `${text} ... and ${lost.length - MOST_NAMED} more.\n`);
  if (!repo.advises("detachedHead")) return;
  const advice = `If you want to keep ${lost.length > 1 ? "them" : "it"} by creating a new branch, this may be a good time\nto do so with:`;
  yield* repo.tell(`${advice}\n\n git branch <new-branch-name> ${yield* repo.abbreviate(old)}\n`);
}
