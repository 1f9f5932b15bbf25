// cherry-pick and revert. The steps that are left are kept in .git/sequencer, as the real git keeps them.
import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { readSettings } from "../config/config.ts";
import { ConfigFile } from "../config/config-file.ts";
import { error, fatal, hint, Refusal } from "../errors.ts";
import { signature } from "../history/identity.ts";
import { idsOf, parseRevision, type Revision } from "../history/operands.ts";
import { oneLine } from "../history/pretty.ts";
import { announce, commitOnHead, signedOff, withTrailer } from "../history/recording.ts";
import { peelTo, resolveAs } from "../history/revisions.ts";
import { listCommits } from "../history/walk.ts";
import { STRATEGY_OPTION } from "../merge/commits.ts";
import { firstLineOf, parentOf, replay } from "../merge/replay.ts";
import {
  conflictNote,
  currentOperation,
  endOperation,
  endSequence,
  HEAD_FILES,
  type Replay,
  requireResolved,
  TODO,
} from "../merge/state.ts";
import { refuseSigning } from "../programs.ts";
import type { Repository } from "../repository.ts";
import type { Commit } from "../store/objects.ts";
import { type GitArguments, type Subcommand, subcommand } from "../subcommand.ts";
import { asLines, linesOf, withNewline } from "../text.ts";
import { stagedChanges } from "../work/changes.ts";
import { commitIndex } from "./commit.ts";
import { resetHead } from "./reset.ts";

