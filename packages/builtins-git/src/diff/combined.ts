// A merge against all its parents at once, as `--cc` shows it: only where the result is none of them.
import { diffLines, ENTRY_BYTES, indexLines, type Meter, PAUSE, type Task, trimEnd } from "@sandshell/bashkit-base";
import type { Repository } from "../repository.ts";
import { NO_ID, showMode, type Version } from "../store/objects.ts";
import { isBinary, withNewline } from "../text.ts";
import { textOf } from "./comparison.ts";
import { findEdits } from "./edits.ts";
import { isHeading, type PatchStyle } from "./patch.ts";

export interface MergedFile {
  readonly path: string;
  readonly parents: readonly (Version | undefined)[];
  readonly result: Version | undefined;
  /** The result is the work tree's file, whose id is not shown. */
  readonly isUnstored?: boolean;
}

/** `parents` has a bit for each parent that had a lost line, or that lacked a line of the result. */
interface Marked {
  readonly text: string;
  parents: number;
}

/** A line of the result, after those that were lost above it. The last row has no line. */
interface Row extends Marked {
  lost: Marked[];
  isShown: boolean;
}

const LONGEST_HEADING = 40;

export function* writeCombined(repo: Repository, file: MergedFile, style: PatchStyle): Task<void> {
  const { path, parents, result } = file;
  const { write, prefixes, digits } = style;
  const texts: string[] = [];
  const ids: string[] = [];
  for (const version of [...parents, result]) texts.push(yield* textOf(repo, version));
  for (const version of [...parents, file.isUnstored ? undefined : result])
    ids.push(yield* repo.abbreviate(version?.id ?? NO_ID, digits));
  const binary = texts.some(isBinary);
  const rows = binary ? [] : yield* buildRows(texts, style, repo.meter);
  chooseRows(rows, parents.length, style.context);
  const modesDiffer = parents.some((parent) => parent?.mode !== result?.mode);
  if (!binary && !modesDiffer && !file.isUnstored && !rows.some(({ isShown }) => isShown)) return;

  const isNew = parents.every((parent) => !parent);
  const modes = parents.map((parent) => showMode(parent?.mode)).join();
  yield* write(`diff --cc ${repo.quote(path)}\nindex ${ids.slice(0, -1).join()}..${ids.at(-1)}\n`);
  if (isNew) yield* write(`new file mode ${showMode(result?.mode)}\n`);
  else if (modesDiffer)
    yield* write(result ? `mode ${modes}..${showMode(result.mode)}\n` : `deleted file mode ${modes}\n`);
  if (binary) return yield* write("Binary files differ\n");
  yield* write(
    `--- ${isNew ? "/dev/null" : repo.quote(prefixes[0] + path)}\n+++ ${result ? repo.quote(prefixes[1] + path) : "/dev/null"}\n`,
  );
  for (const line of result ? formatHunks(rows, parents.length) : []) {
    yield* write(line);
    if (repo.meter.step(2)) yield PAUSE;
  }
}

function* buildRows(texts: readonly string[], style: PatchStyle, meter: Meter): Task<Row[]> {
  const result = yield* indexLines(texts.at(-1)!, meter);
  meter.admit(result.count * 3 * ENTRY_BYTES);
  const rows = Array.from(
    { length: result.count + 1 },
    (_, at): Row => ({ text: at < result.count ? result.at(at) : "", parents: 0, lost: [], isShown: false }),
  );
  for (const [parent, text] of texts.slice(0, -1).entries()) {
    const old = yield* indexLines(text, meter);
    for (const { oldStart, oldEnd, newStart, newEnd } of yield* findEdits(old, result, meter, style)) {
      for (let at = newStart; at < newEnd; at++) rows[at]!.parents |= 1 << parent;
      rows[newStart]!.lost = yield* joinLost(
        rows[newStart]!.lost,
        withNewline(old.between(oldStart, oldEnd)),
        1 << parent,
        meter,
      );
    }
    old.release(meter);
  }
  result.release(meter);
  return rows;
}

