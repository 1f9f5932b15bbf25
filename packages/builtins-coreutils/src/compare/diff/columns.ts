// diff -y
import { charSize, charWidth, codePointAt, fill, type Meter, withoutNewline } from "@sandshell/bashkit-base";
import type { Comparison, Pieces } from "./comparison.ts";
import type { Settings } from "./settings.ts";

const GUTTER = 3;

export function* sideBySide({ before, after, changes }: Comparison, settings: Settings, meter: Meter): Pieces {
  const { suppressCommonLines, leftColumn } = settings.options;
  const layout = new Layout(settings, meter);
  const end = { oldStart: before.count, oldEnd: before.count, newStart: after.count, newEnd: after.count };
  let x = 0;
  let y = 0;
  for (const { oldStart, oldEnd, newStart, newEnd } of [...changes, end]) {
    if (!suppressCommonLines) {
      // Ignored changes can leave the common stretches uneven.
      while (!leftColumn && y < newStart)
        yield x < oldStart ? layout.row(before.at(x++), " ", after.at(y++)) : layout.row("", ")", after.at(y++));
      while (x < oldStart) yield layout.row(before.at(x++), "(", "");
    }
    x = oldStart;
    y = newStart;
    while (x < oldEnd && y < newEnd) yield layout.row(before.at(x++), "|", after.at(y++));
    while (y < newEnd) yield layout.row("", ">", after.at(y++));
    while (x < oldEnd) yield layout.row(before.at(x++), "<", "");
  }
}

interface Cell {
  readonly text: string;
  readonly width: number;
}

class Layout {
  private readonly cellWidth: number;
  private readonly rightStart: number;

  constructor(
    private readonly settings: Settings,
    private readonly meter: Meter,
  ) {
    const { width, tabSize, options } = settings;
    // The right column starts on a tab stop, so that its tabs line up.
    const stop = options.expandTabs ? 1 : tabSize;
    const start = Math.floor((width + stop + GUTTER) / (2 * stop)) * stop;
    this.cellWidth = Math.max(0, Math.min(start - GUTTER, width - start));
    this.rightStart = this.cellWidth > 0 ? start : width;
  }

  row(left: string, mark: string, right: string): string {
    let { text, width: column } = this.cell(withoutNewline(left), 0);
    const leftEnds = left.endsWith("\n");
    const rightEnds = right.endsWith("\n");
    if (mark !== " ") {
      const middle = Math.floor((this.cellWidth + this.rightStart - 1) / 2);
      text += this.gap(column, middle) + (mark !== "|" || leftEnds === rightEnds ? mark : leftEnds ? "/" : "\\");
      column = middle + 1;
    }
    const shown = withoutNewline(right);
    if (shown !== "") text += this.gap(column, this.rightStart) + this.cell(shown, this.rightStart).text;
    if (leftEnds || rightEnds) text += "\n";
    return this.settings.pen.paint(mark === "<" ? "de" : mark === ">" ? "ad" : undefined, text);
  }

  private gap(from: number, to: number): string {
    const { tabSize, options } = this.settings;
    const tabs = options.expandTabs ? 0 : Math.floor(to / tabSize) - Math.floor(from / tabSize);
    if (tabs <= 0) return fill(" ", Math.max(0, to - from), this.meter);
    return fill("\t", tabs, this.meter) + fill(" ", to % tabSize, this.meter);
  }

  /** As much of a line as fits in a column. */
  private cell(line: string, indent: number): Cell {
    const { cellWidth, meter } = this;
    if (!/[^ -~]/.test(line)) return { text: line.slice(0, cellWidth), width: Math.min(line.length, cellWidth) };
    let text = "";
    let width = 0;
    /** Where the line would have got to, had nothing been cut. */
    let column = 0;
    const mayGoBack = line.includes("\r") || line.includes("\b");
    for (let at = 0; at < line.length && (mayGoBack || column <= cellWidth); at += charSize(line, at)) {
      meter.step();
      meter.admit(text.length);
      const char = line.slice(at, at + charSize(line, at));
      if (char === "\r") {
        text += char + this.gap(0, indent);
        width = column = 0;
      } else if (char === "\t") {
        const stop = column + this.settings.tabSize - (column % this.settings.tabSize);
        const tab = column === width ? this.tab(column, stop) : undefined;
        text += tab?.text ?? "";
        width += tab?.width ?? 0;
        column = stop;
      } else if (char !== "\b" || column > 0) {
        const point = codePointAt(line, at);
        column += char === "\b" ? -1 : Math.max(0, charWidth(point));
        if (column > cellWidth || (column === cellWidth && point <= 0)) continue;
        text += char;
        width = column;
      }
    }
    return { text, width };
  }

  private tab(column: number, stop: number): Cell | undefined {
    if (!this.settings.options.expandTabs)
      return stop < this.cellWidth ? { text: "\t", width: stop - column } : undefined;
    const width = Math.min(stop, this.cellWidth) - column;
    return { text: fill(" ", width, this.meter), width };
  }
}
