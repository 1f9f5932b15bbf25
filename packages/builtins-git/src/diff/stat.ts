// The summaries of a set of changes: --stat and its kin.
import { charSize, displayWidth, ready, type Task } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { isSame, isSameKind, showMode } from "../store/objects.ts";
import type { FileChange } from "../store/trees.ts";
import { counted, padded, widest } from "../text.ts";
import { type CompareOptions, comparing } from "./comparison.ts";

/** Of lines; for a binary file, of bytes. */
export interface Tally {
  readonly name: string;
  readonly added: number;
  readonly deleted: number;
  readonly kind: "text" | "binary" | "unmerged";
}

export function letterOf({ before, after, origin, isUnmerged }: FileChange): string {
  if (isUnmerged || origin) return origin ? "R" : "U";
  return !before ? "A" : !after ? "D" : isSameKind(before, after) ? "M" : "T";
}

export function* tally(repo: Repository, change: FileChange, options: CompareOptions): Task<Tally> {
  const { oldPath, path, before, after } = change;
  const named = oldPath
    ? { ...change, oldPath: before ? oldPath : "/dev/null", path: after ? path : "/dev/null" }
    : change;
  const name = showChange(repo, named);
  if (change.isUnmerged) return { name, added: 0, deleted: 0, kind: "unmerged" };
  return yield* comparing(repo, change, options, ({ old, fresh, edits, isBinary }) => {
    let [added, deleted] = isBinary && old.text !== fresh.text ? [fresh.text.length, old.text.length] : [0, 0];
    for (const { oldStart, oldEnd, newStart, newEnd } of edits) {
      added += newEnd - newStart;
      deleted += oldEnd - oldStart;
    }
    return ready<Tally>({ name, added, deleted, kind: isBinary ? "binary" : "text" });
  });
}

/** For a rename, such as `src/{old => new}/main.c`. */
function showChange(repo: Repository, { path: to, origin, oldPath: from = origin?.path }: FileChange): string {
  if (from === undefined || from === to) return repo.quote(to);
  if (repo.quote(from) !== from || repo.quote(to) !== to) return `${repo.quote(from)} => ${repo.quote(to)}`;
  let [head, tail] = [0, 0];
  for (let at = 0; at < from.length && from[at] === to[at]; at++) if (from[at] === "/") head = at + 1;
  const room = Math.min(from.length, to.length) - Math.max(0, head - 1);
  for (let back = 1; back <= room && from.at(-back) === to.at(-back); back++) if (from.at(-back) === "/") tail = back;
  const middle = `${from.slice(head, from.length - tail)} => ${to.slice(head, to.length - tail)}`;
  return head + tail === 0 ? middle : `${from.slice(0, head)}{${middle}}${from.slice(from.length - tail)}`;
}

export const formatNumbers = ({ name, added, deleted, kind }: Tally): string =>
  kind === "binary" ? `-\t-\t${name}` : `${added}\t${deleted}\t${name}`;

export function formatTotals(tallies: readonly Tally[]): string {
  const sum = (field: "added" | "deleted"): number =>
    tallies.reduce((total, it) => total + (it.kind === "text" ? it[field] : 0), 0);
  const [added, deleted] = [sum("added"), sum("deleted")];
  const files = tallies.filter(({ kind }) => kind !== "unmerged").length;
  const parts = [`${counted(files, "file")} changed`];
  if (files && (added || !deleted)) parts.push(`${counted(added, "insertion")}(+)`);
  if (files && (deleted || !added)) parts.push(`${counted(deleted, "deletion")}(-)`);
  return ` ${parts.join(", ")}\n`;
}

/** Names and bars share `columns`. When both cannot fit, the bars get three eighths. */
export function formatBars(tallies: readonly Tally[], columns: number): string[] {
  const most = tallies.reduce(
    (top, { kind, added, deleted }) => Math.max(top, kind === "text" ? added + deleted : 0),
    0,
  );
  const note = ({ kind, added, deleted }: Tally): string =>
    kind === "binary" ? `${deleted} -> ${added} bytes` : kind === "text" ? "" : "rged";
  const digits = Math.max(`${most}`.length, tallies.some(({ kind }) => kind === "binary") ? 3 : 0);
  const room = Math.max(16, columns - digits - 6);
  let barWidth = Math.max(most, widest(tallies.map(note)));
  let nameWidth = widest(tallies.map(({ name }) => name));
  if (nameWidth + barWidth > room) {
    const share = Math.floor(((room + digits + 6) * 3) / 8) - digits - 6;
    if (barWidth > share) barWidth = Math.max(6, share);
    nameWidth = Math.min(nameWidth, room - barWidth);
    barWidth = room - nameWidth;
  }
  const scale = (count: number): number =>
    count && barWidth <= most ? 1 + Math.floor((count * (barWidth - 1)) / most) : count;
  return tallies.map((it) => {
    const { added, deleted, kind } = it;
    const start = ` ${padded(shortened(it.name, nameWidth), nameWidth)} | `;
    if (kind === "unmerged") return `${start}Unmerged\n`;
    if (kind === "binary") return `${start}${"Bin".padStart(digits)}${added + deleted ? ` ${note(it)}` : ""}\n`;
    const total = Math.max(scale(added + deleted), added && deleted ? 2 : 0);
    const pluses = added < deleted ? scale(added) : total - scale(deleted);
    return `${start}${`${added + deleted}`.padStart(digits)}${total ? " " : ""}${"+".repeat(pluses).padEnd(total, "-")}\n`;
  });
}

function shortened(name: string, width: number): string {
  if (displayWidth(name) <= width) return name;
  let rest = name.slice(-4 * width);
  while (rest !== "" && displayWidth(rest) > width - 3) rest = rest.slice(charSize(rest, 0));
  return `...${rest.slice(Math.max(0, rest.indexOf("/")))}`;
}

/** What --summary says: of files that came, went, moved or changed mode. */
export function formatEvents(repo: Repository, change: FileChange): string {
  const { before, after, origin } = change;
  const name = showChange(repo, change);
  if (change.isUnmerged || (!origin && isSame(before, after))) return "";
  if (!before || !after) return ` ${after ? "create" : "delete"} mode ${showMode((before ?? after)!.mode)} ${name}\n`;
  const modes = before.mode === after.mode ? "" : ` mode change ${showMode(before.mode)} => ${showMode(after.mode)}`;
  return origin ? ` rename ${name} (${origin.similarity}%)\n${modes && `${modes}\n`}` : modes && `${modes} ${name}\n`;
}
