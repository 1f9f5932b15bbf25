import { sortMetered, type Task } from "@sandshell/bashkit-base";
import { writeCombined } from "../diff/combined.ts";
import { comparing } from "../diff/comparison.ts";
import { diffPaths } from "../diff/no-index.ts";
import { DIFF_OPTIONS, DiffReport } from "../diff/report.ts";
import { checkEdits } from "../diff/white-space.ts";
import { findRepository, withoutRepository } from "../discovery.ts";
import { fatal, Refusal, unsupported } from "../errors.ts";
import { mergeBases } from "../history/ancestry.ts";
import { type Revision, sortOperands } from "../history/operands.ts";
import { peelTo, splitAtColon } from "../history/revisions.ts";
import type { Repository } from "../repository.ts";
import { isSame, Mode } from "../store/objects.ts";
import { byPath, diffTrees, type FileChange } from "../store/trees.ts";
import { type GitArguments, standalone, USAGE_STATUS } from "../subcommand.ts";
import { stagedChanges, uncommittedChanges, unstagedChanges } from "../work/changes.ts";
import { Pathspec } from "../work/pathspec.ts";

const OPTIONS = {
  cached: { long: ["cached", "staged"], help: "compare the index, not the files" },
  mergeBase: { help: "start from where the commits parted" },
  noIndex: { help: "compare any two files or folders, and exit with 1 if they differ" },
  relative: { help: "keep to the working folder, and start paths there" },
  exitCode: { help: "exit with 1 if there are changes" },
  quiet: { help: "the same, and print nothing" },
  check: { help: "point out conflict markers and bad white space" },
  ...DIFF_OPTIONS,
} as const;

type Arguments = GitArguments<typeof OPTIONS>;

export const diff = standalone({
  summary: "show changes between commits, the index and the files",
  usage: "[<options>] [--cached] [<commit> [<commit>]] [[--] <path>...] | --no-index <path> <path>",
  options: OPTIONS,
  *run(git, args) {
    const { options, operands } = args;
    const found = options.noIndex ? undefined : yield* findRepository(git);
    if (!found && operands.length !== 2)
      throw options.noIndex
        ? args.misuse()
        : new Refusal(
            `warning: Not a git repository. Use --no-index to compare two paths outside a working tree\n${args.misuse().text}`,
            USAGE_STATUS,
          );
    const repo = found ?? (yield* withoutRepository(git));
    const report = new DiffReport(repo, options, { patch: true });
    const { changes: all, hasConflicts = false } = found
      ? yield* gather(repo, args, report)
      : { changes: yield* diffPaths(repo, operands[0]!, operands[1]!) };
    const changes = yield* report.select(options.relative ? below(repo.prefix, all) : all);
    const isFaulty = options.check && (yield* checkAll(repo, changes, report));
    if (!options.quiet && !options.check) yield* report.write(changes);
    const tellsDifference = options.quiet || options.exitCode || !found;
    const differs =
      tellsDifference && (hasConflicts || (report.style.keyOf ? yield* report.count(changes) : changes).length > 0);
    return (isFaulty ? 2 : 0) + (differs ? 1 : 0);
  },
});

function* gather(
  repo: Repository,
  args: Arguments,
  report: DiffReport,
): Task<{ changes: FileChange[]; hasConflicts?: boolean }> {
  const { cached, quiet, check, mergeBase } = args.options;
  const { revisions, paths: words } = yield* sortOperands(repo, args);
  const paths = new Pathspec(repo, words);
  const [from, to] = yield* endsOf(repo, revisions, mergeBase);
  if (cached && to) throw args.misuse();
  if (from && to) return { changes: yield* between(repo, from, to, paths) };
  if (cached)
    return { changes: yield* stagedChanges(repo, from ? yield* treeOf(repo, from) : (yield* repo.head()).tree, paths) };
  if (from) return { changes: yield* uncommittedChanges(repo, yield* treeOf(repo, from), paths) };
  const conflicts = yield* paths.filter([...(yield* repo.index()).conflicts.keys()]);
  return {
    changes: yield* unstaged(repo, paths, quiet || check ? undefined : report),
    hasConflicts: conflicts.length > 0,
  };
}

const below = (prefix: string, changes: readonly FileChange[]): FileChange[] =>
  changes
    .filter(({ path }) => path.startsWith(prefix))
    .map((change) => ({ ...change, path: change.path.slice(prefix.length) }));

function* checkAll(repo: Repository, changes: readonly FileChange[], { style }: DiffReport): Task<boolean> {
  let isFaulty = false;
  for (const change of changes)
    if (!change.isUnmerged && (yield* comparing(repo, change, style, (it) => checkEdits(repo, change.path, it))))
      isFaulty = true;
  return isFaulty;
}

function* endsOf(
  repo: Repository,
  revisions: readonly Revision[],
  usesBase: boolean | undefined,
): Task<readonly (Revision | undefined)[]> {
  const [first, second, third] = revisions;
  if (second?.isLeft) {
    if (!third) throw fatal(`${second.name}...${first!.name}: no merge base`);
    return [third, first];
  }
  if (third) throw unsupported("a diff of more than two commits");
  if (!first || !usesBase) return second?.excludes ? [second, first] : [first, second];
  const [ours, theirs] = [
    yield* peelTo(repo, first.id, "commit"),
    second ? yield* peelTo(repo, second.id, "commit") : yield* repo.refs.get("HEAD"),
  ];
  const [id] = ours && theirs ? yield* mergeBases(repo, ours, theirs) : [];
  if (!id) throw fatal("no merge base found");
  return [{ name: id, id }, second];
}

function* treeOf(repo: Repository, { name, id }: Revision): Task<string> {
  const tree = yield* peelTo(repo, id, "tree");
  if (!tree)
    throw (yield* repo.objects.has(id))
      ? unsupported(`a diff of the blob ${name} with what is not one`)
      : fatal(`bad object ${name}`);
  return tree;
}

function* between(repo: Repository, from: Revision, to: Revision, paths: Pathspec): Task<FileChange[]> {
  if (!(yield* peelTo(repo, from.id, "blob")) || !(yield* peelTo(repo, to.id, "blob")))
    return yield* diffTrees(repo, yield* treeOf(repo, from), yield* treeOf(repo, to), paths);
  const nameOf = ({ name }: Revision): string => splitAtColon(repo, name).path?.replace(/^[0-3]:/, "") ?? name;
  const [before, after] = [from, to].map(({ id }) => ({ mode: Mode.File, id }));
  return from.id === to.id ? [] : [{ path: nameOf(to), oldPath: nameOf(from), before, after }];
}

/** In a patch, a conflict is shown at once against both sides. Elsewhere it is listed, and compared with ours. */
function* unstaged(repo: Repository, paths: Pathspec, report: DiffReport | undefined): Task<FileChange[]> {
  const { conflicts } = yield* repo.index();
  const changes = yield* unstagedChanges(repo, paths);
  for (const path of yield* paths.filter([...conflicts.keys()])) {
    const [, ours, theirs] = conflicts.get(path)!;
    const result = yield* repo.work.capture(path, ours, false);
    if (report?.options.patch && ours && theirs) {
      yield* writeCombined(repo, { path, parents: [ours, theirs], result, isUnstored: true }, report.style);
      continue;
    }
    changes.push({ path, before: undefined, after: undefined, isUnmerged: true });
    if (ours && !isSame(ours, result)) changes.push({ path, before: ours, after: result });
  }
  return yield* sortMetered(changes, repo.meter, byPath);
}
