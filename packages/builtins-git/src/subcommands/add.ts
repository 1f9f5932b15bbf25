import type { Task } from "@sandshell/bashkit-base";
import { error, fatal, hint, Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { Flag } from "../store/index-format.ts";
import { isRegular, Mode } from "../store/objects.ts";
import { subcommand } from "../subcommand.ts";
import { asLines } from "../text.ts";
import { stage, stalePaths } from "../work/changes.ts";
import { Pathspec } from "../work/pathspec.ts";
import { findUntracked } from "../work/untracked.ts";
import { checkPath } from "../work/work-tree.ts";

const silencing = (advice: string): string => `Turn this message off by running\n"git config advice.${advice} false"`;

export const add = subcommand({
  summary: "stage files",
  usage: "[<options>] [--] <pathspec>...",
  options: {
    all: { short: "A", help: "with no path, stage the whole work tree" },
    update: { short: "u", help: "stage only files that are tracked" },
    force: { short: "f", help: "stage ignored files too" },
    intentToAdd: { short: "N", help: "record only that the files will be added" },
    chmod: { value: "+x|-x", help: "set whether they are executable" },
    dryRun: { short: "n", help: "only say what would be done" },
    verbose: { short: "v", help: "name each file" },
  },
  *run(repo, { options, operands }) {
    const { all, update, force, intentToAdd, chmod, dryRun, verbose } = options;
    const { work, ctx } = repo;
    if (chmod && !/^[-+]x$/.test(chmod)) throw fatal(`--chmod param '${chmod}' must be either -x or +x`);
    if (operands.length === 0 && !all && !update)
      throw new Refusal(
        `Nothing specified, nothing added.\n${hint(`Maybe you wanted to say 'git add .'?\n${silencing("addEmptyPathspec")}`)}`,
        0,
      );
    const index = yield* dryRun ? repo.index() : repo.indexToChange();
    const paths = new Pathspec(repo, operands);
    const tracked = yield* index.paths(paths);
    const found = update ? { untracked: [], ignored: [] } : yield* findUntracked(repo, { paths, wantsIgnored: force });
    const refused = yield* ignoredAmong(repo, paths);
    const fresh = [...found.untracked, ...found.ignored];
    const stale = intentToAdd ? [] : yield* stalePaths(repo, paths);
    for (const name of fresh) if (name.endsWith("/")) yield* checkNested(repo, name);
    const added = fresh.map((name) => name.replace(/\/$/, ""));
    for (const path of added) checkPath(path);
    if (dryRun || verbose)
      for (const path of [...stale, ...fresh])
        yield* ctx.write(`${(yield* work.stat(path)) ? "add" : "remove"} '${path}'\n`);
    if (!dryRun) {
      yield* stage(repo, intentToAdd ? [] : [...stale, ...added]);
      for (const path of intentToAdd ? added : [])
        index.set({
          path,
          mode: (yield* work.capture(path, undefined, false))!.mode,
          id: yield* repo.objects.write("blob", ""),
          flags: Flag.IntentToAdd,
        });
      for (const path of chmod ? [...tracked, ...added] : []) {
        const entry = index.entries.get(path);
        if (entry && isRegular(entry.mode)) index.set({ ...entry, mode: chmod === "+x" ? Mode.Executable : Mode.File });
      }
      yield* index.save();
    }
    if (refused.length === 0) return;
    const advice = repo.advises("addIgnoredFile")
      ? hint(`Use -f if you really want to add them.\n${silencing("addIgnoredFile")}`)
      : "";
    throw new Refusal(
      `The following paths are ignored by one of your .gitignore files:\n${asLines(refused)}${advice}`,
      1,
    );
  },
});

/** Of the patterns that found nothing, the ignored files and folders that they name. Any other must exist. */
function* ignoredAmong({ work }: Repository, paths: Pathspec): Task<string[]> {
  const ignored = new Set<string>();
  for (const { path, original } of paths.unmatched) {
    const stat = yield* work.stat(path);
    if (!stat) throw fatal(`pathspec '${original}' did not match any files`);
    for (const { index } of path === "" ? [] : `${path}/`.matchAll(/\//g)) {
      if (!(yield* work.ignores.coversItself(path.slice(0, index), index < path.length || stat.kind === "directory")))
        continue;
      ignored.add(path.slice(0, index));
      break;
    }
  }
  return [...ignored].sort();
}

function* checkNested(repo: Repository, folder: string): Task<void> {
  const path = folder.slice(0, -1);
  if (!(yield* repo.work.capture(path, undefined, false)))
    throw error(`'${folder}' does not have a commit checked out\nfatal: adding files failed`, 128);
  yield* repo.warn(`adding embedded git repository: ${path}`);
}
