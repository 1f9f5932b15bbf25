import { sortMetered, type Task } from "@sandshell/bashkit-base";
import { writeCombined } from "../diff/combined.ts";
import { comparing } from "../diff/comparison.ts";
import { DIFF_OPTIONS, DiffReport } from "../diff/report.ts";
import { checkEdits } from "../diff/white-space.ts";
import { fatal, unsupported } from "../errors.ts";
import { mergeBases } from "../history/ancestry.ts";
import { type Revision, sortOperands } from "../history/operands.ts";
import { peelTo, splitAtColon } from "../history/revisions.ts";
import type { Repository } from "../repository.ts";
import { isSame, Mode } from "../store/objects.ts";
import { byPath, diffTrees, type FileChange } from "../store/trees.ts";
import { subcommand } from "../subcommand.ts";
import { stagedChanges, uncommittedChanges, unstagedChanges } from "../work/changes.ts";
import { Pathspec } from "../work/pathspec.ts";

export const diff = subcommand({
  summary: "show changes between commits, the index and the files",
  usage: "[<options>] [--cached] [<commit> [<commit>]] [[--] <path>...]",
  options: {
    cached: { long: ["cached", "staged"], help: "compare the index, not the files" },
    mergeBase: { help: "start from where the commits parted" },
    exitCode: { help: "exit with 1 if there are changes" },
    quiet: { help: "the same, and print nothing" },
    check: { help: "point out conflict markers and bad white space" },
    ...DIFF_OPTIONS,
  },
  *run(repo, args) {
    const { cached, quiet, exitCode, check, mergeBase } = args.options;
    const { revisions, paths } = yield* sortOperands(repo, args);
    const pathspec = new Pathspec(repo, paths);
    const report = new DiffReport(repo, args.options, { patch: true });
    const [from, to] = yield* endsOf(repo, revisions, mergeBase);
    if (cached && to) throw args.misuse();
    let found: FileChange[];
    if (from && to) found = yield* between(repo, from, to, pathspec);
    else if (cached)
      found = yield* stagedChanges(repo, from ? yield* treeOf(repo, from) : (yield* repo.head()).tree, pathspec);
    else if (from) found = yield* uncommittedChanges(repo, yield* treeOf(repo, from), pathspec);
    else found = yield* unstaged(repo, pathspec, quiet || check ? undefined : report);
    const changes = yield* report.select(found);
    let isFaulty = false;
    for (const change of check ? changes : [])
      if (
        !change.isUnmerged &&
        (yield* comparing(repo, change, report.style, (it) => checkEdits(repo, change.path, it)))
      )
        isFaulty = true;
    if (!quiet && !check) yield* report.write(changes);
    if (!quiet && !exitCode) return isFaulty ? 2 : 0;
    const differs = (report.style.keyOf ? yield* report.count(changes) : changes).length > 0;
    return (
      (isFaulty ? 2 : 0) +
      (differs || (!from && !cached && (yield* pathspec.filter([...(yield* repo.index()).conflicts.keys()])).length > 0)
        ? 1
        : 0)
    );
  },
});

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
