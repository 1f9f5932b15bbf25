// Merges the lines of three texts, with conflict markers where both sides change the same ones.
import {
  alignChanges,
  type Change,
  ENTRY_BYTES,
  indexLines,
  type Lines,
  type Meter,
  PAUSE,
  type Task,
} from "@sandshell/bashkit-base";
import { findEdits } from "../diff/edits.ts";

export type Sides<T> = readonly [base: T, ours: T, theirs: T];

export interface MergeStyle {
  readonly labels: Sides<string>;
  /** The side that wins a conflict. "union" keeps both. */
  readonly favors?: "ours" | "theirs" | "union" | undefined;
  /** A value of merge.conflictStyle. */
  readonly layout?: string | undefined;
  /** Markers that will be merged again are longer. */
  readonly depth?: number;
}

type Piece =
  | { readonly kind: "common" | "taken"; readonly text: string; readonly lines: number }
  | { readonly kind: "conflict"; readonly texts: Sides<string> };

const EDITS = { algorithm: "histogram", ignoresIndent: true } as const;
const MARKER_LENGTH = 7;
/** Two conflicts with no more lines than this between them read better as one. */
const SHORTEST_GAP = 3;

const reversed = ({ oldStart, oldEnd, newStart, newEnd }: Change): Change => ({
  oldStart: newStart,
  oldEnd: newEnd,
  newStart: oldStart,
  newEnd: oldEnd,
});

const common = (lines: Lines, start: number, end: number): Piece => ({
  kind: "common",
  text: lines.between(start, end),
  lines: end - start,
});

export function* mergeTexts(
  texts: Sides<string>,
  style: MergeStyle,
  meter: Meter,
): Task<{ text: string; isClean: boolean }> {
  const size = 2 * texts.reduce((sum, { length }) => sum + length, 0);
  meter.hold(size);
  const [base, ours, theirs] = [
    yield* indexLines(texts[0], meter),
    yield* indexLines(texts[1], meter),
    yield* indexLines(texts[2], meter),
  ];
  const edits = [
    (yield* findEdits(base, ours, meter, EDITS)).map(reversed),
    (yield* findEdits(base, theirs, meter, EDITS)).map(reversed),
  ] as const;
  const pieces: Piece[] = [];
  let done = 0;
  for (const {
    base: old,
    sides: [left, right],
    changed,
  } of alignChanges(edits)) {
    const versions = [
      base.between(old.start, old.end),
      ours.between(left.start, left.end),
      theirs.between(right.start, right.end),
    ] as const;
    meter.admit(pieces.length * 2 * ENTRY_BYTES);
    if (meter.step(5)) yield PAUSE;
    if (versions[1] === versions[2]) continue;
    append(pieces, common(ours, done, left.start));
    done = left.end;
    if (changed[0] !== changed[1]) pieces.push({ kind: "taken", text: versions[changed[0] ? 1 : 2], lines: 0 });
    else yield* addConflict(pieces, versions, style, meter);
  }
  append(pieces, common(ours, done, ours.count));
  const newline = texts.every((text) => text === "" || /^[^\n]*\r\n/.test(text)) && texts[0] !== "" ? "\r\n" : "\n";
  const text = pieces
    .map((piece) => (piece.kind === "conflict" ? formatConflict(piece.texts, style, newline) : piece.text))
    .join("");
  for (const lines of [base, ours, theirs]) lines.release(meter);
  meter.release(size);
  return { text, isClean: style.favors !== undefined || pieces.every(({ kind }) => kind !== "conflict") };
}

function append(pieces: Piece[], piece: Piece): void {
  const last = pieces.at(-1);
  if (piece.kind !== "common" || last?.kind !== "common") pieces.push(piece);
  else pieces[pieces.length - 1] = { kind: "common", text: last.text + piece.text, lines: last.lines + piece.lines };
}

/** Lines that both sides have are moved out of it, as far as the layout allows. */
function* addConflict(pieces: Piece[], texts: Sides<string>, { layout }: MergeStyle, meter: Meter): Task<void> {
  if (layout === "diff3") return void pieces.push({ kind: "conflict", texts });
  const [ours, theirs] = [yield* indexLines(texts[1], meter), yield* indexLines(texts[2], meter)];
  const edits = yield* findEdits(ours, theirs, meter, EDITS);
  const keepsWhole = layout === "zdiff3";
  let done = 0;
  for (const edit of keepsWhole
    ? [{ ...edits[0]!, oldEnd: edits.at(-1)!.oldEnd, newEnd: edits.at(-1)!.newEnd }]
    : edits) {
    append(pieces, common(ours, done, edit.oldStart));
    done = edit.oldEnd;
    let [left, right] = [ours.between(edit.oldStart, edit.oldEnd), theirs.between(edit.newStart, edit.newEnd)];
    const [earlier, gap] = [pieces.at(-2), pieces.at(-1)];
    if (!keepsWhole && earlier?.kind === "conflict" && gap?.kind === "common" && gap.lines <= SHORTEST_GAP) {
      [left, right] = [earlier.texts[1] + gap.text + left, earlier.texts[2] + gap.text + right];
      pieces.length -= 2;
    }
    pieces.push({ kind: "conflict", texts: [texts[0], left, right] });
    if (meter.step(5)) yield PAUSE;
  }
  append(pieces, common(ours, done, ours.count));
  ours.release(meter);
  theirs.release(meter);
}

function formatConflict(
  [base, ours, theirs]: Sides<string>,
  { labels, favors, layout, depth = 0 }: MergeStyle,
  newline: string,
): string {
  const ended = (text: string): string => (text === "" || text.endsWith("\n") ? text : text + newline);
  if (favors) return favors === "ours" ? ours : favors === "theirs" ? theirs : ended(ours) + theirs;
  const marker = (sign: string, label = ""): string =>
    sign.repeat(MARKER_LENGTH + depth) + (label && ` ${label}`) + newline;
  const original = layout?.endsWith("diff3") ? marker("|", labels[0]) + ended(base) : "";
  return marker("<", labels[1]) + ended(ours) + original + marker("=") + ended(theirs) + marker(">", labels[2]);
}
