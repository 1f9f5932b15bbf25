import type { Task } from "@sandshell/bashkit-base";
import type { Output } from "@sandshell/bashkit-core";

/** An output for lines. A last line that had no separator is written without one, until something follows it. */
export class Sink {
  private owesSeparator = false;

  constructor(
    readonly output: Output,
    readonly separator: string,
  ) {}

  writeLine(line: string, terminated = true): Task<void> {
    const written = this.write(terminated ? line + this.separator : line);
    this.owesSeparator = !terminated;
    return written;
  }

  write(text: string): Task<void> {
    if (this.owesSeparator) this.output.add(this.separator);
    this.owesSeparator = false;
    return this.output.write(text);
  }
}
