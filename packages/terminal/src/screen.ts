import { charWidth } from "@sandshell/bashkit-base";
import type { Line } from "./line.ts";

/** Colours and window titles, which take no room. */
const INVISIBLE = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)/g;

const widthOf = (character: string): number => Math.max(charWidth(character.codePointAt(0)!), 0);

/** All that is written to the terminal passes here, so that it knows where the cursor is. */
export class Screen {
  /** How far below the start of the line being edited the cursor is. */
  private cursorRow = 0;
  /** What stands before the cursor on the row where output stopped. */
  private lastRow = "";
  private drawn: Line | undefined;

  constructor(
    private readonly write: (data: string) => unknown,
    public columns: number,
  ) {}

  get isAtRowStart(): boolean {
    return this.lastRow.replace(INVISIBLE, "") === "";
  }

  /** Ordinary output. If a line is being edited, it goes above that. */
  print(text: string): unknown {
    const editing = this.drawn;
    const prompt = this.lastRow;
    const rowEnd = text.lastIndexOf("\n") + 1;
    const cooked = text.replace(/\r?\n/g, "\r\n");
    if (!editing) {
      this.lastRow = ((rowEnd > 0 ? "" : prompt) + text.slice(rowEnd)).slice(-4096);
      return this.write(cooked);
    }
    const written = this.write(`${this.rewind()}${cooked}${rowEnd === text.length ? "" : "\r\n"}`);
    this.redraw(editing);
    return written;
  }

  /** Shows a line after whatever was printed last, which is its prompt. */
  draw(line: Line): void {
    const { drawn } = this;
    const isAppended = line.after === "" && !drawn?.after && line.before.startsWith(drawn?.before ?? "");
    const end = this.positionAfter(line.before);
    if (!isAppended || end.column === 0) {
      if (!drawn) this.cursorRow = this.positionAfter("").row;
      this.redraw(line);
      return;
    }
    this.write(line.before.slice(drawn?.before.length));
    this.cursorRow = end.row;
    this.drawn = line;
  }

  /** Leaves the line on the screen, with the cursor after it. */
  release(): void {
    const { drawn } = this;
    if (!drawn) return;
    if (drawn.after) this.draw({ ...drawn, before: drawn.before + drawn.after, after: "" });
    this.lastRow += drawn.before + drawn.after;
    this.drawn = undefined;
  }

  clear(): void {
    this.write("\x1b[H\x1b[2J");
    this.cursorRow = 0;
    if (this.drawn) this.redraw(this.drawn);
  }

  /** Lays names out in columns, across. */
  tabulate(names: readonly string[]): string {
    const size = (name: string): number => Array.from(name, widthOf).reduce((sum, width) => sum + width, 0);
    const width = names.reduce((widest, name) => Math.max(widest, size(name)), 0) + 2;
    const perRow = Math.max(1, Math.floor(this.columns / width));
    const endsRow = (index: number): boolean => index % perRow === perRow - 1 || index === names.length - 1;
    return names.map((name, index) => name + (endsRow(index) ? "\n" : " ".repeat(width - size(name)))).join("");
  }

  private redraw(line: Line): void {
    const end = this.positionAfter(line.before + line.after);
    const cursor = this.positionAfter(line.before);
    // A terminal stays on a row that is just full, until one more character makes it wrap.
    const wrap = end.column === 0 && end.row > 0 ? " \r" : "";
    const back = `${csi(end.row - cursor.row, "A")}\r${csi(cursor.column, "C")}`;
    this.write(`${this.rewind()}${this.lastRow}${line.before}${line.after}${wrap}${back}`);
    this.cursorRow = cursor.row;
    this.drawn = line;
  }

  /** Erases the prompt's last row and the line. */
  private rewind(): string {
    const up = csi(this.cursorRow, "A");
    this.cursorRow = 0;
    return `${up}\r\x1b[J`;
  }

  private positionAfter(text: string): { row: number; column: number } {
    let row = 0;
    let column = 0;
    for (const character of this.lastRow.replace(INVISIBLE, "") + text) {
      const width = widthOf(character);
      if (column + width > this.columns) [row, column] = [row + 1, 0];
      column += width;
    }
    return column === this.columns ? { row: row + 1, column: 0 } : { row, column };
  }
}

const csi = (count: number, command: string): string => (count > 0 ? `\x1b[${count}${command}` : "");
