import type { Task } from "@sandshell/bashkit-base";
import { joinPath, normalizePath } from "@sandshell/bashkit-vfs";
import { createRepository, foldersAt } from "../discovery.ts";
import { fatal, hint } from "../errors.ts";
import { type Invocation, loadConfig } from "../invocation.ts";
import { HEADS, isValidRefName } from "../store/refs.ts";
import { QUIET, standalone } from "../subcommand.ts";

const NAMING = `Using 'master' as the name for the initial branch. This default branch name
is subject to change. To configure the initial branch name to use in all
of your new repositories, which will suppress this warning, call:

\tgit config --global init.defaultBranch <name>

Names commonly chosen instead of 'master' are 'main', 'trunk' and
'development'. The just-created branch can be renamed via this command:

\tgit branch -m <name>`;

export const init = standalone({
  summary: "make an empty repository",
  usage: "[-q] [--bare] [-b <branch>] [<directory>]",
  options: {
    initialBranch: { short: "b", value: "NAME", help: "name the first branch" },
    bare: { help: "give it no work tree" },
    quiet: QUIET,
  },
  *run(git, { options: { initialBranch, bare = false, quiet }, operands, misuse }) {
    const { ctx } = git;
    if (operands.length > 1) throw misuse();
    const folder = normalizePath(operands[0] ?? ".", ctx.fs.workingFolder);
    const place = normalizePath(git.gitDir ?? (bare ? folder : joinPath(folder, ".git")), folder);
    const existing = yield* foldersAt(ctx, place);
    const branch = initialBranch ?? (yield* defaultBranch(git));
    if (branch !== undefined && !isValidRefName(HEADS + branch))
      throw fatal(`invalid initial branch name: '${branch}'`);
    if (!existing && branch === undefined && !quiet) yield* ctx.writeError(hint(NAMING));
    if (existing && initialBranch)
      yield* ctx.writeError(`warning: re-init: ignored --initial-branch=${initialBranch}\n`);
    if (!existing) yield* createRepository(git, place, branch ?? "master", bare);
    if (!quiet)
      yield* ctx.write(
        `${existing ? "Reinitialized existing" : "Initialized empty"} Git repository in ${existing?.gitDir ?? place}/\n`,
      );
  },
});

export function* defaultBranch(git: Invocation): Task<string | undefined> {
  return (yield* loadConfig(git)).get("init.defaultBranch");
}
