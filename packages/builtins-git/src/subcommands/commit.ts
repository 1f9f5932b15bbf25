import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { fatal, Refusal } from "../errors.ts";
import { parseLooseDate } from "../history/dates.ts";
import { logSignature, signature, withoutCrud } from "../history/identity.ts";
import { announce, commitOnHead, givenMessage, MESSAGE_OPTIONS, signedOff, withTrailer } from "../history/recording.ts";
import { resolveAs } from "../history/revisions.ts";
import { currentOperation, endOperation, type Operation, requireResolved } from "../merge/state.ts";
import { NO_VERIFY, refuseSigning, skipEditor, skipHooks } from "../programs.ts";
import type { Repository } from "../repository.ts";
import { formatLong } from "../status/long.ts";
import { survey } from "../status/survey.ts";
import type { Commit, Signature } from "../store/objects.ts";
import { filesOf, writeTree } from "../store/trees.ts";
import { QUIET, subcommand } from "../subcommand.ts";
import { subjectOf, tidyMessage, withNewline } from "../text.ts";
import { stage, stalePaths } from "../work/changes.ts";
import { Pathspec } from "../work/pathspec.ts";

const OPTIONS = {
  ...MESSAGE_OPTIONS,
  all: { short: "a", help: "first stage every change to a tracked file" },
  only: { short: "o", help: "commit only the paths given, as is usual" },
  amend: { help: "replace the last commit" },
  noEdit: { help: "keep the message that is prepared" },
  cleanup: {
    value: "MODE",
    choices: ["strip", "whitespace", "verbatim"],
    help: "drop comments, only blanks, or nothing",
  },
  verbose: { short: "v", help: "has no effect, with no editor" },
  reuseMessage: { short: "C", value: "COMMIT", help: "take the message and author from a commit" },
  fixup: { value: "COMMIT", help: "word the message as a fix to a commit" },
  author: { value: "AUTHOR", help: "name the author, as in 'Name <address>'" },
  date: { value: "DATE", help: "set the author's date" },
  resetAuthor: { help: "become the author of an amended commit" },
  signoff: { short: "s", help: "add a Signed-off-by line" },
  trailer: { value: "KEY: VALUE", repeats: true, help: "add a line at the end" },
  allowEmpty: { help: "commit even if nothing has changed" },
  allowEmptyMessage: { help: "commit even with no message" },
  dryRun: { help: "only show what would be committed" },
  noVerify: { short: "n", ...NO_VERIFY },
  noGpgSign: { help: "do not sign, whatever commit.gpgSign says" },
  quiet: QUIET,
} as const;

type Options = OptionValues<typeof OPTIONS>;

const EMPTY_AMEND = `You asked to amend the most recent commit, but doing so would make
it empty. You can repeat your command with --allow-empty, or you can
remove the commit entirely with "git reset HEAD^".
`;

const EMPTY_PICK = `The previous cherry-pick is now empty, possibly due to conflict resolution.
If you wish to commit it anyway, use:

    git commit --allow-empty

Otherwise, please use 'git cherry-pick --skip'
`;

export const commit = subcommand({
  summary: "record what is staged",
  usage: "[<options>] [--] [<pathspec>...]",
  options: OPTIONS,
  run: (repo, { options, operands }) => commitIndex(repo, options, operands),
});

/** `dropsComments` tidies a prepared message as if it had been through an editor. */
export function* commitIndex(
  repo: Repository,
  options: Options,
  paths: readonly string[] = [],
  dropsComments = false,
): Task<number> {
  const { amend, all, allowEmpty, dryRun } = options;
  const head = yield* repo.head();
  const current = yield* currentOperation(repo);
  const joining = current?.kind !== "revert" && current?.ids[0] ? current : undefined;
  if (amend && !head.id) throw fatal("You have nothing to amend.");
  if (amend && joining) throw fatal(`You are in the middle of a ${joining.kind} -- cannot amend.`);
  if (all && paths.length > 0) throw fatal(`paths '${paths[0]} ...' with -a does not make sense`);
  if (joining && paths.length > 0) throw fatal(`cannot do a partial commit during a ${joining.kind}.`);
  const index = yield* repo.indexToChange();
  if (all) yield* stage(repo, yield* stalePaths(repo));
  for (const path of index.conflicts.keys()) yield* repo.ctx.write(`U\t${path}\n`);
  yield* requireResolved(repo, "Committing");
  const tree =
    paths.length > 0 || options.only
      ? yield* partialTree(repo, head.tree, paths)
      : yield* writeTree(repo, index.committable());

  const replaced = amend && (yield* repo.objects.commit(head.id!));
  const parents = replaced?.parents ?? [
    ...(head.id ? [head.id] : []),
    ...(joining?.kind === "merge" ? joining.ids : []),
  ];
  const model = options.reuseMessage ? yield* lookUpCommit(repo, options.reuseMessage) : replaced;
  const original = joining?.kind === "cherry-pick" ? yield* repo.objects.commit(joining.ids[0]!) : model;
  const author = authorOf(repo, options, original);
  const isEmpty = parents.length < 2 && tree === (yield* repo.treeOf(parents[0]));
  if (dryRun || (isEmpty && !allowEmpty)) return yield* showInstead(repo, isEmpty, amend ? "amend" : joining?.kind);
  if (!options.noGpgSign) refuseSigning(repo, "commit");
  const message = yield* composeMessage(repo, options, model, dropsComments);
  if (!options.noVerify) yield* skipHooks(repo, "pre-commit", "prepare-commit-msg", "commit-msg", "post-commit");

  const kind = amend ? "amend" : head.id ? joining?.kind : "initial";
  const made = yield* commitOnHead(
    repo,
    { tree, parents, author, message },
    kind ? `commit (${kind})` : "commit",
    head.id,
  );
  if (all || paths.length > 0) yield* index.save();
  yield* endOperation(repo);
  const showsDate = options.date !== undefined || (original !== undefined && !options.resetAuthor);
  if (!options.quiet) yield* announce(repo, made, { showsDate, isFirst: !head.id });
  return 0;
}

