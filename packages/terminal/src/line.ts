import type { Action } from "./keys.ts";

/** The text being edited, as the two sides of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
  /** What was last cut. */
  readonly clipboard: string;
}

export const EMPTY_LINE: Line = { before: "", after: "", clipboard: "" };

export const textOf = ({ before, after }: Line): string => before + after;

export const insert = (line: Line, text: string): Line => ({ ...line, before: line.before + text });

// A character takes its combining marks with it.
const LAST_CHARACTER = /\P{M}?\p{M}*$/u;
const FIRST_CHARACTER = /^.?\p{M}*/su;

const sizeOf = (pattern: RegExp, text: string): number => pattern.exec(text)![0].length;

function move(line: Line, distance: number): Line {
  const at = line.before.length + distance;
  return { ...line, before: textOf(line).slice(0, at), after: textOf(line).slice(at) };
}

function cutBack({ before, after }: Line, size: number): Line {
  return { before: before.slice(0, before.length - size), after, clipboard: before.slice(before.length - size) };
}

/** The actions that only change the line. */
export const EDITS: Readonly<Partial<Record<Action, (line: Line) => Line>>> = {
  left: (line) => move(line, -sizeOf(LAST_CHARACTER, line.before)),
  right: (line) => move(line, sizeOf(FIRST_CHARACTER, line.after)),
  "word-left": (line) => move(line, -sizeOf(/[\p{L}\p{N}]*[^\p{L}\p{N}]*$/u, line.before)),
  "word-right": (line) => move(line, sizeOf(/^[^\p{L}\p{N}]*[\p{L}\p{N}]*/u, line.after)),
  start: (line) => move(line, -line.before.length),
  end: (line) => move(line, line.after.length),
  erase: (line) => ({ ...cutBack(line, sizeOf(LAST_CHARACTER, line.before)), clipboard: line.clipboard }),
  delete: (line) => ({ ...line, after: line.after.replace(FIRST_CHARACTER, "") }),
  "cut-word": (line) => cutBack(line, sizeOf(/\S*\s*$/, line.before)),
  "cut-to-start": (line) => cutBack(line, line.before.length),
  "cut-to-end": ({ before, after }) => ({ before, after: "", clipboard: after }),
  paste: (line) => insert(line, line.clipboard),
};
