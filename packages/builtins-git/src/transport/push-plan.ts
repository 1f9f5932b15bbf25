// Which refs a push would move, and whether it may.
import type { Task } from "@sandshell/bashkit-base";
import { error, fatal } from "../errors.ts";
import { isAncestor } from "../history/ancestry.ts";
import { expandRef, peelTo, resolve } from "../history/revisions.ts";
import { listCommits } from "../history/walk.ts";
import type { Repository } from "../repository.ts";
import { NO_ID } from "../store/objects.ts";
import { HEADS, isValidRefName, meaningsOf, shortName, TAGS } from "../store/refs.ts";
import type { RefUpdate, RemoteRef } from "./connection.ts";
import { defaultRemote, type Refspec, translate } from "./remotes.ts";

export interface Push extends RefUpdate {
  /** As it is shown. */
  readonly source: string;
  /** Set if that is a ref of ours. */
  readonly local: string | undefined;
  readonly isForced: boolean;
}

/** What `git push` alone means. */
export function usualPush(repo: Repository, remote: string, branch: string | undefined): string {
  const { config } = repo;
  const policy = config.get("push.default") ?? "simple";
  if (!/^(?:simple|current|upstream)$/.test(policy))
    throw fatal(`push.default = ${policy} is not supported in this sandbox`);
  if (!branch)
    throw fatal(
      `You are not currently on a branch.\nTo push the history leading to the current (detached HEAD)\nstate now, use\n\n    git push ${remote} HEAD:<name-of-remote-branch>\n`,
    );
  const upstream = config.get(`branch.${branch}.merge`);
  const isUsualRemote = remote === (config.get(`branch.${branch}.remote`) ?? defaultRemote(repo, branch));
  if (policy === "current" || !isUsualRemote || (!upstream && config.flag("push.autoSetupRemote")))
    return HEADS + branch;
  if (!upstream)
    throw fatal(
      `The current branch ${branch} has no upstream branch.\nTo push the current branch and set the remote as upstream, use\n\n    git push --set-upstream ${remote} ${branch}\n\nTo have this happen automatically for branches without a tracking\nupstream, see 'push.autoSetupRemote' in 'git help config'.\n`,
    );
  if (policy === "simple" && upstream !== HEADS + branch)
    throw fatal(
      `The upstream branch of your current branch does not match\nthe name of your current branch.  To push to the upstream branch\non the remote, use\n\n    git push ${remote} HEAD:${shortName(upstream)}\n\nTo push to the branch of the same name on the remote, use\n\n    git push ${remote} HEAD\n\nTo choose either option permanently, see push.default in 'git help config'.\n\nTo avoid automatically configuring an upstream branch when its name\nwon't match the local branch, see option 'simple' of branch.autoSetupMerge\nin 'git help config'.\n`,
    );
  return `${HEADS}${branch}:${upstream}`;
}

export function* planPush(
  repo: Repository,
  theirs: readonly RemoteRef[],
  { from, to, isForced }: Refspec,
): Task<Push[]> {
  const ids = new Map(theirs.map(({ name, id }) => [name, id]));
  const push = (source: string, local: string | undefined, after: string, name: string): Push => ({
    source,
    local,
    after,
    name,
    isForced,
    before: ids.get(name) ?? NO_ID,
  });
  if (from.includes("*"))
    return (yield* repo.refs.list()).flatMap(({ name, id }) => {
      const target = translate(name, from, to ?? from);
      return target ? push(shortName(name), name, id, target) : [];
    });
  const existing = to && meaningsOf(to).find((name) => ids.has(name));
  if (from === "") {
    if (!existing) throw error(`unable to delete '${to}': remote ref does not exist`);
    return [push("", undefined, NO_ID, existing)];
  }
  const id = yield* resolve(repo, from);
  if (!id) throw error(`src refspec ${from} does not match any`);
  const ref = yield* expandRef(repo, from);
  const local = ref && (yield* repo.refs.follow(ref)).name;
  const family = [HEADS, TAGS].find((prefix) => local?.startsWith(prefix));
  const name = !to ? local : existing || (to.startsWith("refs/") ? to : family && family + to);
  if (!name?.startsWith("refs/") || !isValidRefName(name))
    throw error(`The destination you provided is not a full refname (i.e.,\nstarting with "refs/"): '${to ?? from}'`);
  return [push(shortName(from), local, id, name)];
}

/** The annotated tags that the remote lacks, of commits that it is about to have. */
export function* tagsAlong(repo: Repository, theirs: readonly RemoteRef[], pushes: readonly Push[]): Task<Push[]> {
  const known = new Set([...theirs, ...pushes].map(({ name }) => name));
  const include = pushes.map(({ after }) => after).filter((id) => id !== NO_ID);
  const reached = new Set((yield* listCommits(repo, { include })).map(({ id }) => id));
  const tags: Push[] = [];
  for (const { name, id } of yield* repo.refs.list(TAGS))
    if (!known.has(name) && !reached.has(id) && reached.has((yield* repo.objects.peel(id)).id))
      tags.push({ source: shortName(name), local: name, name, before: NO_ID, after: id, isForced: false });
  return tags;
}

/** Why the remote's ref cannot simply be moved. Undefined if it can. */
export function* objectionTo(repo: Repository, { name, before, after }: Push): Task<string | undefined> {
  if (before === NO_ID || after === NO_ID || before === after) return undefined;
  if (name.startsWith(TAGS)) return "already exists";
  if (!(yield* repo.objects.has(before))) return "fetch first";
  const [old, fresh] = [yield* peelTo(repo, before, "commit"), yield* peelTo(repo, after, "commit")];
  if (!old || !fresh) return "needs force";
  return (yield* isAncestor(repo, old, fresh)) ? undefined : "non-fast-forward";
}
