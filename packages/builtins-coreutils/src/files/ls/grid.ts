// The layouts that put several names on a line.
import { type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Cell } from "./entry.ts";
import type { Settings } from "./settings.ts";

const GAP = 2;
const MIN_COLUMN_WIDTH = 1 + GAP;

/** Names one after another, as many on each line as fit. */
export function flow(cells: readonly Cell[], separator: string, { lineWidth, lineEnd }: Settings): string {
  let text = "";
  let column = 0;
  for (const [index, cell] of cells.entries()) {
    if (index > 0) {
      const fits = column + cell.width + GAP < lineWidth;
      text += separator + (fits ? " " : lineEnd);
      column = fits ? column + GAP : 0;
    }
    text += cell.text;
    column += cell.width;
  }
  return text + lineEnd;
}

/** Names in as many columns as fit. */
export function* grid(cells: readonly Cell[], settings: Settings, meter: Meter): Task<string> {
  const { layout, lineWidth, lineEnd, tabSize } = settings;
  if (!Number.isFinite(lineWidth)) return flow(cells, " ", settings);
  const across = layout === "horizontal";
  let widths: number[];
  let count = Math.min(cells.length, Math.ceil(lineWidth / MIN_COLUMN_WIDTH));
  for (; ; count--) {
    if (meter.step(1 + (cells.length >> 3))) yield PAUSE;
    widths = columnWidths(cells, count, across);
    const total = widths.reduce((sum, width) => sum + width);
    if (count === 1 || total < lineWidth || total === count * MIN_COLUMN_WIDTH) break;
  }
  const rows = Math.ceil(cells.length / count);
  let text = "";
  for (let row = 0; row < rows; row++) {
    let start = 0;
    let end = 0;
    for (let column = 0; column < count; start += widths[column++]!) {
      const cell = cells[across ? row * count + column : column * rows + row];
      if (!cell) break;
      text += padding(end, start, tabSize) + cell.text;
      end = start + cell.width;
    }
    text += lineEnd;
    if (meter.step(count)) yield PAUSE;
  }
  return text;
}

function columnWidths(cells: readonly Cell[], count: number, across: boolean): number[] {
  const rows = Math.ceil(cells.length / count);
  const widths = new Array<number>(count).fill(MIN_COLUMN_WIDTH);
  cells.forEach(({ width }, index) => {
    const column = across ? index % count : Math.floor(index / rows);
    widths[column] = Math.max(widths[column]!, width + (column === count - 1 ? 0 : GAP));
  });
  return widths;
}

function padding(from: number, to: number, tabSize: number): string {
  let text = "";
  for (let at = from; at < to;) {
    const usesTab = tabSize > 0 && Math.floor(to / tabSize) > Math.floor((at + 1) / tabSize);
    text += usesTab ? "\t" : " ";
    at += usesTab ? tabSize - (at % tabSize) : 1;
  }
  return text;
}
