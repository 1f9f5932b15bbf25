// The branch that a branch follows, and how far apart they are.
import type { Task } from "@sandshell/bashkit-base";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { HEADS, shortName } from "../store/refs.ts";
import { counted } from "../text.ts";
import { sourceOf, trackingRef } from "../transport/remotes.ts";
import { listCommits } from "./walk.ts";

export interface Standing {
  readonly upstream: string;
  readonly isGone: boolean;
  readonly ahead: number;
  readonly behind: number;
}

/** The local ref, which may not exist. */
export function upstreamOf(repo: Repository, branch: string): string | undefined {
  const [remote, merge] = [repo.config.get(`branch.${branch}.remote`), repo.config.get(`branch.${branch}.merge`)];
  return remote && merge && (remote === "." ? merge : trackingRef(repo, remote, merge));
}

export function* requireUpstream(repo: Repository, given: string): Task<string> {
  const branch = /^(?:HEAD|@|)$/.test(given) ? (yield* repo.head()).branch : given;
  if (branch === undefined) throw fatal("HEAD does not point to a branch");
  const upstream = upstreamOf(repo, branch);
  if (upstream) return upstream;
  throw fatal(
    (yield* repo.refs.get(HEADS + branch))
      ? `no upstream configured for branch '${branch}'`
      : `no such branch: '${branch}'`,
  );
}

/** `ref` is a local branch, or one that tracks a remote's. Gives what to tell the user, or undefined for any other. */
export function* setUpstream(repo: Repository, branch: string, ref: string): Task<string | undefined> {
  const source = sourceOf(repo, ref) ?? (ref.startsWith(HEADS) ? { remote: ".", name: ref } : undefined);
  return source && (yield* follow(repo, branch, source.remote, source.name));
}

/** Gives what to tell the user. */
export function* follow(repo: Repository, branch: string, remote: string, name: string): Task<string> {
  yield* repo.configFile.set(`branch.${branch}.remote`, remote);
  yield* repo.configFile.set(`branch.${branch}.merge`, name);
  yield* repo.reloadConfig();
  return `branch '${branch}' set up to track '${remote === "." ? "" : `${remote}/`}${shortName(name)}'.\n`;
}

export function* standingOf(repo: Repository, branch: string | undefined): Task<Standing | undefined> {
  const ref = branch && upstreamOf(repo, branch);
  if (!ref) return undefined;
  const [ours, theirs] = [yield* repo.refs.get(HEADS + branch), yield* repo.refs.get(ref)];
  const standing = { upstream: shortName(ref), isGone: !ours || !theirs, ahead: 0, behind: 0 };
  if (!ours || !theirs || ours === theirs) return standing;
  const ahead = (yield* listCommits(repo, { include: [ours], exclude: [theirs] })).length;
  return { ...standing, ahead, behind: (yield* listCommits(repo, { include: [theirs], exclude: [ours] })).length };
}

/** Such as "ahead 1, behind 2". Empty if the two are level. */
export const briefStanding = ({ isGone, ahead, behind }: Standing): string =>
  isGone ? "gone" : [ahead && `ahead ${ahead}`, behind && `behind ${behind}`].filter(Boolean).join(", ");

export function describeStanding(repo: Repository, { upstream, isGone, ahead, behind }: Standing): string {
  const advise = (text: string): string => (repo.advises("statusHints") ? `  (use ${text})\n` : "");
  if (isGone)
    return `Your branch is based on '${upstream}', but the upstream is gone.\n${advise('"git branch --unset-upstream" to fixup')}`;
  if (ahead && behind)
    return `Your branch and '${upstream}' have diverged,\nand have ${ahead} and ${behind} different commits each, respectively.\n${advise('"git pull" to merge the remote branch into yours')}`;
  if (ahead)
    return `Your branch is ahead of '${upstream}' by ${counted(ahead, "commit")}.\n${advise('"git push" to publish your local commits')}`;
  if (behind)
    return `Your branch is behind '${upstream}' by ${counted(behind, "commit")}, and can be fast-forwarded.\n${advise('"git pull" to update your local branch')}`;
  return `Your branch is up to date with '${upstream}'.\n`;
}
