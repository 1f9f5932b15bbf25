// Making branches, and finding the one that a name suggests.
import type { Task } from "@sandshell/bashkit-base";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { listIfPresent, readSmallFile } from "../store/disk.ts";
import { HEADS, isValidRefName } from "../store/refs.ts";
import { remoteNames, sourceOf, trackingRef } from "../transport/remotes.ts";
import { expandRef, resolveAs } from "./revisions.ts";
import { setUpstream } from "./upstream.ts";

export const TRACK_OPTIONS = {
  track: { short: "t", help: "follow the branch that it starts from" },
  noTrack: { help: "do not, even if that is a remote's" },
} as const;

export interface Tracking {
  readonly track?: boolean | undefined;
  readonly noTrack?: boolean | undefined;
  readonly quiet?: boolean | undefined;
}

export function* checkNewBranch(
  repo: Repository,
  name: string,
  replaces: boolean | undefined,
  leaving?: string,
): Task<void> {
  if (name === "HEAD" || name.startsWith("-") || !isValidRefName(HEADS + name))
    throw fatal(`'${name}' is not a valid branch name`);
  if (!(yield* repo.refs.get(HEADS + name))) yield* repo.refs.checkVacancy(HEADS + name, leaving);
  else if (!replaces) throw fatal(`a branch named '${name}' already exists`);
}

/** Gives what to tell the user. */
export function* createBranch(
  repo: Repository,
  name: string,
  start: string,
  { track, noTrack, quiet }: Tracking,
): Task<string> {
  const id = yield* resolveAs(repo, start, "commit");
  if (!id) throw fatal(`not a valid object name: '${start}'`);
  const source = (yield* repo.refs.follow((yield* expandRef(repo, start)) ?? "")).name;
  const isRemote = sourceOf(repo, source) !== undefined;
  if (track && !isRemote && !source.startsWith(HEADS))
    throw fatal(`cannot set up tracking information; starting point '${start}' is not a branch`);
  const reason = (yield* repo.refs.get(HEADS + name)) ? "Reset to" : "Created from";
  yield* repo.refs.set(HEADS + name, id, `branch: ${reason} ${start}`);
  const follows = track || (isRemote && !noTrack && repo.config.get("branch.autoSetupMerge") !== "false");
  const news = follows && (yield* setUpstream(repo, name, source));
  return (!quiet && news) || "";
}

/** The one remote's branch of this name. */
export function* guessRemoteBranch(repo: Repository, name: string): Task<string | undefined> {
  const found: string[] = [];
  for (const remote of remoteNames(repo)) {
    const ref = trackingRef(repo, remote, HEADS + name);
    if (ref && (yield* repo.refs.get(ref))) found.push(ref);
  }
  if (found.length > 1) throw fatal(`'${name}' matched multiple (${found.length}) remote tracking branches`);
  return found[0];
}

/** The work tree that has a branch checked out: this one, or another that the real git has linked to the repository. */
export function* checkedOutAt({ ctx, location, config }: Repository, branch: string): Task<string | undefined> {
  const { commonDir } = location;
  const linked = (yield* listIfPresent(ctx, `${commonDir}/worktrees`)).map((name) => `${commonDir}/worktrees/${name}`);
  for (const folder of config.flag("core.bare") ? linked : [commonDir, ...linked])
    if ((yield* readSmallFile(ctx, `${folder}/HEAD`)) === `ref: ${HEADS}${branch}\n`)
      return ((yield* readSmallFile(ctx, `${folder}/gitdir`)) ?? folder).replace(/\/\.git\n?$/, "");
  return undefined;
}
