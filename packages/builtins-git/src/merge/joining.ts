// Joins another line of history to HEAD's, for merge and pull.
import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { summarize } from "../diff/report.ts";
import { fatal, Refusal } from "../errors.ts";
import { mergeBases } from "../history/ancestry.ts";
import { signature } from "../history/identity.ts";
import { Pretty } from "../history/pretty.ts";
import { writeCommit } from "../history/recording.ts";
import { listCommits } from "../history/walk.ts";
import { NO_VERIFY, refuseSigning, skipHooks } from "../programs.ts";
import type { Repository } from "../repository.ts";
import { diffTrees } from "../store/trees.ts";
import { QUIET } from "../subcommand.ts";
import { tidyMessage, withNewline } from "../text.ts";
import { stagedChanges } from "../work/changes.ts";
import { switchTrees, WouldOverwrite } from "../work/checkout.ts";
import { checkOutMerge, mergeCommits, STRATEGY_OPTION } from "./commits.ts";
import { conflictNote } from "./state.ts";

export const JOIN_OPTIONS = {
  ff: { help: "only move the branch if that is enough, as is usual" },
  noFf: { help: "always make a merge commit" },
  ffOnly: { help: "refuse to make one" },
  squash: { help: "stage the changes, and record no merge" },
  noCommit: { help: "stop before committing" },
  noEdit: { help: "keep the message that is prepared, as is always so" },
  noStat: { short: "n", help: "do not list the changes" },
  allowUnrelatedHistories: { help: "merge even with no common ancestor" },
  ...STRATEGY_OPTION,
  noVerify: NO_VERIFY,
  quiet: QUIET,
} as const;

export type JoinOptions = OptionValues<typeof JOIN_OPTIONS>;

export interface Joining {
  readonly id: string;
  /** For conflict markers. */
  readonly name: string;
  readonly message: string;
  readonly hasOwnMessage?: boolean;
  /** For the reflog. */
  readonly action: string;
}

const STRATEGY_FAILED = "Merge with strategy ort failed.\n";
const NOT_UPDATING = "Squash commit -- not updating HEAD\n";

/** `source` is such as "branch 'topic'". */
export function* mergeTitle(repo: Repository, source: string): Task<string> {
  const { branch = "HEAD" } = yield* repo.head();
  return `Merge ${source}${branch === "master" || branch === "main" ? "" : ` into ${branch}`}\n`;
}

export function* join(repo: Repository, theirs: Joining, options: JoinOptions): Task<number> {
  const { ctx } = repo;
  const { squash, quiet } = options;
  const head = yield* repo.head();
  const policy = options.ffOnly ? "only" : options.noFf ? "false" : options.ff ? "true" : repo.config.get("merge.ff");
  if (squash && options.noFf) throw fatal("options '--squash' and '--no-ff.' cannot be used together");
  if (!head.id) {
    yield* advance(repo, head.tree, theirs.id);
    yield* repo.refs.set("HEAD", theirs.id, "initial pull");
    return 0;
  }
  const bases = yield* mergeBases(repo, head.id, theirs.id);
  yield* repo.writeState("ORIG_HEAD", `${head.id}\n`);
  if (bases.length === 0 && !options.allowUnrelatedHistories) throw fatal("refusing to merge unrelated histories");
  if (bases[0] === theirs.id) {
    if (!quiet) yield* ctx.write(`Already up to date.${squash ? " (nothing to squash)" : ""}\n`);
    return 0;
  }
  if (bases[0] === head.id && policy !== "false") {
    if (!quiet) yield* ctx.write(`Updating ${yield* repo.abbreviate(head.id)}..${yield* repo.abbreviate(theirs.id)}\n`);
    yield* advance(repo, head.tree, theirs.id);
    const news = `Fast-forward${theirs.hasOwnMessage ? " (no commit created; -m option ignored)" : ""}`;
    if (!quiet) yield* ctx.write(`${news}\n`);
    yield* squash
      ? prepareSquash(repo, head.id, theirs.id)
      : repo.refs.set("HEAD", theirs.id, `${theirs.action}: ${news}`, head.id);
    return yield* listChanges(repo, head.tree, yield* repo.treeOf(theirs.id), options);
  }
  if (policy === "only") throw fatal("Not possible to fast-forward, aborting.");
  return yield* mergeAndCommit(repo, head.id, bases, theirs, options);
}

function* advance(repo: Repository, from: string, commit: string): Task<void> {
  yield* switchTrees(repo, from, yield* repo.treeOf(commit), "merge");
  yield* (yield* repo.index()).save();
}

function* mergeAndCommit(
  repo: Repository,
  head: string,
  bases: readonly string[],
  theirs: Joining,
  options: JoinOptions,
): Task<number> {
  const { ctx } = repo;
  const { squash, noCommit } = options;
  const from = yield* repo.treeOf(head);
  const committer = signature(repo, "committer");
  if (!squash && !noCommit) refuseSigning(repo, "commit");
  const staged = (yield* stagedChanges(repo, from)).map(({ path }) => path);
  if (staged.length > 0)
    throw new Refusal(
      `error: Your local changes to the following files would be overwritten by merge:\n  ${staged.join(" ")}\n${STRATEGY_FAILED}`,
      2,
    );
  const merged = yield* mergeCommits(repo, bases, theirs.id, theirs.name, options.strategyOption);
  let conflicts: string[];
  try {
    conflicts = yield* checkOutMerge(repo, from, merged);
  } catch (thrown) {
    throw thrown instanceof WouldOverwrite ? new Refusal(thrown.text + STRATEGY_FAILED, 2) : thrown;
  }
  if (conflicts.length === 0 && !squash && !noCommit) {
    const news = "Merge made by the 'ort' strategy.";
    if (!options.noVerify) yield* skipHooks(repo, "pre-merge-commit", "commit-msg");
    const { id } = yield* writeCommit(repo, {
      tree: merged.tree,
      parents: [head, theirs.id],
      committer,
      message: tidyMessage(theirs.message),
    });
    yield* repo.refs.set("HEAD", id, `${theirs.action}: ${news}`, head);
    if (!options.quiet) yield* ctx.write(`${news}\n`);
    return yield* listChanges(repo, from, merged.tree, options);
  }
  if (conflicts.length === 0) yield* repo.tell("Automatic merge went well; stopped before committing as requested");
  yield* squash ? prepareSquash(repo, head, theirs.id) : repo.writeState("MERGE_HEAD", `${theirs.id}\n`);
  if (!squash) yield* repo.writeState("MERGE_MODE", options.noFf ? "no-ff" : "");
  const message = (squash ? "" : withNewline(theirs.message)) + (conflicts.length > 0 ? conflictNote(conflicts) : "");
  if (message) yield* repo.writeState("MERGE_MSG", message);
  if (conflicts.length > 0) yield* ctx.write("Automatic merge failed; fix conflicts and then commit the result.\n");
  return conflicts.length > 0 ? 1 : 0;
}

function* prepareSquash(repo: Repository, head: string, theirs: string): Task<void> {
  const pretty = new Pretty(repo, { format: "medium" });
  let text = "Squashed commit of the following:\n";
  for (const commit of yield* listCommits(repo, { include: [theirs], exclude: [head] }))
    text += `\n${yield* pretty.format(commit)}`;
  yield* repo.writeState("SQUASH_MSG", text);
  yield* repo.ctx.write(NOT_UPDATING);
}

function* listChanges(repo: Repository, from: string, to: string, { quiet, noStat }: JoinOptions): Task<number> {
  if (!quiet && !noStat) yield* summarize(repo, yield* diffTrees(repo, from, to), "stat");
  return 0;
}
