// The formats that list changed lines: normal, context, and the scripts for ed and RCS.
import { type Change, type Hunk, type Lines, lineRange } from "@sandshell/bashkit-base";
import type { Comparison, Pieces } from "./comparison.ts";
import type { Pen } from "./pen.ts";

const removes = (change: Change): boolean => change.oldEnd > change.oldStart;
const adds = (change: Change): boolean => change.newEnd > change.newStart;
const letterOf = (change: Change): string => (!removes(change) ? "a" : adds(change) ? "c" : "d");

export function* normalDiff({ before, after, changes }: Comparison, pen: Pen): Pieces {
  for (const change of changes) {
    const { oldStart, oldEnd, newStart, newEnd } = change;
    yield `${pen.paint("ln", lineRange(oldStart, oldEnd) + letterOf(change) + lineRange(newStart, newEnd))}\n`;
    for (let at = oldStart; at < oldEnd; at++) yield pen.spaced("<", before.at(at), "de");
    if (removes(change) && adds(change)) yield "---\n";
    for (let at = newStart; at < newEnd; at++) yield pen.spaced(">", after.at(at), "ad");
  }
}

export function* contextHunk(hunk: Hunk, { before, after }: Comparison, pen: Pen): Pieces {
  yield `${pen.paint("ln", `*** ${lineRange(hunk.oldStart, hunk.oldEnd)} ****`)}\n`;
  if (hunk.changes.some(removes)) yield* contextSide(hunk, before, "old", pen);
  yield `${pen.paint("ln", `--- ${lineRange(hunk.newStart, hunk.newEnd)} ----`)}\n`;
  if (hunk.changes.some(adds)) yield* contextSide(hunk, after, "new", pen);
}

function* contextSide(hunk: Hunk, lines: Lines, side: "old" | "new", pen: Pen): Pieces {
  const [start, end, ownMark, ink] =
    side === "old" ? (["oldStart", "oldEnd", "-", "de"] as const) : (["newStart", "newEnd", "+", "ad"] as const);
  let at = hunk[start];
  for (const change of hunk.changes) {
    const mark = letterOf(change) === "c" ? "!" : ownMark;
    while (at < change[start]) yield pen.spaced(" ", lines.at(at++), ink);
    while (at < change[end]) yield pen.spaced(mark, lines.at(at++), ink);
  }
  while (at < hunk[end]) yield pen.spaced(" ", lines.at(at++), ink);
}

/** Last change first, so that the line numbers of the rest stay true. */
export function* edScript({ after, changes }: Comparison, pen: Pen): Pieces {
  for (const change of changes.toReversed()) {
    yield `${lineRange(change.oldStart, change.oldEnd)}${letterOf(change)}\n`;
    for (let at = change.newStart; at < change.newEnd; at++) {
      const line = after.at(at);
      const isLast = at === change.newEnd - 1;
      // A lone dot would end the text, so it goes in doubled and is then cut down.
      if (line === ".\n") yield `..\n.\ns/.//\n${isLast ? "" : "a\n"}`;
      else yield pen.text(line) + (isLast ? ".\n" : "");
    }
  }
}

export function* forwardEdScript({ after, changes }: Comparison, pen: Pen): Pieces {
  for (const change of changes) {
    yield `${letterOf(change)}${lineRange(change.oldStart, change.oldEnd, " ")}\n`;
    for (let at = change.newStart; at < change.newEnd; at++) yield pen.text(after.at(at));
    if (adds(change)) yield ".\n";
  }
}

export function* rcsScript({ after, changes }: Comparison, pen: Pen): Pieces {
  for (const { oldStart, oldEnd, newStart, newEnd } of changes) {
    if (oldEnd > oldStart) yield `d${oldStart + 1} ${oldEnd - oldStart}\n`;
    if (newEnd > newStart) yield `a${oldEnd} ${newEnd - newStart}\n`;
    for (let at = newStart; at < newEnd; at++) yield pen.text(after.at(at));
  }
}
