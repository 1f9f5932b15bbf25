import { Failure, type Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { baseName, joinPath, normalizePath, SystemError } from "@sandshell/bashkit-vfs";
import { createRepository } from "../discovery.ts";
import { fatal, Refusal } from "../errors.ts";
import { peelTo } from "../history/revisions.ts";
import { follow } from "../history/upstream.ts";
import type { Invocation } from "../invocation.ts";
import type { Repository } from "../repository.ts";
import { listIfPresent } from "../store/disk.ts";
import { HEADS, isValidRefName, REMOTES, shortName, TAGS } from "../store/refs.ts";
import { standalone } from "../subcommand.ts";
import { connect, isPath, openLocal } from "../transport/connect.ts";
import type { Connection, RemoteRef } from "../transport/connection.ts";
import { depthOf, download, FETCH_OPTIONS, matching } from "../transport/fetching.ts";
import { parseRefspec, plainUrl, urlOf, usualRefspec, withoutLogin } from "../transport/remotes.ts";
import { resetToTree } from "../work/checkout.ts";
import { explainDetaching } from "../work/switching.ts";
import { eraseTree } from "../work/work-tree.ts";
import { defaultBranch } from "./init.ts";

const { depth, noTags, quiet } = FETCH_OPTIONS;
const OPTIONS = {
  branch: { short: "b", value: "NAME", help: "check out this branch or tag" },
  origin: { short: "o", value: "NAME", help: "name the remote otherwise" },
  bare: { help: "give it no work tree" },
  noCheckout: { short: "n", help: "leave the work tree empty" },
  singleBranch: { help: "fetch only one branch, as is usual with --depth" },
  noSingleBranch: { help: "fetch them all" },
  depth,
  noTags,
  quiet,
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const clone = standalone({
  summary: "copy a repository",
  usage: "[<options>] <repository> [<directory>]",
  options: OPTIONS,
  *run(git, { options, operands: [source, target, extra], misuse }) {
    const { ctx } = git;
    const here = ctx.fs.workingFolder;
    if (source === undefined || extra) throw misuse();
    if (isPath(source) && !(yield* openLocal(git, source, here))) throw fatal(`repository '${source}' does not exist`);
    const name = target ?? baseName(plainUrl(source)).split(":").at(-1) + (options.bare ? ".git" : "");
    if (name === "") throw fatal("No directory name could be guessed.\nPlease specify a directory on the command line");
    const folder = normalizePath(name, here);
    const found = yield* ctx.fs.find(folder);
    if (found && (found.kind !== "directory" || (yield* ctx.fs.list(folder)).length > 0))
      throw fatal(`destination path '${name}' already exists and is not an empty directory.`);
    if (!options.quiet) yield* ctx.writeError(`Cloning into ${options.bare ? "bare repository " : ""}'${name}'...\n`);
    try {
      yield* cloneInto(
        { ...git, workTree: undefined },
        isPath(source) && source[0] !== "/" ? joinPath(here, source) : source,
        folder,
        options,
      );
    } catch (thrown) {
      if (!(thrown instanceof Failure || thrown instanceof Refusal || thrown instanceof SystemError)) throw thrown;
      for (const entry of yield* listIfPresent(ctx, folder)) yield* eraseTree(ctx, joinPath(folder, entry));
      if (!found && (yield* ctx.fs.find(folder))) yield* ctx.fs.rmdir(folder);
      throw thrown;
    }
  },
});

function* cloneInto(git: Invocation, url: string, folder: string, options: Options): Task<void> {
  const { origin = "origin", bare = false, noTags } = options;
  if (!isValidRefName(`${REMOTES}${origin}/branch`)) throw fatal(`'${origin}' is not a valid remote name`);
  const repo = yield* createRepository(
    git,
    bare ? folder : joinPath(folder, ".git"),
    (yield* defaultBranch(git)) ?? "master",
    bare,
  );
  const { refs, configFile } = repo;
  const connection = yield* connect(git, repo, urlOf(repo, url), "git-upload-pack");
  const ignoresDepth = isPath(url) && options.depth !== undefined;
  if (ignoresDepth) yield* repo.warn("--depth is ignored in local clones; use file:// instead.");
  const start = findStart(connection, options.branch, origin);
  const isSingle = start && !options.noSingleBranch && (options.singleBranch || options.depth);
  const isTag = start?.name.startsWith(TAGS);
  const own =
    isSingle && isTag ? `+${start.name}:${start.name}` : usualRefspec(origin, isSingle ? shortName(start.name) : "*");
  yield* configFile.set(`remote.${origin}.url`, url);
  if (noTags) yield* configFile.set(`remote.${origin}.tagOpt`, "--no-tags");
  if (!bare) yield* configFile.set(`remote.${origin}.fetch`, own);

  const specs = [
    bare ? own.replace(`${REMOTES}${origin}/`, HEADS) : own,
    ...(isSingle || noTags ? [] : [`${TAGS}*:${TAGS}*`]),
  ];
  const asked = [
    ...specs.flatMap((spec) => matching(connection.refs, parseRefspec(spec))),
    ...(start ? [{ ...start, local: undefined }] : []),
  ];
  const reason = `clone: from ${withoutLogin(url)}`;
  const fetched = yield* download(repo, connection, asked, !noTags, ignoresDepth ? undefined : depthOf(options));
  yield* refs.fill(fetched.flatMap(({ local, id }) => (local ? { name: local, id } : [])));
  const usual = connection.head && `${REMOTES}${origin}/${shortName(connection.head)}`;
  if (usual && (yield* refs.get(usual))) yield* refs.point(`${REMOTES}${origin}/HEAD`, usual, reason);
  if (connection.refs.length === 0) yield* repo.warn("You appear to have cloned an empty repository.");
  if (isPath(url) && !options.quiet) yield* repo.tell("done.");
  if (!start && connection.refs.length > 0)
    yield* repo.warn("remote HEAD refers to nonexistent ref, unable to checkout");
  yield* checkOut(
    repo,
    start?.name ?? connection.head ?? (yield* refs.follow("HEAD")).name,
    start?.id,
    reason,
    options,
  );
}

/** The ref to check out. */
function findStart({ refs, head }: Connection, wanted: string | undefined, origin: string): RemoteRef | undefined {
  const named = (name: string | undefined): RemoteRef | undefined => refs.find((ref) => ref.name === name);
  const tip = named("HEAD");
  if (wanted === undefined)
    return named(head) ?? refs.find(({ name, id }) => name.startsWith(HEADS) && id === tip?.id) ?? tip;
  const ref = named(HEADS + wanted) ?? named(TAGS + wanted);
  if (!ref) throw fatal(`Remote branch ${wanted} not found in upstream ${origin}`);
  return ref;
}

function* checkOut(
  repo: Repository,
  name: string,
  tip: string | undefined,
  reason: string,
  { origin = "origin", bare, noCheckout }: Options,
): Task<void> {
  const id = tip && (yield* peelTo(repo, tip, "commit"));
  if (name.startsWith(HEADS)) {
    yield* repo.refs.point("HEAD", name);
    if (id) yield* repo.refs.set("HEAD", id, reason);
    if (!bare) yield* follow(repo, shortName(name), origin, name);
  } else if (id) {
    yield* repo.refs.point("HEAD", id, reason);
    if (!bare && !noCheckout && repo.advises("detachedHead")) yield* repo.tell(explainDetaching(id));
  }
  if (!id || bare || noCheckout) return;
  yield* resetToTree(repo, yield* repo.treeOf(id), true);
  yield* (yield* repo.index()).save();
}
