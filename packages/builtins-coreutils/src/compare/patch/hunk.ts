export type Format = "unified" | "context" | "normal";

export interface HunkLine {
  /** " " for context. Otherwise "-", "+", or a context diff's "!". */
  readonly mark: string;
  /** With its newline, if it has one. */
  readonly text: string;
}

export interface HunkSide {
  /** Counted from 1. An empty side starts at the line that follows it. */
  readonly start: number;
  readonly lines: readonly HunkLine[];
}

/** Lines to find, and lines to put in their place. Both have the same context lines. */
export interface Hunk {
  readonly old: HunkSide;
  readonly fresh: HunkSide;
  /** What follows the line numbers, such as the name of a function. */
  readonly heading: string;
}

export const isContext = ({ mark }: HunkLine): boolean => mark === " ";

export const reversed = ({ old, fresh, heading }: Hunk): Hunk => ({
  old: remarked(fresh, "+", "-"),
  fresh: remarked(old, "-", "+"),
  heading,
});

const remarked = ({ start, lines }: HunkSide, from: string, to: string): HunkSide => ({
  start,
  lines: lines.map((line) => (line.mark === from ? { mark: to, text: line.text } : line)),
});

/** How many lines of context come before the first change, and after the last. */
export function contextOf({ old, fresh }: Hunk): { above: number; below: number } {
  let above = Number.POSITIVE_INFINITY;
  let below = Number.POSITIVE_INFINITY;
  for (const { lines } of [old, fresh]) {
    const first = lines.findIndex((line) => !isContext(line));
    above = Math.min(above, first < 0 ? lines.length : first);
    below = Math.min(below, lines.length - 1 - lines.findLastIndex((line) => !isContext(line)));
  }
  return { above, below };
}

/** Both sides in one sequence, as a unified diff has them. */
export function* interleave({ old, fresh }: Hunk): Generator<HunkLine, void> {
  for (let x = 0, y = 0; ; x++, y++) {
    while (x < old.lines.length && !isContext(old.lines[x]!)) yield { mark: "-", text: old.lines[x++]!.text };
    while (y < fresh.lines.length && !isContext(fresh.lines[y]!)) yield { mark: "+", text: fresh.lines[y++]!.text };
    if (x >= old.lines.length) return;
    yield old.lines[x]!;
  }
}