/** The last commit's files, but for some that are taken as they are now. */
function* partialTree(repo: Repository, base: string, words: readonly string[]): Task<string> {
  if (words.length === 0) return base;
  const index = yield* repo.index();
  const files = yield* filesOf(repo, base);
  const pathspec = new Pathspec(repo, words);
  const paths = new Set([...(yield* index.paths(pathspec)), ...(yield* pathspec.filter([...files.keys()]))]);
  pathspec.requireMatches();
  yield* stage(repo, paths);
  for (const path of paths) {
    const entry = index.entries.get(path);
    if (entry) files.set(path, entry);
    else files.delete(path);
  }
  return yield* writeTree(repo, files.values());
}

function* showInstead(
  repo: Repository,
  isEmpty: boolean,
  occasion: Operation["kind"] | "amend" | undefined,
): Task<number> {
  if (isEmpty && occasion) yield* repo.ctx.writeError(occasion === "amend" ? EMPTY_AMEND : EMPTY_PICK);
  const found = yield* survey(repo);
  if (isEmpty && occasion === "amend") yield* repo.ctx.write(`On branch ${found.head.branch}\nNo changes\n`);
  else yield* repo.ctx.write(yield* formatLong(repo, found, true));
  return isEmpty ? 1 : 0;
}

function* lookUpCommit(repo: Repository, name: string): Task<Commit> {
  const id = yield* resolveAs(repo, name, "commit");
  if (!id) throw fatal(`could not lookup commit ${name}`);
  return yield* repo.objects.commit(id);
}

function authorOf(repo: Repository, { author, date, resetAuthor }: Options, original: Commit | undefined): Signature {
  const usual = original && !resetAuthor ? original.author : signature(repo, author ? "committer" : "author");
  const [, name, email] = /^([^<>]+)<([^<>]*)>/.exec(author ?? "") ?? [];
  if (author && !name) throw fatal(`--author '${author}' is not 'Name <email>' and matches no existing author`);
  const { seconds, zone } = date
    ? parseLooseDate(repo.ctx, date)
    : author && !original
      ? logSignature(repo, "author")
      : usual;
  return {
    name: name ? withoutCrud(name) : usual.name,
    email: name ? withoutCrud(email!) : usual.email,
    seconds,
    zone,
  };
}

function* composeMessage(
  repo: Repository,
  options: Options,
  model: Commit | undefined,
  dropsComments: boolean,
): Task<string> {
  let given = yield* givenMessage(repo, options);
  if (options.fixup) given = `fixup! ${subjectOf(yield* lookUpCommit(repo, options.fixup))}\n\n${given ?? ""}`;
  const isEdited = given === undefined && !options.noEdit && !options.reuseMessage;
  if (isEdited) skipEditor(repo);
  const squashed = (yield* repo.readState("SQUASH_MSG")) ?? "";
  const text = given ?? model?.message ?? squashed + ((yield* repo.readState("MERGE_MSG")) ?? "");
  const { cleanup = isEdited || dropsComments ? "strip" : "whitespace" } = options;
  let message =
    cleanup === "verbatim" ? (options.message ? withNewline(text) : text) : tidyMessage(text, cleanup === "strip");
  if (message === "" && !options.allowEmptyMessage)
    throw new Refusal("Aborting commit due to empty commit message.\n", 1);
  if (options.signoff) message = signedOff(repo, message);
  for (const trailer of options.trailer ?? []) message = withTrailer(message, trailer.replace(/ ?[:=] */, ": "));
  return message;
}
