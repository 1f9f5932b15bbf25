import type { Task } from "@sandshell/bashkit-base";
import { DIFF_OPTIONS, DiffReport } from "../diff/report.ts";
import { error, fatal, Refusal, unsupported } from "../errors.ts";
import { PRINT_OPTIONS } from "../history/log-printer.ts";
import { resolveAs } from "../history/revisions.ts";
import { SELECT_OPTIONS } from "../history/selection.ts";
import type { Repository } from "../repository.ts";
import { applyStash } from "../stash/applying.ts";
import { SAVE_OPTIONS, STASH, saveStash } from "../stash/saving.ts";
import { formatLong } from "../status/long.ts";
import { survey } from "../status/survey.ts";
import { type Commit, EMPTY_TREE, NO_ID } from "../store/objects.ts";
import { byPath, diffTrees } from "../store/trees.ts";
import { QUIET, type Subcommand, subcommand } from "../subcommand.ts";
import { switchTo } from "../work/switching.ts";
import { printReflog } from "./log.ts";

interface Entry {
  readonly name: string;
  readonly commit: Commit;
  /** Undefined if it was named by its id. */
  readonly position: number | undefined;
}

const ONE = "[<options>] [<stash>]";
const APPLY_OPTIONS = { index: { help: "stage again what was staged" }, quiet: QUIET } as const;

const ACTIONS: Readonly<Record<string, Subcommand>> = {
  push: subcommand({
    summary: "put local changes aside",
    usage: "[<options>] [--] [<pathspec>...]",
    options: SAVE_OPTIONS,
    run: (repo, { options, operands }) => saveStash(repo, options, operands),
  }),
  save: subcommand({
    summary: "the same, with a message for operands",
    usage: "[<options>] [<message>]",
    options: SAVE_OPTIONS,
    run: (repo, { options, operands }) => saveStash(repo, { message: operands.join(" "), ...options }, []),
  }),
  list: subcommand({
    summary: "list the stashes",
    usage: "[<options>]",
    options: { maxCount: SELECT_OPTIONS.maxCount, ...PRINT_OPTIONS },
    numeric: "maxCount",
    run: (repo, { options }) =>
      printReflog(repo, STASH, STASH, options.oneline ? options : { pretty: "%gd: %gs", ...options }),
  }),
  show: subcommand({
    summary: "show a stash's changes",
    usage: ONE,
    options: { ...DIFF_OPTIONS, includeUntracked: SAVE_OPTIONS.includeUntracked },
    *run(repo, { options, operands }) {
      const { tree, parents } = (yield* findEntry(repo, operands)).commit;
      const report = new DiffReport(repo, options, { stat: true });
      const untracked = options.includeUntracked
        ? yield* diffTrees(repo, EMPTY_TREE, yield* repo.treeOf(parents[2]))
        : [];
      yield* report.write(
        yield* report.select(
          [...(yield* diffTrees(repo, yield* repo.treeOf(parents[0]), tree)), ...untracked].sort(byPath),
        ),
      );
    },
  }),
  apply: subcommand({
    summary: "bring one back",
    usage: ONE,
    options: APPLY_OPTIONS,
    *run(repo, { options, operands }) {
      return (yield* apply(repo, yield* findEntry(repo, operands), options)) ? 0 : 1;
    },
  }),
  pop: subcommand({
    summary: "bring one back, and drop it",
    usage: ONE,
    options: APPLY_OPTIONS,
    *run(repo, { options, operands }) {
      const entry = yield* findListed(repo, operands);
      if (yield* apply(repo, entry, options)) return yield* drop(repo, entry, options.quiet);
      yield* repo.ctx.write("The stash entry is kept in case you need it again.\n");
      return 1;
    },
  }),
  branch: subcommand({
    summary: "pop one on a new branch, where it was made",
    usage: "<branch> [<stash>]",
    options: {},
    *run(repo, { operands: [create, ...rest] }) {
      if (!create) throw new Refusal("No branch name specified\n", 1);
      const entry = yield* findEntry(repo, rest);
      const id = entry.commit.parents[0]!;
      yield* switchTo(repo, { name: id, id }, { create });
      if (!(yield* apply(repo, entry, { index: true }))) return 1;
      return entry.position === undefined ? 0 : yield* drop(repo, entry, false);
    },
  }),
  drop: subcommand({
    summary: "forget one",
    usage: ONE,
    options: { quiet: QUIET },
    *run(repo, { options, operands }) {
      yield* drop(repo, yield* findListed(repo, operands), options.quiet);
    },
  }),
  clear: subcommand({
    summary: "forget them all",
    usage: "",
    options: {},
    *run(repo, { operands }) {
      if (operands.length > 0) throw error("git stash clear with arguments is unimplemented");
      yield* repo.refs.delete(STASH);
    },
  }),
};

export const stash: Subcommand = {
  summary: `put local changes aside: ${Object.keys(ACTIONS).join(", ")}`,
  main(git, name, words) {
    const [action = "", ...rest] = (words[0] ?? "-").startsWith("-") ? ["push", ...words] : words;
    if (action === "create" || action === "store") throw unsupported(`git stash ${action}`);
    if (!Object.hasOwn(ACTIONS, action))
      throw fatal(`subcommand wasn't specified; 'push' can't be assumed due to unexpected token '${action}'`);
    return ACTIONS[action]!.main(git, `${name} ${action}`, rest);
  },
};

function* findEntry(repo: Repository, words: readonly string[]): Task<Entry> {
  const [word = "0", extra] = words;
  if (extra) throw new Refusal(`Too many revisions specified: '${words.join("' '")}'\n`, 1);
  if (words.length === 0 && !(yield* repo.refs.get(STASH))) throw new Refusal("No stash entries found.\n", 1);
  const name = /^\d+$/.test(word) ? `${STASH}@{${word}}` : word;
  const id = yield* resolveAs(repo, name, "commit");
  if (!id) throw error(`${name} is not a valid reference`);
  const commit = yield* repo.objects.commit(id);
  if (commit.parents.length < 2) throw fatal(`'${name}' is not a stash-like commit`);
  const position = /^(?:refs\/)?stash@\{(\d+)\}$/.exec(name)?.[1];
  return { name, commit, position: position === undefined ? undefined : Number(position) };
}

function* findListed(repo: Repository, words: readonly string[]): Task<Entry> {
  const entry = yield* findEntry(repo, words);
  if (entry.position === undefined) throw error(`'${entry.name}' is not a stash reference`);
  return entry;
}

function* apply(repo: Repository, { commit }: Entry, { index = false, quiet = false }): Task<boolean> {
  const isApplied = yield* applyStash(repo, commit, index, quiet);
  if (!quiet) yield* repo.ctx.write(yield* formatLong(repo, yield* survey(repo)));
  return isApplied;
}

function* drop({ refs, ctx }: Repository, { name, commit, position }: Entry, isQuiet: boolean | undefined): Task<void> {
  const kept = (yield* refs.readLog(STASH)).toSpliced(-1 - position!, 1);
  if (kept.length === 0) yield* refs.delete(STASH);
  else {
    yield* refs.point(STASH, kept.at(-1)!.after);
    yield* refs.writeLog(
      STASH,
      kept.map((entry, at) => ({ ...entry, before: kept[at - 1]?.after ?? NO_ID })),
    );
  }
  if (!isQuiet) yield* ctx.write(`Dropped ${name} (${commit.id})\n`);
}
