import { fatal } from "../errors.ts";
import { showMode } from "../store/objects.ts";
import { subcommand } from "../subcommand.ts";
import { Ignores, ignores } from "../work/ignores.ts";
import { fromTop, Pathspec } from "../work/pathspec.ts";
import { findUntracked } from "../work/untracked.ts";

export const lsFiles = subcommand({
  name: "ls-files",
  summary: "list the files of the index and the work tree",
  usage: "[<options>] [--] [<pathspec>...]",
  options: {
    cached: { short: "c", help: "list tracked files, as is usual" },
    modified: { short: "m", help: "list changed files" },
    deleted: { short: "d", help: "list deleted files" },
    others: { short: "o", help: "list untracked files" },
    ignored: { short: "i", help: "of those, list only the ignored" },
    stage: { short: "s", help: "show modes, ids and stages" },
    unmerged: { short: "u", help: "show only those of conflicts" },
    directory: { help: "list an untracked folder as one name" },
    excludeStandard: { help: "obey .gitignore and its kin" },
    exclude: { short: "x", value: "PATTERN", repeats: true, help: "ignore these" },
    fullName: { help: "start paths at the top" },
    errorUnmatch: { help: "fail if a path matches nothing" },
    null: { short: "z", long: false, help: "end names with NUL, and do not quote them" },
  },
  *run(repo, { options, operands }) {
    const { modified, deleted, others, ignored, stage, unmerged, exclude, excludeStandard = false } = options;
    if (ignored && !others && !options.cached) throw fatal("ls-files -i must be used with either -o or -c");
    if (ignored && !exclude && !excludeStandard) throw fatal("ls-files --ignored needs some exclude pattern");
    const paths = Pathspec.orHere(repo, operands);
    const rules = new Ignores(repo, exclude, excludeStandard);
    const print = (path: string, facts = "") => {
      const name = options.fullName ? path : repo.relative(path);
      return repo.ctx.write(facts + (options.null ? `${name}\0` : `${repo.quote(name)}\n`));
    };
    const found =
      others &&
      (yield* findUntracked(repo, { paths, ignores: rules, collapses: options.directory, wantsIgnored: ignored }));
    for (const path of (ignored ? found?.ignored : found?.untracked) ?? []) yield* print(path);
    const listsAll = options.cached || stage || unmerged || !(modified || deleted || others);
    for (const [entry, number] of listsAll || modified || deleted
      ? yield* (yield* repo.index()).listStages(paths)
      : []) {
      const { path } = entry;
      if (ignored && !(yield* rules.covers(path, false))) continue;
      const facts = stage || unmerged ? `${showMode(entry.mode)} ${entry.id} ${number}\t` : "";
      if (listsAll && (number > 0 || !unmerged)) yield* print(path, facts);
      const current = modified || deleted ? yield* repo.work.inspect(entry) : entry;
      if (deleted && !current) yield* print(path, facts);
      if (modified && current !== entry) yield* print(path, facts);
    }
    if (options.errorUnmatch) paths.requireMatches("Did you forget to 'git add'?\n");
  },
});

export const checkIgnore = subcommand({
  name: "check-ignore",
  summary: "tell which paths are ignored",
  usage: "[<options>] <path>...",
  options: {
    verbose: { short: "v", help: "show the rule that decides" },
    noIndex: { help: "judge tracked files too" },
    quiet: { short: "q", help: "only set the status" },
  },
  *run(repo, { options, operands }) {
    const { work } = repo;
    if (operands.length === 0) throw fatal("no path specified");
    let status = 1;
    for (const word of operands) {
      const path = fromTop(repo, word);
      if (!options.noIndex && (yield* repo.index()).has(path)) continue;
      const rule = yield* work.ignores.decidingRule(
        path,
        word.endsWith("/") || (yield* work.stat(path))?.kind === "directory",
      );
      if (!rule || !(options.verbose || ignores(rule))) continue;
      status = 0;
      const source = options.verbose ? `${rule.file.replace(`${work.root}/`, "")}:${rule.number}:${rule.text}\t` : "";
      if (!options.quiet) yield* repo.ctx.write(`${source}${repo.quote(word)}\n`);
    }
    return status;
  },
});
