import { onFreshStack, type Task } from "@sandshell/bashkit-base";
import { LogPrinter, PRINT_OPTIONS } from "../history/log-printer.ts";
import { idsOf, type Revision, sortOperands } from "../history/operands.ts";
import { SELECT_OPTIONS } from "../history/selection.ts";
import { listCommits } from "../history/walk.ts";
import type { Repository } from "../repository.ts";
import { Mode } from "../store/objects.ts";
import { parseCount, QUIET, subcommand } from "../subcommand.ts";
import { asLines } from "../text.ts";
import { Pathspec } from "../work/pathspec.ts";
import { noCommits } from "./log.ts";

export const show = subcommand({
  summary: "show commits, tags, folders and files",
  usage: "[<options>] [<object>...] [[--] <path>...]",
  options: { maxCount: SELECT_OPTIONS.maxCount, quiet: QUIET, ...PRINT_OPTIONS },
  numeric: "maxCount",
  *run(repo, args) {
    const { maxCount, quiet, noPatch } = args.options;
    const { revisions, paths } = yield* sortOperands(repo, args);
    if (revisions.length === 0) {
      const id = yield* repo.refs.get("HEAD");
      if (!id) throw yield* noCommits(repo);
      revisions.push({ name: "HEAD", id });
    }
    const printer = new LogPrinter(repo, { ...args.options, cc: true, noPatch: noPatch ?? quiet });
    const pathspec = new Pathspec(repo, paths);
    const isRange = maxCount !== undefined || revisions.some(({ excludes }) => excludes);
    const commits =
      isRange &&
      (yield* listCommits(repo, { ...idsOf(revisions), paths: pathspec }, maxCount ? parseCount(maxCount) : undefined));
    for (const revision of commits ? commits.map(({ id }) => ({ name: id, id })) : revisions)
      yield* showObject(repo, printer, revision, pathspec);
  },
});

function* showObject(repo: Repository, printer: LogPrinter, { name, id }: Revision, paths: Pathspec): Task<void> {
  const { ctx, objects } = repo;
  const { type, data } = yield* objects.read(id);
  if (type === "blob") return yield* ctx.write(data);
  if (type === "commit") {
    const commit = yield* objects.commit(id);
    const changes = printer.report.showsAnything || !paths.isEmpty ? yield* printer.changesOf(commit, paths) : [];
    if (paths.isEmpty || changes.length > 0) yield* printer.print(commit, changes, paths);
    return;
  }
  if (printer.hasPrinted) yield* ctx.write("\n");
  printer.hasPrinted = true;
  if (type === "tree") {
    const names = (yield* objects.tree(id)).map((entry) => entry.name + (entry.mode === Mode.Tree ? "/" : ""));
    return yield* ctx.write(`tree ${name}\n\n${asLines(names)}`);
  }
  const { object, tagger, message, name: tagName } = yield* objects.tag(id);
  const credit = tagger && printer.pretty.name !== "oneline" ? printer.pretty.credit("Tagger", tagger) : [];
  yield* ctx.write(`tag ${tagName}\n${asLines(credit)}\n${message}`);
  yield* onFreshStack(showObject(repo, printer, { name, id: object }, paths));
}
