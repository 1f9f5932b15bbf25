/** Finds line numbers on demand, so that no scanner has to count. It is quick for positions near the last one. */
export class Lines {
  private start = 0;
  private end = -1;
  private number: number;

  constructor(
    private readonly text: string,
    first: number,
  ) {
    this.number = first - 1;
  }

  /** A newline belongs to the line that it ends. */
  at(position: number): number {
    while (position > this.end) {
      this.start = this.end + 1;
      this.end = endOfLine(this.text, this.start);
      this.number++;
    }
    while (position < this.start) {
      this.end = this.start - 1;
      this.start = startOfLine(this.text, this.end);
      this.number--;
    }
    return this.number;
  }
}

export const startOfLine = (text: string, position: number): number =>
  position === 0 ? 0 : text.lastIndexOf("\n", position - 1) + 1;

export function endOfLine(text: string, position: number): number {
  const end = text.indexOf("\n", position);
  return end < 0 ? text.length : end;
}
