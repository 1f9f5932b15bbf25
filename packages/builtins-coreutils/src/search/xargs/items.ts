// Splitting xargs's input into items.
import { Failure, isBlank, isSpace, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";

export interface ItemSource {
  /** Undefined at the end. */
  next(): Task<string | undefined>;
  /** Whether the last item ended a line, as `-L` counts them. */
  readonly endedLine: boolean;
}

export class UnmatchedQuote extends Failure {
  constructor(quote: string) {
    const kind = quote === '"' ? "double" : "single";
    super(`unmatched ${kind} quote; by default quotes are special to xargs unless you use the -0 option`);
  }
}

export const delimitedItems = (input: Input, delimiter: string): ItemSource => ({
  next: () => input.readLine(delimiter),
  endedLine: true,
});

const PIECE_OF_WORD = /[^ \t\n"'\\]+|"[^"\n]*"|'[^'\n]*'|\\.?/sy;
const PIECE_OF_LINE = /[^\n"'\\]+|"[^"\n]*"|'[^'\n]*'|\\.?/sy;

/** Items that end at a newline or, unless `wholeLines`, a blank. Quotes and backslashes protect those. */
export class QuotedItems implements ItemSource {
  endedLine = false;
  private block = "";
  private at = 0;
  private hasWarned = false;

  constructor(
    private readonly ctx: Context,
    private readonly input: Input,
    private readonly wholeLines: boolean,
    /** The item that ends the input. */
    private readonly endMark: string | undefined,
  ) {}

  *next(): Task<string | undefined> {
    const { meter } = this.ctx;
    const pieces = this.wholeLines ? PIECE_OF_LINE : PIECE_OF_WORD;
    let item: string | undefined;
    while (this.at < this.block.length || (yield* this.refill())) {
      if (meter.step()) yield PAUSE;
      const code = this.block.charCodeAt(this.at);
      if (item === undefined ? isSpace(code) : code === 10 || (isBlank(code) && !this.wholeLines)) {
        this.at++;
        this.endedLine = code === 10;
        if (item === undefined) continue;
        break;
      }
      pieces.lastIndex = this.at;
      const piece = pieces.exec(this.block)?.[0];
      if (piece === undefined) throw new UnmatchedQuote(this.block[this.at]!);
      this.at += piece.length;
      item = (item ?? "") + unquoted(piece);
      meter.admit(item.length);
    }
    return item === this.endMark ? undefined : item;
  }

  private *refill(): Task<boolean> {
    this.block = yield* this.input.readBlock();
    this.at = 0;
    if (!this.hasWarned && this.block.includes("\0")) {
      this.hasWarned = true;
      yield* this.ctx.warn(
        "WARNING: a NUL character occurred in the input.  It cannot be passed through in the argument list.  " +
          "Did you mean to use the --null option?",
      );
    }
    return this.block !== "";
  }
}

function unquoted(piece: string): string {
  if (piece[0] === "\\") return piece.slice(1);
  return piece[0] === '"' || piece[0] === "'" ? piece.slice(1, -1) : piece;
}
