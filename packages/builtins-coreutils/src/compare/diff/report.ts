// Prints a comparison in the style that was asked for.

import type { Regex } from "@sandshell/bashkit-base";
import {
  type Change,
  groupHunks,
  type Lines,
  type Meter,
  PAUSE,
  stepsFor,
  type Task,
  trimEnd,
  trimStart,
  unifiedHeader,
  unifiedLines,
  withoutNewline,
} from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { sideBySide } from "./columns.ts";
import type { Comparison, Pieces } from "./comparison.ts";
import { contextHunk, edScript, forwardEdScript, normalDiff, rcsScript } from "./line-formats.ts";
import { mergedDiff } from "./merged.ts";
import type { Settings } from "./settings.ts";

const HEADING_LENGTH = 40;

/** For the styles with no context. */
export function printChanges(ctx: Context, comparison: Comparison, settings: Settings): Task<void> {
  const { style, pen } = settings;
  if (style === "columns") return print(ctx, sideBySide(comparison, settings, ctx.meter));
  if (style === "merged") return print(ctx, mergedDiff(comparison, settings, ctx.meter));
  if (style === "ed") return print(ctx, edScript(comparison, pen));
  if (style === "forward-ed") return print(ctx, forwardEdScript(comparison, pen));
  return print(ctx, style === "rcs" ? rcsScript(comparison, pen) : normalDiff(comparison, pen));
}

/** For unified and context diffs, which show ignorable changes that lie near others. */
export function* printHunks(
  ctx: Context,
  comparison: Comparison,
  ignorable: ReadonlySet<Change>,
  { style, context, pen, headingPattern }: Settings,
): Task<void> {
  const { before, after, changes } = comparison;
  const writeLine = pen.unified.bind(pen);
  let heading = "";
  let searched = 0;
  for (const hunk of groupHunks(changes, before, after, context, ignorable)) {
    if (headingPattern)
      heading = (yield* lastHeading(before, searched, hunk.oldStart, headingPattern, ctx.meter)) ?? heading;
    searched = hunk.oldStart;
    const isUnified = style === "unified";
    ctx.stdout.add(`${isUnified ? pen.paint("ln", unifiedHeader(hunk)) : "***************"}${heading}\n`);
    yield* print(ctx, isUnified ? unifiedLines(hunk, before, after, writeLine) : contextHunk(hunk, comparison, pen));
  }
}

function* lastHeading(
  lines: Lines,
  start: number,
  end: number,
  pattern: Regex,
  meter: Meter,
): Task<string | undefined> {
  for (let at = end - 1; at >= start; at--) {
    const line = withoutNewline(lines.at(at));
    if (meter.step()) yield PAUSE;
    if (yield* pattern.test(line, meter)) return ` ${trimEnd(trimStart(line).slice(0, HEADING_LENGTH))}`;
  }
  return undefined;
}

export function* print({ stdout, meter }: Context, pieces: Pieces): Task<void> {
  for (const piece of pieces) {
    stdout.add(piece);
    if (stdout.isFull) yield* stdout.flush();
    if (meter.step(stepsFor(piece.length))) yield PAUSE;
  }
}