const OPTIONS = {
  noCommit: { short: "n", help: "only stage the changes" },
  mainline: { short: "m", value: "N", help: "of a merge, take the change against its Nth parent" },
  recordOrigin: { short: "x", long: false, help: "name the original commit in the message" },
  signoff: { short: "s", help: "add a Signed-off-by line" },
  allowEmpty: { help: "keep commits that were empty" },
  noEdit: { help: "keep the message that is prepared, as is always so" },
  ...STRATEGY_OPTION,
  continue: { help: "go on, once the conflicts are settled" },
  skip: { help: "go on without this commit" },
  abort: { help: "go back to the start" },
  quit: { help: "stop, and leave things as they are" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

const [START, SAFETY, SAVED] = ["sequencer/head", "sequencer/abort-safety", "sequencer/opts"];
/** The options that last through a sequence, by their names in its file. */
const LASTING = {
  "no-commit": "noCommit",
  mainline: "mainline",
  "record-origin": "recordOrigin",
  signoff: "signoff",
  "allow-empty": "allowEmpty",
  "strategy-option": "strategyOption",
} as const;

const define = (kind: Replay, summary: string): Subcommand =>
  subcommand({
    name: kind,
    summary,
    usage: "[<options>] <commit>... | --continue | --skip | --abort | --quit",
    options: OPTIONS,
    run: (repo, args) => run(repo, kind, args),
  });

export const cherryPick = define("cherry-pick", "make the changes of other commits again");
export const revert = define("revert", "undo commits, with new ones");

function* run(
  repo: Repository,
  kind: Replay,
  { options, operands, misuse }: GitArguments<typeof OPTIONS>,
): Task<number> {
  const isControl = options.continue || options.skip || options.abort || options.quit;
  if (isControl ? operands.length > 0 : operands.length === 0) throw misuse();
  const ids = isControl ? [] : yield* chooseCommits(repo, kind, operands);
  try {
    return yield* isControl ? control(repo, kind, options) : start(repo, kind, ids, options);
  } catch (thrown) {
    throw thrown instanceof Refusal && thrown.status !== 128
      ? new Refusal(`${thrown.text}fatal: ${kind} failed\n`, 128)
      : thrown;
  }
}

function* chooseCommits(repo: Repository, kind: Replay, words: readonly string[]): Task<string[]> {
  const revisions: Revision[] = [];
  for (const word of words) {
    const found = yield* parseRevision(repo, word === "-" ? "@{-1}" : word);
    if (!found) throw fatal(`bad revision '${word}'`);
    for (const revision of found) {
      const id = yield* peelTo(repo, revision.id, "commit");
      if (!id) throw fatal(`bad object ${word}`);
      revisions.push({ ...revision, id });
    }
  }
  const range = idsOf(revisions);
  if (range.exclude.length === 0) return [...new Set(range.include)];
  const ids = (yield* listCommits(repo, range)).map(({ id }) => id);
  return kind === "revert" ? ids : ids.reverse();
}

function* start(repo: Repository, kind: Replay, ids: readonly string[], options: Options): Task<number> {
  if (ids.length === 0) throw error("empty commit set passed");
  if (!options.noCommit) refuseSigning(repo, "commit");
  if (ids.length === 1) return yield* step(repo, kind, ids[0]!, options);
  if (yield* repo.readState(TODO))
    throw error(`${kind} is already in progress\nhint: try "git ${kind} (--continue | --skip | --abort | --quit)"`);
  yield* repo.writeState(START, `${(yield* repo.head()).id}\n`);
  for (const [key, name] of Object.entries(LASTING))
    if (options[name]) yield* new ConfigFile(repo.ctx, repo.path(SAVED)).set(`options.${key}`, `${options[name]}`);
  const todo: string[] = [];
  for (const id of ids) todo.push(`${kind === "revert" ? kind : "pick"} ${yield* oneLine(repo, id)}`);
  return yield* runSequence(repo, kind, todo, options);
}

function* runSequence(repo: Repository, kind: Replay, todo: readonly string[], options: Options): Task<number> {
  for (const [at, line] of todo.entries()) {
    yield* repo.writeState(TODO, asLines(todo.slice(at)));
    yield* repo.writeState(SAFETY, `${(yield* repo.head()).id}\n`);
    const id = yield* resolveAs(repo, line.split(" ")[1] ?? "", "commit");
    if (!id) throw error(`invalid line ${at + 1}: ${line}`);
    if (yield* step(repo, kind, id, options)) return 1;
  }
  yield* endSequence(repo);
  return 0;
}

function* control(repo: Repository, kind: Replay, options: Options): Task<number> {
  const operation = yield* currentOperation(repo);
  const todo = linesOf((yield* repo.readState(TODO)) ?? "");
  const head = (yield* repo.head()).id;
  if (options.quit) {
    yield* endOperation(repo);
    yield* endSequence(repo);
    return 0;
  }
  if (!operation || operation.kind === "merge")
    throw error(`no ${options.skip ? kind : "cherry-pick or revert"} in progress`);
  if (options.abort) {
    const origin = todo.length > 0 ? (yield* repo.readState(START))?.slice(0, 40) : head;
    if (todo.length > 0 && (yield* repo.readState(SAFETY))?.slice(0, 40) !== head)
      yield* repo.warn("You seem to have moved HEAD. Not rewinding, check your HEAD!");
    else yield* resetHead(repo, "merge", origin, origin ?? "HEAD");
    yield* endSequence(repo);
    return 0;
  }
  const saved = yield* readSettings(repo.ctx, repo.path(SAVED), "local");
  const lasting = Object.entries(LASTING).map(([key, name]) => [
    name,
    saved.find((it) => it.key === `options.${key}`)?.value,
  ]);
  if (options.skip) yield* resetHead(repo, "merge", head, head ?? "HEAD");
  else if (operation.ids.length > 0 && (yield* commitIndex(repo, { noEdit: true }, [], true))) return 1;
  return yield* runSequence(repo, operation.kind, todo.slice(1), Object.fromEntries(lasting));
}

function* step(repo: Repository, kind: Replay, id: string, options: Options): Task<number> {
  const { noCommit, mainline, strategyOption: favors } = options;
  const commit = yield* repo.objects.commit(id);
  const head = yield* repo.head();
  const undoes = kind === "revert";
  yield* requireResolved(repo, undoes ? "Reverting" : "Cherry-picking", new Refusal("", 1));
  if (!noCommit && (yield* stagedChanges(repo, head.tree)).length > 0)
    throw error(
      `your local changes would be overwritten by ${kind}.\nhint: commit your changes or stash them to proceed.`,
    );
  const committer = noCommit ? undefined : signature(repo, "committer");
  const { tree, conflicts } = yield* replay(repo, commit, { undoes, mainline, favors });
  const message = messageFor(repo, commit, undoes, options);
  const mayBeEmpty = options.allowEmpty && commit.tree === (yield* repo.treeOf(commit.parents[0]));
  if (conflicts.length === 0 && !noCommit && (tree !== head.tree || mayBeEmpty)) {
    const draft = {
      tree,
      parents: head.id ? [head.id] : [],
      message,
      committer,
      author: undoes ? undefined : commit.author,
    };
    yield* announce(repo, yield* commitOnHead(repo, draft, kind), { showsDate: true });
    return 0;
  }
  yield* repo.writeState("MERGE_MSG", message + (conflicts.length > 0 ? conflictNote(conflicts) : ""));
  if (undoes ? noCommit || conflicts.length > 0 : !noCommit) yield* repo.writeState(HEAD_FILES[kind], `${id}\n`);
  if (conflicts.length === 0) return noCommit ? 0 : yield* commitIndex(repo, { noEdit: true });
  const advice = noCommit
    ? "after resolving the conflicts, mark the corrected paths\nwith 'git add <paths>' or 'git rm <paths>'"
    : `After resolving the conflicts, mark them with\n"git add/rm <pathspec>", then run\n"git ${kind} --continue".\nYou can instead skip this commit with "git ${kind} --skip".\nTo abort and get back to the state before "git ${kind}",\nrun "git ${kind} --abort".`;
  yield* repo.ctx.writeError(
    `error: could not ${undoes ? kind : "apply"} ${yield* repo.abbreviate(id)}... ${firstLineOf(commit)}\n${hint(advice)}`,
  );
  return 1;
}

function messageFor(
  repo: Repository,
  commit: Commit,
  undoes: boolean,
  { mainline, recordOrigin, signoff }: Options,
): string {
  const reversal = commit.parents.length > 1 ? `, reversing\nchanges made to ${parentOf(commit, mainline)}` : "";
  let message = undoes
    ? `Revert "${firstLineOf(commit)}"\n\nThis reverts commit ${commit.id}${reversal}.\n`
    : withNewline(commit.message);
  if (recordOrigin && !undoes) message = withTrailer(message, `(cherry picked from commit ${commit.id})`);
  return signoff ? signedOff(repo, message) : message;
}
