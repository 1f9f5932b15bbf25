import {
  alignChanges,
  diffLines,
  type LineSpan,
  type Lines,
  type Meter,
  PAUSE,
  type Task,
} from "@sandshell/bashkit-base";

export const MINE = 0;
export const OLDER = 1;
export const YOURS = 2;

export type FileIndex = typeof MINE | typeof OLDER | typeof YOURS;
export type Three<T> = readonly [T, T, T];

/** A place where three files do not all agree. */
export interface Block {
  readonly spans: Three<LineSpan>;
  /** The file that differs from the other two. Undefined if all three differ. */
  readonly odd: FileIndex | undefined;
}

const HORIZON = 100;

/** Compares the other two files with `base`. */
export function* findBlocks(files: Three<Lines>, base: typeof OLDER | typeof YOURS, meter: Meter): Task<Block[]> {
  const other = base === OLDER ? YOURS : OLDER;
  const mine = yield* diffLines(files[MINE], files[base], meter, { horizon: HORIZON });
  const theirs = yield* diffLines(files[other], files[base], meter, { horizon: HORIZON });
  const blocks: Block[] = [];
  for (const {
    base: span,
    sides: [left, right],
    changed,
  } of alignChanges([mine, theirs])) {
    const agree = textOf(files[MINE], left) === textOf(files[other], right);
    const odd = !changed[1] ? MINE : !changed[0] ? other : agree ? base : undefined;
    blocks.push({ spans: base === OLDER ? [left, span, right] : [left, right, span], odd });
    if (meter.step(4)) yield PAUSE;
  }
  return blocks;
}

export const textOf = (lines: Lines, { start, end }: LineSpan): string => lines.between(start, end);
