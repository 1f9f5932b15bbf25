import type { Change } from "./diff.ts";
import type { Lines } from "./lines.ts";

/** Changes that lie close together. Its own range takes in the context around them. */
export interface Hunk extends Change {
  readonly changes: readonly Change[];
}

/** Writes one line of a hunk, whose text has its newline if the file did. */
export type LineWriter = (mark: " " | "-" | "+", line: string) => string;

export const NO_NEWLINE = "\n\\ No newline at end of file\n";

/** Joins changes whose context would touch. An ignorable one is shown only within the context of one that is not. */
export function* groupHunks(
  changes: readonly Change[],
  before: Lines,
  after: Lines,
  context: number,
  ignorable?: ReadonlySet<Change>,
): Generator<Hunk, void> {
  for (let start = 0, end = 1; start < changes.length; start = end++) {
    for (; end < changes.length; end++) {
      const next = changes[end]!;
      if (next.oldStart - changes[end - 1]!.oldEnd >= (ignorable?.has(next) ? context : 2 * context + 1)) break;
    }
    const group = changes.slice(start, end);
    if (!ignorable || !group.every((change) => ignorable.has(change))) yield hunkOf(group, before, after, context);
  }
}

function hunkOf(changes: readonly Change[], before: Lines, after: Lines, context: number): Hunk {
  const first = changes[0]!;
  const last = changes.at(-1)!;
  return {
    oldStart: Math.max(0, first.oldStart - context),
    oldEnd: Math.min(before.count, last.oldEnd + context),
    newStart: Math.max(0, first.newStart - context),
    newEnd: Math.min(after.count, last.newEnd + context),
    changes,
  };
}

/** `@@ -1,3 +1,4 @@`, with no newline. */
export const unifiedHeader = ({ oldStart, oldEnd, newStart, newEnd }: Change): string =>
  `@@ -${unifiedRange(oldStart, oldEnd)} +${unifiedRange(newStart, newEnd)} @@`;

/** An empty range is named by the line before it. */
const unifiedRange = (start: number, end: number): string =>
  end - start === 1 ? `${end}` : `${start === end ? start : start + 1},${end - start}`;

/** `3,5`, as context diffs and ed have it. An empty range is named by the line before it. */
export const lineRange = (start: number, end: number, separator = ","): string =>
  end - start > 1 ? `${start + 1}${separator}${end}` : `${end}`;

export const markLine = (mark: string, line: string): string => mark + (line.endsWith("\n") ? line : line + NO_NEWLINE);

/** The lines under a hunk's header, one by one, so that the caller can pause between them. */
export function* unifiedLines(
  hunk: Hunk,
  before: Lines,
  after: Lines,
  write: LineWriter = markLine,
  contextFrom: "before" | "after" = "before",
): Generator<string, void> {
  let at = hunk.oldStart;
  const context = (shift: number): string => (contextFrom === "before" ? before.at(at++) : after.at(shift + at++));
  for (const { oldStart, oldEnd, newStart, newEnd } of hunk.changes) {
    while (at < oldStart) yield write(" ", context(newStart - oldStart));
    while (at < oldEnd) yield write("-", before.at(at++));
    for (let added = newStart; added < newEnd; added++) yield write("+", after.at(added));
  }
  while (at < hunk.oldEnd) yield write(" ", context(hunk.newEnd - hunk.oldEnd));
}
