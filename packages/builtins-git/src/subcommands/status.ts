import { refuseForeignOperation } from "../merge/state.ts";
import { formatLong } from "../status/long.ts";
import { formatShort, formatVersion2 } from "../status/short.ts";
import { survey } from "../status/survey.ts";
import { subcommand } from "../subcommand.ts";
import { saveStamps } from "../work/changes.ts";
import { Pathspec } from "../work/pathspec.ts";

export const status = subcommand({
  summary: "show what is staged, changed and untracked",
  usage: "[<options>] [--] [<pathspec>...]",
  options: {
    short: { short: "s", help: "give each file one line" },
    long: { help: "explain, as is usual" },
    porcelain: {
      value: "VERSION",
      optional: true,
      choices: [
        ["v1", "1"],
        ["v2", "2"],
      ],
      help: "use a format for programs",
    },
    branch: { short: "b", help: "name the branch in those formats too" },
    null: { short: "z", help: "end records with NUL" },
    untrackedFiles: {
      short: "u",
      value: "MODE",
      optional: true,
      choices: ["no", "normal", "all"],
      help: "which untracked files to list",
    },
    ignored: { help: "list ignored files too" },
    noRenames: { help: "show a rename as a deletion and an addition" },
  },
  *run(repo, { options, operands }) {
    const { porcelain, untrackedFiles, ignored, noRenames, null: usesNul = false } = options;
    const untracked = untrackedFiles === true ? "all" : untrackedFiles;
    const found = yield* survey(repo, {
      paths: new Pathspec(repo, operands),
      untracked,
      wantsIgnored: ignored,
      noRenames,
    });
    yield* saveStamps(repo);
    if (!porcelain && !usesNul && (options.long || !(options.short ?? repo.config.flag("status.short")))) {
      yield* refuseForeignOperation(repo);
      return yield* repo.ctx.write(yield* formatLong(repo, found));
    }
    const showsBranch = options.branch ?? (!porcelain && repo.config.flag("status.branch") === true);
    const format = porcelain === "v2" ? formatVersion2 : formatShort;
    for (const record of yield* format(repo, found, { showsBranch, usesNul, isRelative: !porcelain }))
      yield* repo.ctx.write(record + (usesNul ? "\0" : "\n"));
  },
});
