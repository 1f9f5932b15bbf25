import type { Task } from "@sandshell/bashkit-base";
import { isWithin, relativePath } from "@sandshell/bashkit-vfs";
import { fatal, Refusal } from "../errors.ts";
import { parseRevision, type Revision, requirePaths } from "../history/operands.ts";
import { expandRef } from "../history/revisions.ts";
import type { Repository } from "../repository.ts";
import { shortName } from "../store/refs.ts";
import { type GitArguments, parseCount, QUIET, subcommand } from "../subcommand.ts";

const OPTIONS = {
  verify: { help: "require exactly one object" },
  quiet: QUIET,
  short: { value: "N", optional: true, help: "the same, and shorten its id" },
  abbrevRef: { help: "print the short names of refs" },
  symbolicFullName: { help: "print their whole names" },
  showToplevel: { help: "print the top of the work tree" },
  showPrefix: { help: "print the way here from the top" },
  showCdup: { help: "print the way from here to the top" },
  gitDir: { help: "print the repository's folder" },
  gitCommonDir: { help: "print the folder that its work trees share" },
  absoluteGitDir: { help: "print it as an absolute path" },
  gitPath: { value: "NAME", help: "print the path of a file in it" },
  isInsideWorkTree: { help: "print true or false" },
  isInsideGitDir: { help: "print true or false" },
  isBareRepository: { help: "print true or false" },
  isShallowRepository: { help: "print true or false" },
} as const;

type Arguments = GitArguments<typeof OPTIONS>;

export const revParse = subcommand({
  name: "rev-parse",
  summary: "turn names into ids, and tell where the repository is",
  usage: "[<options>] [<revision>...]",
  options: OPTIONS,
  *run(repo, args) {
    const { options, given, leading, trailing } = args;
    const isStrict = options.verify ?? options.short;
    const needsOne = options.quiet ? new Refusal("", 1) : fatal("Needed a single revision");
    for (let position = 0; position <= leading.length; position++) {
      for (const option of given) {
        const fact = option.position === position ? factOf(repo, option.name, option.value) : undefined;
        if (fact !== undefined) yield* repo.ctx.write(`${fact}\n`);
      }
      const word = leading[position];
      const revisions = word === undefined ? [] : yield* parseRevision(repo, word);
      if (isStrict && (leading.length !== 1 || (word && revisions?.length !== 1))) throw needsOne;
      if (!revisions) yield* repo.ctx.write(`${word}\n`);
      if (!revisions) yield* requirePaths(repo, [word!]);
      for (const revision of revisions ?? []) yield* print(repo, revision, args, position);
    }
    for (const word of trailing && !isStrict ? ["--", ...trailing] : []) yield* repo.ctx.write(`${word}\n`);
  },
});

function* print(
  repo: Repository,
  { name, id, excludes }: Revision,
  { options, given }: Arguments,
  position: number,
): Task<void> {
  const { short } = options;
  // In `git rev-parse HEAD --abbrev-ref HEAD`, only the second is a name.
  const naming = given.findLast(
    (it) => (it.name === "abbrevRef" || it.name === "symbolicFullName") && it.position <= position,
  );
  let text = short ? yield* repo.abbreviate(id, short === true ? undefined : parseCount(short)) : id;
  if (naming) {
    const ref = yield* expandRef(repo, name);
    if (!ref) return;
    const whole = (yield* repo.refs.follow(ref)).name;
    text = options.abbrevRef ? shortName(whole) : whole;
  }
  yield* repo.ctx.write(`${excludes ? "^" : ""}${text}\n`);
}

function factOf(repo: Repository, name: keyof typeof OPTIONS, value = ""): string | boolean | undefined {
  const { gitDir, commonDir, root } = repo.location;
  const here = repo.ctx.fs.workingFolder;
  switch (name) {
    case "showToplevel":
      return repo.work.root;
    case "showPrefix":
      return repo.prefix;
    case "showCdup":
      return repo.prefix.replace(/[^/]+/g, "..");
    case "gitDir":
      return here === gitDir ? "." : gitDir === `${here}/.git` ? ".git" : gitDir;
    case "gitCommonDir":
      return commonDir === gitDir ? relativePath(here, commonDir) : commonDir;
    case "absoluteGitDir":
      return gitDir;
    case "gitPath":
      return relativePath(here, repo.path(value));
    case "isInsideWorkTree":
      return root !== undefined && isWithin(here, root);
    case "isInsideGitDir":
      return isWithin(here, gitDir);
    case "isBareRepository":
      return repo.config.flag("core.bare") === true;
    case "isShallowRepository":
      return repo.objects.shallow.size > 0;
    default:
      return undefined;
  }
}
