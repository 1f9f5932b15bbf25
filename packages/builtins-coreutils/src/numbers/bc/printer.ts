import type { Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";

const DEFAULT_LINE_LENGTH = 70;

/** Breaks long lines with a backslash, at BC_LINE_LENGTH. */
export class Printer {
  private readonly width: number;
  private column = 0;

  constructor(private readonly ctx: Context) {
    const length = Number.parseInt(ctx.env.get("BC_LINE_LENGTH") ?? `${DEFAULT_LINE_LENGTH}`, 10) || 0;
    this.width = length === 0 ? Number.POSITIVE_INFINITY : (length < 3 ? DEFAULT_LINE_LENGTH : length) - 2;
  }

  *print(text: string): Task<void> {
    for (let at = 0; at < text.length;) {
      const room = this.width - this.column;
      const newline = text.slice(at, at + room + 1).indexOf("\n");
      const piece = text.slice(at, at + (newline < 0 ? room : newline + 1));
      at += piece.length;
      const breaks = newline < 0 && at < text.length;
      this.column = breaks || newline >= 0 ? 0 : this.column + piece.length;
      yield* this.ctx.write(breaks ? `${piece}\\\n` : piece);
    }
  }
}
