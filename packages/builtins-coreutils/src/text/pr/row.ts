import { append, fill, type Meter } from "@sandshell/bashkit-base";
import { type Layout, TAB_WIDTH } from "./layout.ts";

export interface Cell {
  /** Undefined where a file has ended. */
  readonly text: string | undefined;
  readonly number: number | undefined;
}

const nextStop = (column: number, distance: number): number => column + distance - (column % distance);

/** pr gives no width to control characters, nor to bytes beyond ASCII. */
const widthOf = (char: string): number => (char >= " " && char <= "~" ? 1 : char === "\b" ? -1 : 0);

/** One line of output. Spaces are held back, since they may become tabs. */
export class Row {
  private text = "";
  private column = 0;
  private spaces = 0;

  constructor(
    private readonly layout: Layout,
    private readonly sharesNumber: boolean,
    private readonly meter: Meter,
  ) {}

  render(cells: readonly Cell[]): string {
    const { indent, columnWidth, separator, numbering } = this.layout;
    const margin = indent + (this.sharesNumber ? (numbering?.width ?? 0) : 0);
    this.spaces = indent;
    this.settle();
    for (const [index, { text, number }] of cells.entries()) {
      if (index > 0) {
        if (columnWidth)
          this.spaces = margin + index * (columnWidth + separator.length) - separator.length - this.column;
        for (const char of separator) this.put(char, 1);
        this.settle();
      }
      const used = number === undefined ? 0 : this.putNumber(number);
      const width = this.putText(text ?? "", this.sharesNumber || !columnWidth ? 0 : used);
      // Columns that are filled downwards and not aligned each count their tab stops afresh.
      if (!columnWidth && this.layout.downwards && this.spaces === 0) this.column = width + (index === 0 ? indent : 0);
    }
    if (!this.layout.outputTabs) this.settle();
    return this.text;
  }

  /** Returns the columns that it took. */
  private putNumber(number: number): number {
    const { digits, separator, width } = this.layout.numbering!;
    for (const char of `${number}`.padStart(digits).slice(-digits)) this.put(char, 1);
    if (separator === "\t" && this.layout.columns > 1) this.spaces += width - digits;
    else this.put(separator, separator === "\t" ? nextStop(this.column, TAB_WIDTH) - this.column : 1);
    return width;
  }

  /** Returns the width of the cell. */
  private putText(text: string, used: number): number {
    const { columnWidth = Number.POSITIVE_INFINITY, inputTabs, outputTabs } = this.layout;
    if (!inputTabs && !outputTabs && !this.layout.columnWidth) {
      this.put(text, 0);
      return used + text.length;
    }
    let position = used;
    for (const char of text) {
      const width = char === "\t" ? nextStop(position, inputTabs ?? TAB_WIDTH) - position : widthOf(char);
      position += width;
      if (position > columnWidth) break;
      if (char === "\t" && inputTabs) this.spaces += width;
      else this.put(char, widthOf(char));
    }
    return position;
  }

  private put(text: string, width: number): void {
    if (text === " ") this.spaces++;
    else {
      this.settle();
      this.text = append(this.text, text);
      this.column += width;
    }
  }

  private settle(): void {
    if (this.spaces <= 0) return;
    const { outputTabs } = this.layout;
    const goal = this.column + this.spaces;
    this.meter.admit(this.text.length + this.spaces);
    this.meter.step(1 + (this.spaces >> 3));
    while (outputTabs && goal - this.column > 1 && nextStop(this.column, outputTabs) <= goal) {
      this.text = append(this.text, "\t");
      this.column = nextStop(this.column, outputTabs);
    }
    this.text = append(this.text, fill(" ", goal - this.column, this.meter));
    this.column = goal;
    this.spaces = 0;
  }
}
