// git's indent heuristic: a change that could slide should start and end beside blank lines, at the outermost level.
import type { Lines, Meter } from "@sandshell/bashkit-base";

const BLANK = -1;
const DEEPEST = 200;
const MOST_BLANKS = 20;
const FARTHEST_SLIDE = 100;
const INDENT_WEIGHT = 60;

export const placeByIndent =
  (lines: Lines, meter: Meter) =>
  (highest: number, lowest: number, length: number): number => {
    if (highest === lowest) return lowest;
    let best: { end: number; indent: number; penalty: number } | undefined;
    for (let end = Math.max(highest, lowest - length - 1, lowest - FARTHEST_SLIDE); end <= lowest; end++) {
      const [top, bottom] = [judgeSplit(lines, end - length), judgeSplit(lines, end)];
      const [indent, penalty] = [top.indent + bottom.indent, top.penalty + bottom.penalty];
      if (!best || INDENT_WEIGHT * Math.sign(indent - best.indent) + penalty <= best.penalty)
        best = { end, indent, penalty };
      meter.step(20);
    }
    return best!.end;
  };

/** How bad it is to cut just above a line. The weights are git's. */
function judgeSplit(lines: Lines, at: number): { indent: number; penalty: number } {
  const own = at < lines.count ? indentOf(lines.at(at)) : BLANK;
  const [above, below] = [nearestText(lines, at, -1), nearestText(lines, at, 1)];
  const blanksBelow = own === BLANK ? 1 + below.blanks : 0;
  const blanks = above.blanks + blanksBelow;
  const indent = own === BLANK ? below.indent : own;
  let penalty = (at === 0 ? 1 : 0) + (at >= lines.count ? 21 : 0) - 30 * blanks + 6 * blanksBelow;
  if (indent !== BLANK && above.indent !== BLANK) {
    if (indent > above.indent) penalty += blanks ? 10 : -4;
    else if (indent < above.indent) penalty += blanks ? 17 : below.indent > indent ? 24 : 23;
  }
  return { indent, penalty };
}

function nearestText(lines: Lines, from: number, step: number): { indent: number; blanks: number } {
  let blanks = 0;
  for (let at = from + step; at >= 0 && at < lines.count; at += step) {
    const indent = indentOf(lines.at(at));
    if (indent !== BLANK) return { indent, blanks };
    if (++blanks === MOST_BLANKS) return { indent: 0, blanks };
  }
  return { indent: BLANK, blanks };
}

function indentOf(line: string): number {
  let columns = 0;
  for (const byte of line) {
    if (byte === " ") columns++;
    else if (byte === "\t") columns += 8 - (columns % 8);
    else if (byte !== "\n" && byte !== "\r") return columns;
    if (columns >= DEEPEST) return DEEPEST;
  }
  return BLANK;
}
