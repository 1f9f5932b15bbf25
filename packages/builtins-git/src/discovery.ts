// Finding a repository, and making one.
import { type Task, trimEnd } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { dirName, joinPath, normalizePath } from "@sandshell/bashkit-vfs";
import type { Config } from "./config/config.ts";
import { fatal, unsupported } from "./errors.ts";
import { type Invocation, loadConfig } from "./invocation.ts";
import { Repository } from "./repository.ts";
import { readSmallFile } from "./store/disk.ts";
import { HEADS } from "./store/refs.ts";
import { linesOf } from "./text.ts";

const HARMLESS_EXTENSIONS = /^extensions\.(?:noop|preciousobjects|worktreeconfig|objectformat=sha1)/;

export interface GitFolders {
  readonly gitDir: string;
  readonly commonDir: string;
}

/** Undefined if the path is neither a repository's folder nor a file that names one. */
export function* foldersAt(ctx: Context, path: string): Task<GitFolders | undefined> {
  const link = yield* readSmallFile(ctx, path);
  const gitDir = link?.startsWith("gitdir: ") ? normalizePath(trimEnd(link.slice(8)), dirName(path)) : path;
  if (!(yield* ctx.fs.find(joinPath(gitDir, "HEAD")))) return undefined;
  const commonDir = normalizePath(trimEnd((yield* readSmallFile(ctx, joinPath(gitDir, "commondir"))) ?? "."), gitDir);
  for (const name of ["objects", "refs"]) if (!(yield* ctx.fs.find(joinPath(commonDir, name)))) return undefined;
  return { gitDir, commonDir };
}

/** The repository that is this very folder, or its .git. */
export function* openAt(git: Invocation, folder: string): Task<Repository | undefined> {
  const inside = yield* foldersAt(git.ctx, joinPath(folder, ".git"));
  const folders = inside ?? (yield* foldersAt(git.ctx, folder));
  return folders && (yield* open(git, folders, inside && folder));
}

export function* findRepository(git: Invocation): Task<Repository | undefined> {
  const here = git.ctx.fs.workingFolder;
  if (git.gitDir !== undefined) {
    const folders = yield* foldersAt(git.ctx, normalizePath(git.gitDir, here));
    return folders && (yield* open(git, folders, here));
  }
  for (let folder = here; ; folder = dirName(folder)) {
    const repo = yield* openAt(git, folder);
    if (repo || folder === "/") return repo;
  }
}

/** The repository's settings, or outside one the user's. */
export function* findConfig(git: Invocation): Task<Config> {
  return (yield* findRepository(git))?.config ?? (yield* loadConfig(git));
}

/** Takes the working folder for a work tree, for a command that needs only its files. */
export function* withoutRepository(git: Invocation): Task<Repository> {
  const root = git.ctx.fs.workingFolder;
  const gitDir = joinPath(root, ".git");
  return new Repository(git, { gitDir, commonDir: gitDir, root }, yield* loadConfig(git));
}

export function* requireRepository(git: Invocation): Task<Repository> {
  const repo = yield* findRepository(git);
  if (repo) return repo;
  if (git.gitDir !== undefined) throw fatal(`not a git repository: '${git.gitDir}'`);
  throw fatal("not a git repository (or any of the parent directories): .git");
}

function* open(git: Invocation, folders: GitFolders, usualRoot: string | undefined): Task<Repository> {
  const config = yield* loadConfig(git, joinPath(folders.commonDir, "config"));
  for (const { key, value } of config.settings)
    if (key.startsWith("extensions.") && !HARMLESS_EXTENSIONS.test(`${key}=${value}`))
      throw unsupported(`a repository with ${key} = ${value}`);
  const isBare = config.flag("core.bare") && folders.gitDir === folders.commonDir;
  const chosenRoot = git.workTree && normalizePath(git.workTree, git.ctx.fs.workingFolder);
  const repo = new Repository(git, { ...folders, root: chosenRoot || (isBare ? undefined : usualRoot) }, config);
  if (git.ctx.env.get("GIT_NO_REPLACE_OBJECTS") === undefined && (yield* repo.refs.list("refs/replace/")).length > 0)
    throw unsupported("a repository with refs/replace/, unless GIT_NO_REPLACE_OBJECTS is set,");
  for (const id of linesOf((yield* repo.readState("shallow")) ?? "")) repo.objects.shallow.add(id);
  return repo;
}

/** Leaves alone whatever is there already. */
export function* createRepository(git: Invocation, gitDir: string, branch: string, isBare: boolean): Task<Repository> {
  const { ctx } = git;
  for (const folder of ["hooks", "info", "objects/info", "objects/pack", "refs/heads", "refs/tags"])
    yield* ctx.fs.mkdirAll(joinPath(gitDir, folder));
  const logs = isBare ? "" : "\tlogallrefupdates = true\n";
  const files = {
    config: `[core]\n\trepositoryformatversion = 0\n\tfilemode = true\n\tbare = ${isBare}\n${logs}`,
    "info/exclude": "# Patterns to ignore in this repository alone, as in .gitignore.\n",
    HEAD: `ref: ${HEADS}${branch}\n`,
  };
  for (const [name, text] of Object.entries(files))
    if (!(yield* ctx.fs.find(joinPath(gitDir, name)))) yield* ctx.writeFile(joinPath(gitDir, name), text);
  return yield* open(git, { gitDir, commonDir: gitDir }, dirName(gitDir));
}
