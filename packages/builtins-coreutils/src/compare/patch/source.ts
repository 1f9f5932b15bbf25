import { Failure, type Lines, type Meter, stepsFor } from "@sandshell/bashkit-base";

/** patch marks the errors that end it with stars. */
export const fatal = (message: string): Failure => new Failure(`**** ${message}`);

/** The patch's text, read line by line. */
export class Source {
  /** How many lines have been read. */
  position = 0;
  /** The columns to drop from each line, for a patch that was indented as a whole. */
  indent = 0;
  stripsCarriageReturns = false;
  /** Whether a line was wanted after the last. */
  hasRunOut = false;

  constructor(
    readonly lines: Lines,
    readonly meter: Meter,
  ) {}

  /** The next line; "" at the end. A last line with no newline was cut short, and is not to be trusted. */
  peek(): string {
    const line = this.position < this.lines.count ? this.lines.at(this.position) : "";
    if (!line.endsWith("\n")) return "";
    const text = this.indent > 0 ? line.slice(measureIndent(line, this.indent).length) : line;
    return this.stripsCarriageReturns && text.endsWith("\r\n") ? `${text.slice(0, -2)}\n` : text;
  }

  next(): string {
    const line = this.peek();
    this.meter.step(stepsFor(line.length));
    if (line === "") this.hasRunOut = true;
    else this.position++;
    return line;
  }

  /** Whether all that is left is a line with no newline. */
  get isCutShort(): boolean {
    return this.position < this.lines.count && this.peek() === "";
  }

  /** Blames the line last read. */
  malformed(line: string): Failure {
    return fatal(`malformed patch at line ${this.position}: ${line}`);
  }
}

/** Blanks count, and so does the `X` that shell archives put before each line. */
export function measureIndent(line: string, most = Number.POSITIVE_INFINITY): { length: number; columns: number } {
  let length = 0;
  let columns = 0;
  for (; columns < most && length < line.length && " \tX".includes(line[length]!); length++)
    columns = line[length] === "\t" ? (columns + 8) & ~7 : columns + 1;
  return { length, columns };
}
