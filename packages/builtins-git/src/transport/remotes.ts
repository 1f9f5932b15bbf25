// The remotes of the configuration, and the refspecs that map their refs to ours.
import { stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { HEADS, REMOTES } from "../store/refs.ts";

export interface Refspec {
  readonly from: string;
  /** Undefined where there is no colon. */
  readonly to: string | undefined;
  readonly isForced: boolean;
}

export function parseRefspec(text: string): Refspec {
  const [, plus, from = "", to] = /^(\+?)([^:]*)(?::([^:]*))?$/.exec(text) ?? [];
  if (plus === undefined || from.startsWith("^") || (to && from.includes("*") !== to.includes("*")))
    throw fatal(`invalid refspec '${text}'`);
  return { from, to, isForced: plus !== "" };
}

/** What `name` becomes, if it matches `pattern`. Each may have one `*`. */
export function translate(name: string, pattern: string | undefined, result: string | undefined): string | undefined {
  const [start = "", end] = pattern?.split("*") ?? [];
  if (end === undefined) return name === start ? result : undefined;
  if (!name.startsWith(start) || !name.slice(start.length).endsWith(end)) return undefined;
  return result?.replace("*", () => name.slice(start.length, name.length - end.length));
}

export const usualRefspec = (remote: string, branch = "*"): string =>
  `+${HEADS}${branch}:${REMOTES}${remote}/${branch}`;

export const remoteNames = (repo: Repository): string[] => repo.config.subsections("remote");

export const fetchSpecs = (repo: Repository, remote: string): Refspec[] =>
  repo.config.all(`remote.${remote}.fetch`).map(parseRefspec);

/** Our copy of a remote's ref. */
export const trackingRef = (repo: Repository, remote: string, name: string): string | undefined =>
  fetchSpecs(repo, remote)
    .map(({ from, to }) => translate(name, from, to))
    .find(Boolean);

/** The reverse: whose copy a ref is. */
export function sourceOf(repo: Repository, ref: string): { remote: string; name: string } | undefined {
  for (const remote of remoteNames(repo))
    for (const { from, to } of fetchSpecs(repo, remote)) {
      const name = translate(ref, to, from);
      if (name) return { remote, name };
    }
  return undefined;
}

/** A word that names no remote is a URL itself. */
export function urlOf({ config }: Repository, remote: string, isForPush = false): string {
  const url =
    (isForPush ? config.get(`remote.${remote}.pushurl`) : undefined) ?? config.all(`remote.${remote}.url`)[0] ?? remote;
  const rules = config
    .subsections("url")
    .flatMap((base) => config.all(`url.${base}.insteadOf`).map((start) => ({ base, start })));
  const [rule] = rules.filter(({ start }) => url.startsWith(start)).sort((a, b) => b.start.length - a.start.length);
  return rule ? rule.base + url.slice(rule.start.length) : url;
}

export function defaultRemote(repo: Repository, branch: string | undefined): string | undefined {
  const names = remoteNames(repo);
  const own = branch && repo.config.get(`branch.${branch}.remote`);
  return own || (names.length === 1 ? names[0] : names.find((name) => name === "origin"));
}

export const withoutLogin = (url: string): string => url.replace(/^(\w+:\/\/)[^/]*@/, "$1");

/** As messages name a repository. */
export const plainUrl = (url: string): string => stripTrailingSlashes(withoutLogin(url)).replace(/\.git$/, "");
