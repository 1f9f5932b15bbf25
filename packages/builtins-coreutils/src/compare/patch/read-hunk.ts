import { ENTRY_BYTES, PAUSE, type Task, withoutNewline } from "@sandshell/bashkit-base";
import { type Format, type Hunk, type HunkLine, type HunkSide, isContext } from "./hunk.ts";
import { fatal, type Source } from "./source.ts";

export const NORMAL_COMMAND = /^(\d+)(?:,(\d+))?([acd])(\d+)(?:,(\d+))?[ \t\r]*\n/;
const UNIFIED_RANGES = /^@@ -(\d+)(?:,(\d+))? ?\+(\d+)(?:,(\d+))? ?@(?:@( [^\n]*))?/;
const CONTEXT_RANGE = /^(?:\*\*\*|---) (\d+)(?:,(\d+))?/;

/** Mailers and editors drop blank lines from the end of a patch; up to this many are taken as read. */
const MOST_LOST_LINES = 3;

export function hasHunk(source: Source, format: Format): boolean {
  const line = source.peek();
  return format === "normal" ? NORMAL_COMMAND.test(line) : line.startsWith(format === "unified" ? "@@ -" : "********");
}

export function readHunk(source: Source, format: Format): Task<Hunk> {
  return format === "unified" ? readUnified(source) : format === "context" ? readContext(source) : readNormal(source);
}

function* readUnified(source: Source): Task<Hunk> {
  let line = source.next();
  const [, oldStart, oldCount = "1", newStart, newCount = "1", heading = ""] = UNIFIED_RANGES.exec(line) ?? [];
  if (!oldStart || !newStart)
    throw /^@@ -\d/.test(line)
      ? source.malformed(line)
      : fatal(`missing line number at line ${source.position}: ${line}`);
  const old: HunkLine[] = [];
  const fresh: HunkLine[] = [];
  const [oldLength, newLength] = [lineNumber(oldCount), lineNumber(newCount)];
  while (old.length < oldLength || fresh.length < newLength) {
    line = source.next();
    if (line.startsWith("#")) continue;
    if (line === "" && newLength - fresh.length > MOST_LOST_LINES) throw fatal("unexpected end of file in patch");
    line ||= " \n";
    // A blank line of context often loses its leading space.
    const marked = line[0] === "\n" || line[0] === "\t" ? ` ${line}` : line;
    const mark = marked[0] === "=" ? " " : marked[0]!;
    const overflows = (mark !== "+" && old.length === oldLength) || (mark !== "-" && fresh.length === newLength);
    if (overflows || !" +-".includes(mark)) throw source.malformed(line);
    const entry = finishLine(source, mark, marked.slice(1));
    if (mark !== "+") old.push(entry);
    if (mark !== "-") fresh.push(entry);
    source.meter.admit((old.length + fresh.length) * ENTRY_BYTES);
    if (source.meter.step()) yield PAUSE;
  }
  if (old.every(isContext) && fresh.every(isContext)) throw source.malformed(line);
  return { old: sideOf(oldStart, old), fresh: sideOf(newStart, fresh), heading };
}

function* readContext(source: Source): Task<Hunk> {
  const heading = /^\*+( [^\n]*)/.exec(source.next())?.[1] ?? "";
  const start = source.position + 1;
  const old = yield* readContextSide(source, /^(?:[-! ][ \t\n]|\n)/);
  const fresh = yield* readContextSide(source, /^(?:[+! ][ \t\n]|\n)/);
  // A side with no changes of its own is left out.
  const oldLines = old.lines.length > 0 ? old.lines : fresh.lines.filter(isContext);
  const newLines = fresh.lines.length > 0 ? fresh.lines : old.lines.filter(isContext);
  const isWhole = oldLines.filter(isContext).length === newLines.filter(isContext).length;
  if (!isWhole || (newLines.length < fresh.length && fresh.length > 1))
    throw fatal(`replacement text or line numbers mangled in hunk at line ${start}`);
  return { old: sideOf(old.start, oldLines), fresh: sideOf(fresh.start, newLines), heading };
}

function* readContextSide(source: Source, shape: RegExp): Task<{ start: string; length: number; lines: HunkLine[] }> {
  const header = source.next();
  if (header === "") throw fatal("unexpected end of file in patch");
  const [, start, end = start] = CONTEXT_RANGE.exec(header) ?? [];
  if (!start || !end) throw source.malformed(header);
  const length = lineNumber(end) - lineNumber(start) + 1;
  const lines: HunkLine[] = [];
  while (lines.length < length && shape.test(source.peek())) {
    const line = source.next();
    lines.push(finishLine(source, line === "\n" ? " " : line[0]!, line.slice(2) || "\n"));
    source.meter.admit(lines.length * ENTRY_BYTES);
    if (source.meter.step()) yield PAUSE;
  }
  return { start, length, lines };
}

function* readNormal(source: Source): Task<Hunk> {
  const [, oldStart = "", oldEnd = oldStart, letter, newStart = "", newEnd = newStart] = NORMAL_COMMAND.exec(
    source.next(),
  )!;
  const old = letter === "a" ? [] : yield* readNormalSide(source, "<", lineNumber(oldEnd) - lineNumber(oldStart) + 1);
  if (letter === "c") expect(source, "---");
  const fresh = letter === "d" ? [] : yield* readNormalSide(source, ">", lineNumber(newEnd) - lineNumber(newStart) + 1);
  return { old: sideOf(oldStart, old), fresh: sideOf(newStart, fresh), heading: "" };
}

function* readNormalSide(source: Source, sign: "<" | ">", length: number): Task<HunkLine[]> {
  const lines: HunkLine[] = [];
  while (lines.length < length) {
    lines.push(finishLine(source, sign === "<" ? "-" : "+", expect(source, sign).slice(2) || "\n"));
    source.meter.admit(lines.length * ENTRY_BYTES);
    if (source.meter.step()) yield PAUSE;
  }
  return lines;
}

function expect(source: Source, start: string): string {
  const line = source.next();
  if (line === "") throw fatal(`unexpected end of file in patch at line ${source.position}`);
  if (!line.startsWith(start)) throw fatal(`'${start}' expected at line ${source.position} of patch`);
  return line;
}

/** Takes in a following "\ No newline at end of file". */
function finishLine(source: Source, mark: string, text: string): HunkLine {
  const { lines, position } = source;
  if (!(source.isCutShort ? lines.at(position) : source.peek()).startsWith("\\")) return { mark, text };
  source.position++;
  return { mark, text: withoutNewline(text) };
}

const sideOf = (start: string, lines: readonly HunkLine[]): HunkSide => ({
  start: lineNumber(start) + (lines.length === 0 ? 1 : 0),
  lines,
});

function lineNumber(digits: string): number {
  if (!Number.isSafeInteger(Number(digits))) throw fatal(`line number ${digits} is too large`);
  return Number(digits);
}
