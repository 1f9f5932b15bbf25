import type { Task } from "@sandshell/bashkit-base";
import { asSystemError, baseName, isWithin } from "@sandshell/bashkit-vfs";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { subcommand } from "../subcommand.ts";
import { fromTop } from "../work/pathspec.ts";
import { checkPath } from "../work/work-tree.ts";

interface Move {
  readonly from: string;
  readonly to: string;
  /** The tracked paths that go with it. */
  readonly files: readonly string[];
}

export const mv = subcommand({
  summary: "move files, and stage that",
  usage: "[<options>] <source>... <destination>",
  options: {
    force: { short: "f", help: "replace a file that is in the way" },
    skip: { short: "k", long: false, help: "pass over what cannot be moved" },
    dryRun: { short: "n", help: "only say what would be done" },
    verbose: { short: "v", help: "name each move" },
  },
  *run(repo, { options, operands, misuse }) {
    const { work, ctx } = repo;
    if (operands.length < 2) throw misuse();
    const index = yield* repo.indexToChange();
    const tracked = yield* index.paths();
    const target = fromTop(repo, operands.at(-1)!);
    const isIntoFolder = (yield* work.stat(target))?.kind === "directory";
    if (!isIntoFolder && operands.length > 2) throw fatal(`destination '${target}' is not a directory`);
    const moves: Move[] = [];
    for (const from of operands.slice(0, -1).map((word) => fromTop(repo, word))) {
      const lacksFolder =
        !isIntoFolder && operands.at(-1)!.endsWith("/") && (yield* work.stat(from))?.kind !== "directory";
      const to = isIntoFolder ? `${target && `${target}/`}${baseName(from)}` : lacksFolder ? `${target}/` : target;
      const move = { from, to, files: tracked.filter((path) => isWithin(path, from)) };
      repo.meter.step(tracked.length >> 2);
      if (options.dryRun) yield* ctx.write(`Checking rename of '${from}' to '${to}'\n`);
      const problem =
        (yield* obstacle(repo, move, options.force)) ??
        (moves.some((it) => it.to === to) && "multiple sources for the same target");
      if (!problem) moves.push(move);
      else if (!options.skip) throw fatal(`${problem}, source=${from}, destination=${to}`);
    }
    for (const { from, to, files } of moves) {
      checkPath(to);
      if (options.dryRun || options.verbose) yield* ctx.write(`Renaming ${from} to ${to}\n`);
      if (options.dryRun) continue;
      try {
        yield* work.move(from, to);
      } catch (thrown) {
        yield* index.save();
        throw fatal(`renaming '${from}' failed: ${asSystemError(thrown).message}`);
      }
      for (const path of files) {
        const entry = index.entries.get(path)!;
        index.delete(path);
        index.set({ ...entry, path: to + path.slice(from.length) });
      }
    }
    yield* index.save();
  },
});

function* obstacle(
  repo: Repository,
  { from, to, files }: Move,
  replaces: boolean | undefined,
): Task<string | undefined> {
  const { conflicts } = yield* repo.index();
  const [source, target] = [yield* repo.work.stat(from), yield* repo.ctx.fs.find(repo.work.absolute(to), false)];
  if (!source) return "bad source";
  if (isWithin(to, from)) return "can not move directory into itself";
  if (source.kind === "directory" && target) return "cannot move directory over file";
  if (files.length === 0)
    return source.kind === "directory" ? "source directory is empty" : "not under version control";
  if (files.some((path) => conflicts.has(path))) return "conflicted";
  if (target && (!replaces || target.kind === "directory")) return replaces ? "Cannot overwrite" : "destination exists";
  return to.endsWith("/") ? "destination directory does not exist" : undefined;
}
