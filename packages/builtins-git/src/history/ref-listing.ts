// Choosing, sorting and formatting refs, for branch, tag and for-each-ref.
import { compareBytes, compareVersions, compileGlob, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { error, fatal, unsupported } from "../errors.ts";
import type { Repository } from "../repository.ts";
import type { Signature } from "../store/objects.ts";
import { HEADS, type Ref, shortName } from "../store/refs.ts";
import { USAGE_STATUS } from "../subcommand.ts";
import { splitMessage } from "../text.ts";
import { isAncestor } from "./ancestry.ts";
import { formatDate } from "./dates.ts";
import { peelTo, resolve } from "./revisions.ts";
import { briefStanding, standingOf, upstreamOf } from "./upstream.ts";

export const LISTING_OPTIONS = {
  contains: { value: "COMMIT", help: "list those that lead to a commit" },
  noContains: { value: "COMMIT", help: "list those that do not" },
  merged: { value: "COMMIT", help: "list those that a commit leads to" },
  noMerged: { value: "COMMIT", help: "list those that it does not" },
  pointsAt: { value: "OBJECT", help: "list those that name an object" },
  sort: { value: "KEY", repeats: true, help: "order by a field, or backwards by -FIELD" },
  format: { value: "FORMAT", help: "print fields such as %(refname:short)" },
} as const;

type Listing = OptionValues<typeof LISTING_OPTIONS>;

/** As the last word, these options mean HEAD. */
export const withImpliedHead = (words: readonly string[]): readonly string[] =>
  /^--(?:(?:no-)?(?:contains|merged)|points-at)$/.test(words.at(-1) ?? "") ? [...words, "HEAD"] : words;

export const filters = (options: Listing): boolean =>
  [options.contains, options.noContains, options.merged, options.noMerged, options.pointsAt].some(Boolean);

/** The patterns are globs for short names. */
export function* chooseRefs(
  repo: Repository,
  refs: readonly Ref[],
  options: Listing,
  patterns: readonly string[] = [],
): Task<Ref[]> {
  const globs = patterns.map((pattern) => compileGlob(pattern, { bytes: true }));
  let kept: Ref[] = [];
  for (const ref of refs) {
    let matches = globs.length === 0;
    for (const glob of globs) matches ||= yield* glob.matches(shortName(ref.name), repo.meter);
    if (matches && (!filters(options) || (yield* passes(repo, ref, options)))) kept.push(ref);
  }
  for (const key of options.sort ?? []) {
    const [, minus, asVersion, field = ""] = /^(-?)(v(?:ersion)?:)?(.*)/.exec(key)!;
    const isDate = field.endsWith("date");
    const values = new Map<Ref, string>();
    for (const ref of kept) values.set(ref, yield* fieldOf(repo, ref, isDate ? `${field}:unix` : field));
    const compare = asVersion || isDate ? compareVersions : compareBytes;
    kept = yield* sortMetered(kept, repo.meter, (a, b) => (minus ? -1 : 1) * compare(values.get(a)!, values.get(b)!));
  }
  return kept;
}

function* passes(repo: Repository, { id }: Ref, options: Listing): Task<boolean> {
  const tip = yield* peelTo(repo, id, "commit");
  for (const test of ["contains", "noContains", "merged", "noMerged", "pointsAt"] as const) {
    const name = options[test];
    if (name === undefined) continue;
    const object = yield* resolve(repo, name);
    if (!object) throw error(`malformed object name ${name}`, USAGE_STATUS);
    const other = yield* peelTo(repo, object, "commit");
    if (test === "pointsAt" ? object !== id && object !== tip : !tip || !other) return false;
    if (test === "pointsAt") continue;
    const holds = yield* test.endsWith("ontains") ? isAncestor(repo, other!, tip!) : isAncestor(repo, tip!, other!);
    if (holds === test.startsWith("no")) return false;
  }
  return true;
}

export function* formatRef(repo: Repository, ref: Ref, format: string): Task<string> {
  let text = "";
  for (const [piece, field, hex] of format.matchAll(/%\(([^)]{0,99})\)|%([0-9a-fA-F]{2})|%%?|[^%]+/g)) {
    text +=
      field !== undefined
        ? yield* fieldOf(repo, ref, field)
        : hex
          ? String.fromCharCode(Number.parseInt(hex, 16))
          : piece.replace("%%", "%");
    repo.meter.admitText(text.length);
    if (repo.meter.step(5)) yield PAUSE;
  }
  return text;
}

function* fieldOf(repo: Repository, { name, id, target = "" }: Ref, field: string): Task<string> {
  const { objects } = repo;
  const [, atom = "", detail] = /^([^:]*)(?::(.*))?$/s.exec(field)!;
  const branch = name.startsWith(HEADS) ? shortName(name) : undefined;
  if (field === "upstream:track") {
    const standing = yield* standingOf(repo, branch);
    return standing && briefStanding(standing) ? `[${briefStanding(standing)}]` : "";
  }
  if (atom === "refname" || atom === "symref") return shortened(atom === "refname" ? name : target, detail, field);
  if (atom === "upstream") return shortened((branch && upstreamOf(repo, branch)) || "", detail, field);
  if (atom === "HEAD") return (yield* repo.refs.follow("HEAD")).name === name ? "*" : " ";
  if (atom === "color") return "";
  if (field === "objectname" || field === "objectname:short") return detail ? yield* repo.abbreviate(id) : id;
  const { type } = yield* objects.read(id);
  if (field === "objecttype") return type;
  const [tag, commit] = [
    type === "tag" ? yield* objects.tag(id) : undefined,
    type === "commit" ? yield* objects.commit(id) : undefined,
  ];
  if (atom.startsWith("*")) return tag ? yield* fieldOf(repo, { name, id: tag.object }, field.slice(1)) : "";
  const message = (tag ?? commit)?.message ?? "";
  if (field === "contents") return message;
  const part = /^(?:contents:)?(subject|body)$/.exec(field)?.[1];
  if (part) return splitMessage(message)[part as "subject" | "body"];
  const [, role, fact] = /^(author|committer|tagger|creator)(name|email|date)$/.exec(atom) ?? [];
  if (!role || (detail && fact !== "date"))
    throw fatal(`the field %(${field}) is unknown, or not supported in this sandbox`);
  const people: Record<string, Signature | undefined> = {
    author: commit?.author,
    committer: commit?.committer,
    tagger: tag?.tagger,
    creator: tag?.tagger ?? commit?.committer,
  };
  const who = people[role];
  return !who
    ? ""
    : fact === "date"
      ? formatDate(repo.ctx, who, detail)
      : fact === "name"
        ? who.name
        : `<${who.email}>`;
}

function shortened(name: string, how: string | undefined, field: string): string {
  if (how === undefined || how === "short") return how ? shortName(name) : name;
  const count = /^l?strip=(-?\d+)$/.exec(how)?.[1];
  if (!count) throw unsupported(`the field %(${field})`);
  return name.split("/").slice(Number(count)).join("/");
}
