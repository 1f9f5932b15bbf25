// The options that choose commits, for log and rev-list.
import { compileRegex, PAUSE, type Regex, ready, type Task } from "@sandshell/bashkit-base";
import { eachMatch } from "@sandshell/bashkit-builtins-coreutils";
import type { OptionValues } from "@sandshell/bashkit-core";
import { type Comparison, comparing, textOf } from "../diff/comparison.ts";
import type { Repository } from "../repository.ts";
import { type Commit, showPerson } from "../store/objects.ts";
import { HEADS, REMOTES, TAGS } from "../store/refs.ts";
import type { FileChange } from "../store/trees.ts";
import { parseCount } from "../subcommand.ts";
import { parseLooseDate } from "./dates.ts";
import { type Mailmap, readMailmap } from "./mailmap.ts";

export const SELECT_OPTIONS = {
  maxCount: { short: "n", value: "N", help: "show at most N commits" },
  skip: { value: "N", help: "pass over the first N" },
  all: { help: "start from every ref" },
  branches: { help: "start from every branch" },
  tags: { help: "start from every tag" },
  remotes: { help: "start from every remote branch" },
  since: { long: ["since", "after"], value: "DATE", help: "keep later commits" },
  until: { long: ["until", "before"], value: "DATE", help: "keep earlier commits" },
  author: { value: "PATTERN", repeats: true, help: "keep commits by these authors" },
  committer: { value: "PATTERN", repeats: true, help: "keep commits by these committers" },
  grep: { value: "PATTERN", repeats: true, help: "keep commits whose message matches" },
  allMatch: { help: "every --grep must match" },
  invertGrep: { help: "keep those whose message does not" },
  regexpIgnoreCase: { short: "i", help: "ignore case in patterns" },
  extendedRegexp: { short: "E", help: "patterns are extended" },
  fixedStrings: { short: "F", help: "patterns are plain text" },
  merges: { help: "keep only merges" },
  noMerges: { help: "leave out merges" },
  maxParents: { value: "N", help: "keep commits with at most N parents" },
  firstParent: { help: "follow and compare only the first parent of a merge" },
  topoOrder: { help: "keep each line of history together" },
  dateOrder: { help: "go by date, but put no parent before its child" },
  reverse: { help: "show the oldest first" },
} as const;

export type SelectOptions = OptionValues<typeof SELECT_OPTIONS>;

/** Undefined if no option names any. */
export function* startingRefs(
  repo: Repository,
  { all, branches, tags, remotes }: SelectOptions,
): Task<string[] | undefined> {
  const prefixes = [all && "refs/", branches && HEADS, tags && TAGS, remotes && REMOTES].filter(
    (it) => it !== undefined,
  );
  const ids: string[] = [];
  for (const prefix of prefixes) for (const { id } of yield* repo.refs.list(prefix)) ids.push(id);
  const head = all && (yield* repo.refs.get("HEAD"));
  return prefixes.length === 0 ? undefined : head ? [...ids, head] : ids;
}

export class CommitFilter {
  private readonly since: number;
  private readonly until: number;
  private readonly mostParents: number;
  private readonly people: readonly (readonly ["author" | "committer", Regex])[];
  private readonly messages: readonly Regex[];
  private mailmap: Mailmap | undefined;

  constructor(
    private readonly repo: Repository,
    private readonly options: SelectOptions,
  ) {
    const { since, until, noMerges, maxParents, grep = [] } = options;
    const syntax = options.fixedStrings ? "fixed" : options.extendedRegexp ? "extended" : "basic";
    const compile = (patterns: readonly string[]): Regex =>
      compileRegex(patterns, { syntax, ignoreCase: options.regexpIgnoreCase, multiline: true });
    this.since = since ? parseLooseDate(repo.ctx, since).seconds : 0;
    this.until = until ? parseLooseDate(repo.ctx, until).seconds : Number.POSITIVE_INFINITY;
    this.mostParents = noMerges ? 1 : maxParents ? parseCount(maxParents) : Number.POSITIVE_INFINITY;
    this.people = (["author", "committer"] as const).flatMap((role) =>
      options[role] ? [[role, compile(options[role])] as const] : [],
    );
    this.messages = options.allMatch || grep.length === 0 ? grep.map((pattern) => compile([pattern])) : [compile(grep)];
  }

  /** A walk by date can stop here. */
  isTooOld({ committer }: Commit): boolean {
    return committer.seconds < this.since;
  }

  *keeps(commit: Commit): Task<boolean> {
    const { options } = this;
    const { meter } = this.repo;
    const { parents, committer, message } = commit;
    if (this.isTooOld(commit) || committer.seconds > this.until) return false;
    if (parents.length > this.mostParents || (options.merges && parents.length < 2)) return false;
    for (const [role, regex] of this.people) {
      this.mailmap ??= yield* readMailmap(this.repo);
      if (!(yield* regex.test(showPerson(this.mailmap(commit[role])), meter))) return false;
    }
    for (const regex of this.messages) if ((yield* regex.test(message, meter)) === !!options.invertGrep) return false;
    return true;
  }
}

/** `-S`: the change alters how often something occurs. */
export function* altersCount(repo: Repository, { before, after }: FileChange, regex: Regex): Task<boolean> {
  let balance = 0;
  for (const [sign, version] of [
    [1, before],
    [-1, after],
  ] as const)
    yield* eachMatch(regex, yield* textOf(repo, version), repo.meter, () => {
      balance += sign;
      return ready(undefined);
    });
  return balance !== 0;
}

/** `-G`: a line that it adds or deletes matches. */
export const touchesMatch = (repo: Repository, change: FileChange, regex: Regex): Task<boolean> =>
  comparing(repo, change, {}, (comparison) => searchEdits(repo, comparison, regex));

function* searchEdits({ meter }: Repository, { old, fresh, edits }: Comparison, regex: Regex): Task<boolean> {
  for (const { oldStart, oldEnd, newStart, newEnd } of edits) {
    for (const block of [old.between(oldStart, oldEnd), fresh.between(newStart, newEnd)])
      if (block && (yield* regex.findLine(block, 0, meter)) >= 0) return true;
    if (meter.step()) yield PAUSE;
  }
  return false;
}
