import { fatal } from "../errors.ts";
import { QUIET, subcommand } from "../subcommand.ts";
import { Ignores } from "../work/ignores.ts";
import { Pathspec } from "../work/pathspec.ts";
import { findUntracked } from "../work/untracked.ts";

export const clean = subcommand({
  summary: "remove untracked files",
  usage: "[-d] [-f] [-n] [-q] [-e <pattern>] [-x | -X] [--] [<pathspec>...]",
  options: {
    force: { short: "f", repeats: true, help: "really do it; twice, remove other repositories too" },
    dryRun: { short: "n", help: "only say what would be done" },
    folders: { short: "d", long: false, help: "remove whole folders too" },
    alsoIgnored: { short: "x", long: false, help: "remove ignored files too" },
    onlyIgnored: { short: "X", long: false, help: "remove only ignored files" },
    exclude: { short: "e", value: "PATTERN", repeats: true, help: "count these as ignored, even with -x" },
    quiet: QUIET,
  },
  *run(repo, { options, operands }) {
    const { force = 0, dryRun, alsoIgnored, onlyIgnored, exclude = [], quiet } = options;
    const { work } = repo;
    if (!force && !dryRun && repo.config.flag("clean.requireForce") !== false)
      throw fatal("clean.requireForce defaults to true and neither -i, -n, nor -f given; refusing to clean");
    if (alsoIgnored && onlyIgnored) throw fatal("-x and -X cannot be used together");
    const ignores = new Ignores(repo, exclude, !alsoIgnored);
    const skipsFolders = !options.folders && operands.length === 0;
    const paths = Pathspec.orHere(repo, operands);
    const found = yield* findUntracked(repo, {
      paths,
      ignores,
      collapses: true,
      forRemoval: true,
      skipsFolders: skipsFolders && !onlyIgnored,
      wantsIgnored: onlyIgnored,
    });
    for (const name of onlyIgnored ? found.ignored : found.untracked) {
      const path = name.replace(/\/$/, "");
      if (path !== name && (skipsFolders || (force < 2 && (yield* work.holdsRepository(path))))) continue;
      if (!quiet) yield* repo.ctx.write(`${dryRun ? "Would remove" : "Removing"} ${repo.show(name)}\n`);
      if (!dryRun) yield* work.erase(path);
    }
  },
});
