// The status as programs read it: --short, and both versions of --porcelain.
import { sortMetered, type Task } from "@sandshell/bashkit-base";
import { letterOf } from "../diff/stat.ts";
import { briefStanding } from "../history/upstream.ts";
import type { Repository } from "../repository.ts";
import { NO_ID, showMode, type Version } from "../store/objects.ts";
import { byPath, type FileChange } from "../store/trees.ts";
import type { Survey } from "./survey.ts";

export interface Layout {
  readonly showsBranch: boolean;
  readonly usesNul: boolean;
  /** Paths start at the working folder, not at the top. */
  readonly isRelative: boolean;
}

interface Row {
  readonly path: string;
  staged?: FileChange;
  unstaged?: FileChange;
}

function rowsOf({ staged, unstaged }: Survey): Row[] {
  const rows = new Map<string, Row>(staged.map((change) => [change.path, { path: change.path, staged: change }]));
  for (const change of unstaged) rows.getOrInsert(change.path, { path: change.path }).unstaged = change;
  return [...rows.values()];
}

const codeOf = ({ staged, unstaged }: Row, none: string): string =>
  (staged ? letterOf(staged) : none) + (unstaged ? letterOf(unstaged) : none);
const originOf = ({ staged, unstaged }: Row): FileChange["origin"] => staged?.origin ?? unstaged?.origin;

/** Records, without their ends. */
export function* formatShort(
  repo: Repository,
  found: Survey,
  { showsBranch, usesNul, isRelative }: Layout,
): Task<string[]> {
  const show = (path: string): string => {
    const name = usesNul ? path : repo.quote(isRelative ? repo.relative(path) : path);
    return !usesNul && name.includes(" ") && !name.startsWith('"') ? `"${name}"` : name;
  };
  const changed = rowsOf(found).map((row) => ({ path: row.path, code: codeOf(row, " "), from: originOf(row)?.path }));
  const tracked = yield* sortMetered<{ path: string; code: string; from?: string }>(
    [...changed, ...found.unmerged],
    repo.meter,
    byPath,
  );
  return [
    ...(showsBranch ? [`## ${describeBranch(found)}`] : []),
    ...tracked.map(
      ({ path, code, from }) =>
        `${code} ${!from ? show(path) : usesNul ? `${path}\0${from}` : `${show(from)} -> ${show(path)}`}`,
    ),
    ...found.untracked.map((path) => `?? ${show(path)}`),
    ...found.ignored.map((path) => `!! ${show(path)}`),
  ];
}

function describeBranch({ head, standing }: Survey): string {
  if (!head.branch) return "HEAD (no branch)";
  const distance = standing && briefStanding(standing);
  return `${head.id ? "" : "No commits yet on "}${head.branch}${standing ? `...${standing.upstream}` : ""}${distance ? ` [${distance}]` : ""}`;
}

export function* formatVersion2(repo: Repository, found: Survey, { showsBranch, usesNul }: Layout): Task<string[]> {
  const { head, standing } = found;
  const show = (path: string): string => (usesNul ? path : repo.show(path));
  const describe = (versions: readonly (Version | undefined)[], file: Version | undefined): string =>
    ["N...", ...[...versions, file].map((it) => showMode(it?.mode)), ...versions.map((it) => it?.id ?? NO_ID)].join(
      " ",
    );
  const records = showsBranch
    ? [`# branch.oid ${head.id ?? "(initial)"}`, `# branch.head ${head.branch ?? "(detached)"}`]
    : [];
  if (showsBranch && standing) records.push(`# branch.upstream ${standing.upstream}`);
  if (showsBranch && standing && !standing.isGone) records.push(`# branch.ab +${standing.ahead} -${standing.behind}`);
  for (const row of yield* sortMetered(rowsOf(found), repo.meter, byPath)) {
    const { path, staged, unstaged } = row;
    const inIndex = staged ? staged.after : unstaged!.before;
    const facts = `${codeOf(row, ".")} ${describe([staged ? staged.before : inIndex, inIndex], unstaged ? unstaged.after : inIndex)}`;
    const origin = originOf(row);
    records.push(
      origin
        ? `2 ${facts} R${origin.similarity} ${show(path)}${usesNul ? "\0" : "\t"}${show(origin.path)}`
        : `1 ${facts} ${show(path)}`,
    );
  }
  for (const { path, code, sides } of found.unmerged)
    records.push(`u ${code} ${describe(sides, yield* repo.work.capture(path, sides[1], false))} ${show(path)}`);
  return [
    ...records,
    ...found.untracked.map((path) => `? ${show(path)}`),
    ...found.ignored.map((path) => `! ${show(path)}`),
  ];
}
