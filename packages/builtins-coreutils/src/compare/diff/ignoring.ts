// The differences that do not count.
import {
  type Change,
  type DiffOptions,
  type Lines,
  type Meter,
  PAUSE,
  stepsFor,
  type Task,
  toLowerCase,
  trimEnd,
  withoutNewline,
} from "@sandshell/bashkit-base";
import type { Options } from "./options.ts";
import { expandTabs } from "./pen.ts";
import type { Settings } from "./settings.ts";

const WHITE_SPACE = /[ \t-\r]+/g;

const ignoresLineEnds = (options: Options): boolean =>
  Boolean(options.ignoreAllSpace || options.ignoreSpaceChange || options.ignoreTrailingSpace);

/** What is left of a line to compare, or undefined if all of it counts. */
export function lineKey({ options, tabSize }: Settings, meter: Meter): DiffOptions["keyOf"] {
  const trims = ignoresLineEnds(options);
  if (!trims && !options.ignoreCase && !options.ignoreTabExpansion) return undefined;
  return (line) => {
    let key = trims ? trimEnd(line) : line;
    if (options.ignoreAllSpace) key = key.replace(WHITE_SPACE, "");
    else if (options.ignoreSpaceChange) key = key.replace(WHITE_SPACE, " ");
    else if (options.ignoreTabExpansion) key = expandTabs(key, tabSize, meter, /[\t\r\b]/g);
    // GNU diff folds ASCII letters alone, in any locale.
    return options.ignoreCase ? toLowerCase(key, true) : key;
  };
}

/** The changes that `-B` and `-I` excuse. */
export function* findIgnorable(
  changes: readonly Change[],
  before: Lines,
  after: Lines,
  settings: Settings,
  meter: Meter,
): Task<Set<Change>> {
  const ignorable = new Set<Change>();
  if (!settings.options.ignoreBlankLines && !settings.ignoredPattern) return ignorable;
  for (const change of changes) {
    if (!(yield* areIgnorable(before, change.oldStart, change.oldEnd, settings, meter))) continue;
    if (yield* areIgnorable(after, change.newStart, change.newEnd, settings, meter)) ignorable.add(change);
  }
  return ignorable;
}

function* areIgnorable(lines: Lines, start: number, end: number, settings: Settings, meter: Meter): Task<boolean> {
  const { options, ignoredPattern } = settings;
  for (let index = start; index < end; index++) {
    const line = withoutNewline(lines.at(index));
    if (meter.step(stepsFor(line.length))) yield PAUSE;
    if (options.ignoreBlankLines && (ignoresLineEnds(options) ? trimEnd(line) : line) === "") continue;
    if (!ignoredPattern || !(yield* ignoredPattern.test(line, meter))) return false;
  }
  return true;
}
