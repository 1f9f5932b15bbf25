// One file's change, as `git diff` prints it.
import {
  groupHunks,
  type Lines,
  PAUSE,
  type Task,
  trimEnd,
  unifiedHeader,
  unifiedLines,
} from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { isSameKind, NO_ID, showMode } from "../store/objects.ts";
import type { FileChange } from "../store/trees.ts";
import { type CompareOptions, type Comparison, comparing } from "./comparison.ts";

export type Writer = (text: string) => Task<void>;

export interface PatchStyle extends CompareOptions {
  readonly context: number;
  readonly prefixes: readonly [string, string];
  /** The fewest digits of an id. */
  readonly digits: number | undefined;
  readonly write: Writer;
}

const LONGEST_HEADING = 80;

/** Whether a line could start a function. */
export const isHeading = (line: string): boolean => /^[A-Za-z_$]/.test(line);

export function* writePatch(repo: Repository, change: FileChange, style: PatchStyle): Task<void> {
  const { path, before, after } = change;
  if (change.isUnmerged) return yield* style.write(`* Unmerged path ${path}\n`);
  const parts =
    before && after && !isSameKind(before, after)
      ? [
          { ...change, after: undefined },
          { ...change, before: undefined },
        ]
      : [change];
  for (const part of parts)
    yield* comparing(repo, part, style, (comparison) => writeFile(repo, part, comparison, style));
}

function* writeFile(
  repo: Repository,
  change: FileChange,
  { old, fresh, edits, isBinary }: Comparison,
  style: PatchStyle,
): Task<void> {
  const { path, before, after, origin, oldPath = origin?.path ?? path } = change;
  const { prefixes, write, digits } = style;
  const [oldName, newName] = [oldPath, path].map((name, at) => repo.quote(prefixes[at] + name.replace(/^\//, ""))) as [
    string,
    string,
  ];
  let facts = "";
  if (!before) facts = `new file mode ${showMode(after!.mode)}\n`;
  else if (!after) facts = `deleted file mode ${showMode(before.mode)}\n`;
  else if (before.mode !== after.mode) facts = `old mode ${showMode(before.mode)}\nnew mode ${showMode(after.mode)}\n`;
  if (origin)
    facts += `similarity index ${origin.similarity}%\nrename from ${repo.quote(origin.path)}\nrename to ${repo.quote(path)}\n`;
  if (facts === "" && edits.length === 0 && !isBinary) return;
  yield* write(`diff --git ${oldName} ${newName}\n${facts}`);
  if (before?.id === after?.id) return;

  const ids = `${yield* repo.abbreviate(before?.id ?? NO_ID, digits)}..${yield* repo.abbreviate(after?.id ?? NO_ID, digits)}`;
  yield* write(`index ${ids}${before?.mode === after?.mode ? ` ${showMode(after!.mode)}` : ""}\n`);
  const [from, to] = [before ? oldName : "/dev/null", after ? newName : "/dev/null"];
  if (isBinary) return yield* write(`Binary files ${from} and ${to} differ\n`);
  const label = (name: string): string => (name.includes(" ") ? `${name}\t` : name);
  if (edits.length > 0) yield* write(`--- ${label(from)}\n+++ ${label(to)}\n`);
  let [heading, searched] = ["", 0];
  for (const hunk of groupHunks(edits, old, fresh, style.context)) {
    heading = findHeading(old, searched, hunk.oldStart) ?? heading;
    searched = hunk.oldStart;
    yield* write(`${unifiedHeader(hunk)}${heading}\n`);
    // Lines that only count as equal are shown as they are now.
    for (const line of unifiedLines(hunk, old, fresh, undefined, "after")) {
      yield* write(line);
      if (repo.meter.step()) yield PAUSE;
    }
  }
}

function findHeading(lines: Lines, start: number, end: number): string | undefined {
  for (let at = end - 1; at >= start; at--) {
    if (!isHeading(lines.at(at))) continue;
    const halfCharacter = /(?:[\xc0-\xff]|[\xe0-\xff][\x80-\xbf]|[\xf0-\xff][\x80-\xbf]{2})$/;
    return ` ${trimEnd(lines.at(at).slice(0, LONGEST_HEADING)).replace(halfCharacter, "")}`;
  }
  return undefined;
}
