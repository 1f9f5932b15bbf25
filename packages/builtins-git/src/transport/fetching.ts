// Brings a remote's objects here, and moves our copies of its refs, for fetch, pull and clone.
import type { Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import { isAncestor } from "../history/ancestry.ts";
import { checkedOutAt } from "../history/branches.ts";
import { peelTo } from "../history/revisions.ts";
import type { Repository } from "../repository.ts";
import { isId } from "../store/objects.ts";
import { HEADS, isValidRefName, meaningsOf, REMOTES, shortName, TAGS } from "../store/refs.ts";
import { QUIET } from "../subcommand.ts";
import { asLines, padded, widest } from "../text.ts";
import { connect } from "./connect.ts";
import type { Connection, RemoteRef } from "./connection.ts";
import { fetchSpecs, parseRefspec, plainUrl, type Refspec, trackingRef, translate, urlOf } from "./remotes.ts";
import { type Outcome, rangeOf, SUMMARY_WIDTH } from "./summary.ts";

export const FETCH_OPTIONS = {
  prune: { short: "p", help: "delete our copies of branches that are gone" },
  tags: { short: "t", help: "fetch every tag" },
  noTags: { help: "fetch no tag" },
  force: { short: "f", help: "move refs even backwards" },
  depth: { value: "N", help: "fetch only N commits of each history" },
  unshallow: { help: "fetch the rest of a history that was cut short" },
  quiet: QUIET,
} as const;

export type FetchOptions = OptionValues<typeof FETCH_OPTIONS>;

export interface Fetched extends RemoteRef {
  /** Our name for it, if it gets one. */
  readonly local: string | undefined;
  readonly isForced?: boolean;
  /** Undefined if FETCH_HEAD leaves it out. */
  readonly isForMerge?: boolean;
}

const ALL_HISTORY = 2 ** 31 - 1;

export function depthOf({ depth, unshallow }: FetchOptions): number | undefined {
  if (depth !== undefined && !/^[1-9]\d{0,8}$/.test(depth)) throw fatal(`depth ${depth} is not a positive number`);
  return unshallow ? ALL_HISTORY : depth === undefined ? undefined : Number(depth);
}

/** The remote's refs that a refspec names. */
export function matching(refs: readonly RemoteRef[], { from, to, isForced }: Refspec): Fetched[] {
  if (from.includes("*"))
    return refs
      .filter(({ name }) => translate(name, from, "*") !== undefined)
      .map((ref) => ({ ...ref, isForced, local: translate(ref.name, from, to) }));
  const ref = isId(from)
    ? { name: from, id: from }
    : meaningsOf(from || "HEAD")
        .map((name) => refs.find((it) => it.name === name))
        .find(Boolean);
  if (!ref) throw fatal(`couldn't find remote ref ${from}`);
  return [
    {
      ...ref,
      isForced,
      local: to
        ? to.startsWith("refs/")
          ? to
          : (/^(?:heads|tags|remotes)\//.test(to) ? "refs/" : HEADS) + to
        : undefined,
    },
  ];
}

/** Gives the refs whose objects are now here: those asked for, and with `followsTags` the new tags that lead among them. */
export function* download(
  repo: Repository,
  connection: Connection,
  asked: readonly Fetched[],
  followsTags: boolean,
  depth?: number,
): Task<Fetched[]> {
  const funny = asked.find(({ local }) => local !== undefined && !(local.startsWith("refs/") && isValidRefName(local)));
  if (funny) throw fatal(`refusing to fetch into the invalid ref '${funny.local}'`);
  yield* downloadMissing(repo, connection, asked, depth);
  const taken = new Set(asked.map(({ local }) => local));
  const tags: Fetched[] = [];
  for (const ref of followsTags ? connection.refs : [])
    if (
      ref.name.startsWith(TAGS) &&
      !taken.has(ref.name) &&
      !(yield* repo.refs.get(ref.name)) &&
      (yield* repo.objects.has(ref.peeled ?? ref.id))
    )
      tags.push({ ...ref, local: ref.name, isForMerge: false });
  yield* downloadMissing(repo, connection, tags);
  return [...asked, ...tags];
}

function* downloadMissing(
  repo: Repository,
  connection: Connection,
  refs: readonly RemoteRef[],
  depth?: number,
): Task<void> {
  const wanted: string[] = [];
  for (const { id } of refs) if (depth || !(yield* repo.objects.has(id))) wanted.push(id);
  if (wanted.length > 0) yield* connection.download(repo, wanted, depth);
  for (const id of wanted) if (!(yield* repo.objects.has(id))) throw fatal("remote did not send all necessary objects");
}

/** `action` starts the lines in the reflogs. Gives what FETCH_HEAD marks for merging, and whether a ref was refused. */
export function* fetchFrom(
  repo: Repository,
  remote: string,
  words: readonly string[],
  options: FetchOptions,
  action: string,
): Task<{ merges: Fetched[]; isWhole: boolean }> {
  if (options.unshallow && repo.objects.shallow.size === 0)
    throw fatal("--unshallow on a complete repository does not make sense");
  const connection = yield* connect(repo.invocation, repo, urlOf(repo, remote), "git-upload-pack");
  const specs = words.length > 0 ? words.map(parseRefspec) : fetchSpecs(repo, remote);
  const asked = yield* choose(repo, connection.refs, remote, specs, words.length > 0, options.tags);
  for (const { local } of asked) {
    const place = local?.startsWith(HEADS) && (yield* checkedOutAt(repo, shortName(local)));
    if (place) throw fatal(`refusing to fetch into branch '${local}' checked out at '${place}'`);
  }
  const followsTags =
    !options.noTags && repo.config.get(`remote.${remote}.tagOpt`) !== "--no-tags" && specs.some(({ to }) => to);
  const fetched = yield* download(repo, connection, asked, followsTags, depthOf(options));
  const prunes = options.prune ?? repo.config.flag(`remote.${remote}.prune`) ?? repo.config.flag("fetch.prune");
  const rows = prunes ? yield* prune(repo, connection.refs, specs) : [];
  const ordered = fetched.toSorted((a, b) => rank(a) - rank(b));
  for (const ref of ordered) {
    const outcome = yield* store(repo, { ...ref, isForced: ref.isForced || options.force }, action);
    if (outcome)
      rows.push({ ...outcome, from: shortName(ref.name), to: ref.local ? shortName(ref.local) : "FETCH_HEAD" });
  }
  const place = plainUrl(urlOf(repo, remote));
  const listed = ordered.filter(({ isForMerge }) => isForMerge !== undefined);
  yield* repo.writeState(
    "FETCH_HEAD",
    asLines(listed.map((ref) => `${ref.id}\t${ref.isForMerge ? "" : "not-for-merge"}\t${describeSource(ref, place)}`)),
  );
  const width = Math.max(
    10,
    widest(rows.filter(({ from, to }) => to !== "FETCH_HEAD" && from.length + to.length < 55).map(({ from }) => from)),
  );
  const lines = rows.map(
    ({ sign, summary, from, to, note }) =>
      ` ${sign} ${summary.padEnd(SUMMARY_WIDTH)} ${padded(from, width)} -> ${to}${note ? `  (${note})` : ""}`,
  );
  if (lines.length > 0 && !options.quiet) yield* repo.ctx.writeError(`From ${place}\n${asLines(lines)}`);
  return { merges: listed.filter(({ isForMerge }) => isForMerge), isWhole: rows.every(({ sign }) => sign !== "!") };
}

const rank = ({ isForMerge }: Fetched): number => (isForMerge ? 0 : isForMerge === false ? 1 : 2);

function describeSource({ name }: Fetched, place: string): string {
  const kind = name.startsWith(HEADS)
    ? "branch "
    : name.startsWith(TAGS)
      ? "tag "
      : name.startsWith(REMOTES)
        ? "remote-tracking branch "
        : "";
  return name === "HEAD" ? place : `${kind}'${kind ? shortName(name) : name}' of ${place}`;
}

function* choose(
  repo: Repository,
  refs: readonly RemoteRef[],
  remote: string,
  specs: readonly Refspec[],
  areGiven: boolean,
  allTags: boolean | undefined,
): Task<Fetched[]> {
  const { branch } = yield* repo.head();
  const upstream =
    branch && repo.config.get(`branch.${branch}.remote`) === remote
      ? repo.config.get(`branch.${branch}.merge`)
      : undefined;
  const usual = specs.length > 0 ? specs : [parseRefspec(upstream ?? "HEAD")];
  const chosen = usual
    .flatMap((spec) => matching(refs, spec))
    .map((ref): Fetched => ({ ...ref, isForMerge: areGiven || specs.length === 0 || ref.name === upstream }));
  const tags = allTags
    ? matching(refs, parseRefspec(`${TAGS}*:${TAGS}*`)).map((ref) => ({ ...ref, isForMerge: false }))
    : [];
  // A branch that is asked for by name also brings our copy of it up to date.
  const copies = (areGiven ? chosen : []).map(({ name, id }) => ({
    name,
    id,
    local: trackingRef(repo, remote, name),
    isForced: true,
  }));
  return [...chosen, ...tags, ...copies.filter(({ local }) => local)];
}

type Row = Outcome & { readonly from: string; readonly to: string };

export function* prune(repo: Repository, refs: readonly RemoteRef[], specs: readonly Refspec[]): Task<Row[]> {
  const names = new Set(refs.map(({ name }) => name));
  const rows: Row[] = [];
  for (const { name, target } of yield* repo.refs.list()) {
    const sources = specs.flatMap(({ from, to }) => (from.includes("*") ? (translate(name, to, from) ?? []) : []));
    if (target || sources.length === 0 || sources.some((source) => names.has(source))) continue;
    yield* repo.refs.delete(name);
    rows.push({ sign: "-", summary: "[deleted]", from: "(none)", to: shortName(name) });
  }
  return rows;
}

/** Undefined if there is nothing to tell. */
function* store(repo: Repository, { name, id, local, isForced }: Fetched, action: string): Task<Outcome | undefined> {
  const isTag = name.startsWith(TAGS);
  if (!local) return { sign: "*", summary: isTag ? "tag" : "branch" };
  const old = yield* repo.refs.get(local);
  if (old === id) return undefined;
  const [before, after] = [
    old && !local.startsWith(TAGS) && (yield* peelTo(repo, old, "commit")),
    yield* peelTo(repo, id, "commit"),
  ];
  const isAhead = before && after && (yield* isAncestor(repo, before, after));
  if (old && !isAhead && !isForced)
    return { sign: "!", summary: "[rejected]", note: before ? "non-fast-forward" : "would clobber existing tag" };
  const kind = isTag ? "tag" : name.startsWith(HEADS) ? "branch" : "ref";
  yield* repo.refs.set(
    local,
    id,
    `${action}: ${!old ? `storing ${kind.replace("branch", "head")}` : isAhead ? "fast-forward" : "forced-update"}`,
  );
  if (!old) return { sign: "*", summary: `[new ${kind}]` };
  return before ? yield* rangeOf(repo, old, id, !isAhead) : { sign: "t", summary: "[tag update]" };
}
