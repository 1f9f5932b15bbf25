import { isBlank, type Meter } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";
import { POSITIVE, parseCount } from "./counts.ts";
import { convertChunks } from "./lines.ts";

export const fold = builtin({
  name: "fold",
  summary: "wrap lines at a width",
  options: {
    bytes: { short: "b", help: "count tabs, backspaces and returns as one column each" },
    spaces: { short: "s", help: "break after a blank where there is one" },
    width: { short: "w", value: "N", help: "wrap at N columns (80)" },
  },
  numeric: "width",
  run(ctx, { options: { bytes = false, spaces = false, width = "80" }, operands }) {
    const folder = new Folder(parseCount(width, "invalid number of columns", POSITIVE), bytes, spaces, ctx.meter);
    return ctx.eachInput(operands, (input) => convertChunks(ctx, input, (chunk) => folder.fold(chunk)));
  },
});

const BACKSPACE = 8;
const TAB = 9;
const NEWLINE = 10;
const RETURN = 13;

class Folder {
  private column = 0;
  private atLineStart = true;
  /** What has come since the last blank of the line, if that may yet move to the next line. */
  private word: string | undefined = undefined;

  constructor(
    private readonly width: number,
    private readonly countsBytes: boolean,
    private readonly breaksAtBlanks: boolean,
    private readonly meter: Meter,
  ) {}

  /** Takes "" at the end of an input. */
  fold(chunk: string): string {
    const carried = this.word ?? "";
    const text = carried + chunk;
    this.meter.admit(text.length);
    let { column, atLineStart } = this;
    let wordStart = this.word === undefined ? -1 : 0;
    let folded = "";
    let printed = 0;
    for (let at = carried.length; at < text.length; at++) {
      const code = text.charCodeAt(at);
      column = this.advance(column, code);
      const breaks = code !== NEWLINE && column > this.width && !atLineStart;
      if (breaks) {
        const cut = wordStart < 0 ? at : wordStart;
        folded += `${text.slice(printed, cut)}\n`;
        printed = cut;
        at = cut - 1;
      }
      atLineStart = breaks || code === NEWLINE;
      if (atLineStart) [column, wordStart] = [0, -1];
      else if (this.breaksAtBlanks && isBlank(code)) wordStart = at + 1;
    }
    const ended = chunk === "";
    this.column = ended ? 0 : column;
    this.atLineStart = ended || atLineStart;
    this.word = ended || wordStart < 0 ? undefined : text.slice(wordStart);
    return folded + text.slice(printed, text.length - (this.word?.length ?? 0));
  }

  private advance(column: number, code: number): number {
    if (code > RETURN || this.countsBytes) return column + 1;
    if (code === BACKSPACE) return Math.max(0, column - 1);
    if (code === TAB) return column + 8 - (column % 8);
    return code === RETURN ? 0 : column + 1;
  }
}
