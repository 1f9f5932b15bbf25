import type { Task } from "@sandshell/bashkit-base";
import { fatal, Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { isIntended } from "../store/index.ts";
import { isSame } from "../store/objects.ts";
import { filesOf } from "../store/trees.ts";
import { QUIET, subcommand } from "../subcommand.ts";
import { asLines } from "../text.ts";
import { Pathspec } from "../work/pathspec.ts";

export const rm = subcommand({
  summary: "remove files, and stage that",
  usage: "[<options>] [--] <pathspec>...",
  options: {
    cached: { help: "leave the files, and remove them only from the index" },
    force: { short: "f", help: "remove files that have changes too" },
    recursive: { short: "r", long: false, help: "remove folders" },
    ignoreUnmatch: { help: "succeed even if nothing matches" },
    dryRun: { short: "n", help: "only say what would be done" },
    quiet: QUIET,
  },
  *run(repo, { options, operands }) {
    if (operands.length === 0) throw fatal("No pathspec was given. Which files should I remove?");
    const index = yield* repo.indexToChange();
    const pathspec = new Pathspec(repo, operands);
    const paths = yield* index.paths(pathspec);
    for (const { original, path, hasMatched, test } of pathspec.patterns) {
      if (!hasMatched && !options.ignoreUnmatch) throw fatal(`pathspec '${original}' did not match any files`);
      if (hasMatched && !test && !index.has(path) && !options.recursive)
        throw fatal(`not removing '${original}' recursively without -r`);
    }
    if (!options.force) yield* checkSaved(repo, paths, pathspec, options.cached === true);
    if (!options.quiet) for (const path of paths) yield* repo.ctx.write(`rm '${path}'\n`);
    if (options.dryRun) return;
    for (const path of paths) {
      index.delete(path);
      if (!options.cached) yield* repo.work.remove(path);
    }
    yield* index.save();
  },
});

/** Refuses if contents would be lost that no commit has. */
function* checkSaved(repo: Repository, paths: readonly string[], pathspec: Pathspec, keepsFiles: boolean): Task<void> {
  const { entries } = yield* repo.index();
  const committed = yield* filesOf(repo, (yield* repo.head()).tree, pathspec);
  const [both, staged, local]: [string[], string[], string[]] = [[], [], []];
  for (const path of paths) {
    const entry = entries.get(path);
    const current = entry && (yield* repo.work.inspect(entry));
    if (!entry || !current) continue;
    const isStaged = !isSame(entry, committed.get(path));
    if (isStaged && current !== entry) {
      if (!keepsFiles || !isIntended(entry)) both.push(path);
    } else if (!keepsFiles && (isStaged || current !== entry)) (isStaged ? staged : local).push(path);
  }
  const section = (files: string[], what: string, advice = "--cached to keep the file, or -f"): string =>
    files.length === 0
      ? ""
      : `error: the following ${files.length > 1 ? "files have" : "file has"} ${what}:\n${asLines(files, "    ")}(use ${advice} to force removal)\n`;
  const text =
    section(both, "staged content different from both the\nfile and the HEAD", "-f") +
    section(staged, "changes staged in the index") +
    section(local, "local modifications");
  if (text) throw new Refusal(text, 1);
}