/** A line that several parents lose is shown once. */
function* joinLost(known: readonly Marked[], text: string, bit: number, meter: Meter): Task<Marked[]> {
  const [old, fresh] = [
    yield* indexLines(known.map((line) => line.text).join(""), meter),
    yield* indexLines(text, meter),
  ];
  meter.admit(fresh.count * 2 * ENTRY_BYTES);
  const joined: Marked[] = [];
  const end = { oldStart: old.count, oldEnd: old.count, newStart: 0, newEnd: 0 };
  let at = 0;
  for (const { oldStart, oldEnd, newStart, newEnd } of [...(yield* diffLines(old, fresh, meter)), end]) {
    for (; at < oldEnd; at++)
      joined.push({ text: known[at]!.text, parents: known[at]!.parents | (at < oldStart ? bit : 0) });
    for (let line = newStart; line < newEnd; line++) joined.push({ text: fresh.at(line), parents: bit });
  }
  return joined;
}

const differs = ({ parents, lost }: Row): boolean => parents !== 0 || lost.length > 0;

/** Shows each stretch of changes, with its context, unless it only takes one side's version. */
function chooseRows(rows: readonly Row[], parentCount: number, context: number): void {
  // A row that has only lost lines is itself the first line of context.
  const after = (at: number): number => at + (rows[at]!.parents ? 1 : 0);
  const stretches: number[][] = [];
  for (const [at, row] of rows.entries()) {
    const last = stretches.at(-1);
    if (!differs(row)) continue;
    if (last && at < after(last.at(-1)!) + context) last.push(at);
    else stretches.push([at]);
  }
  for (const stretch of stretches) {
    const marks = new Set(
      stretch.flatMap((at) => [rows[at]!, ...rows[at]!.lost].map(({ parents }) => parents)).filter(Boolean),
    );
    if (marks.size === 1 && !marks.has((1 << parentCount) - 1)) continue;
    const [first, last] = [stretch[0]!, stretch.at(-1)!];
    for (const row of rows.slice(Math.max(0, first - context), Math.max(last + 1, after(last) + context)))
      row.isShown = true;
  }
}

function* formatHunks(rows: readonly Row[], parentCount: number): Generator<string> {
  const bits = Array.from({ length: parentCount }, (_, parent) => 1 << parent);
  const signs = (line: Marked, sign: string): string =>
    bits.map((bit) => (line.parents & bit ? sign : " ")).join("") + withNewline(line.text);
  const lengthIn = (bit: number, part: readonly Row[]): number =>
    part.reduce(
      (sum, row) =>
        sum + row.lost.filter(({ parents }) => parents & bit).length + (row.text && !(row.parents & bit) ? 1 : 0),
      0,
    );
  const starts = bits.map(() => 1);
  for (let start = 0, end = 0, heading = ""; start < rows.length; start = end) {
    const { isShown } = rows[start]!;
    while (rows[end]?.isShown === isShown) end++;
    const part = rows.slice(start, end);
    const lengths = bits.map((bit) => lengthIn(bit, part));
    if (isShown) {
      const fence = "@".repeat(parentCount + 1);
      const ranges = bits.map((_, parent) => `-${starts[parent]},${lengths[parent]}`).join(" ");
      yield `${fence} ${ranges} +${start + 1},${part.filter(({ text }) => text).length} ${fence}${heading && ` ${heading}`}\n`;
      for (const row of part) {
        for (const line of row.lost) yield signs(line, "-");
        if (row.text) yield signs(row, "+");
      }
    }
    // git drops the heading's last character.
    else
      heading = trimEnd(part.findLast(({ text }) => isHeading(text))?.text.slice(0, LONGEST_HEADING) ?? "").slice(
        0,
        -1,
      );
    for (const parent of bits.keys()) starts[parent]! += lengths[parent]!;
  }
}
