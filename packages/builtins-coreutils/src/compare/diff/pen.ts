import { fill, type Meter, NO_NEWLINE, withoutNewline } from "@sandshell/bashkit-base";
import type { Options } from "./options.ts";

/** As `--palette` names them: added, deleted, header, line numbers and reset. */
export type Ink = "ad" | "de" | "hd" | "ln" | "rs";

const DEFAULT_PALETTE = "ad=32:de=31:hd=1:ln=36:rs=0";

/** Writes single lines as the options ask: their colour, their tabs and the blank after their mark. */
export class Pen {
  private readonly palette: ReadonlyMap<string, string | undefined> | undefined;

  constructor(
    private readonly options: Options,
    private readonly tabSize: number,
    private readonly meter: Meter,
  ) {
    if (options.color !== "always") return;
    const entries = `${DEFAULT_PALETTE}:${options.palette ?? ""}`.split(":").map((entry) => entry.split("="));
    this.palette = new Map(entries.map(([ink = "", code]) => [ink, code]));
  }

  paint(ink: Ink | undefined, text: string): string {
    const { palette } = this;
    return palette && ink ? `\x1b[${palette.get(ink)}m${text}\x1b[${palette.get("rs")}m` : text;
  }

  /** A line of a normal or context diff, where a blank follows the mark. */
  spaced(mark: string, line: string, ink?: Ink): string {
    if (line === "\n" && this.options.suppressBlankEmpty) return this.finish(mark === " " ? "" : mark, line, ink);
    return this.finish(mark + (this.options.initialTab ? "\t" : " "), line, ink);
  }

  unified(mark: string, line: string): string {
    const ink = mark === "+" ? "ad" : mark === "-" ? "de" : undefined;
    const bare = ink ? mark : "";
    if (line === "\n" && this.options.suppressBlankEmpty) return this.finish(bare, line, ink);
    return this.finish(this.options.initialTab ? `${bare}\t` : mark, line, ink);
  }

  /** A line's own text. */
  text(line: string): string {
    return this.options.expandTabs ? expandTabs(line, this.tabSize, this.meter, /[^ -~]/g) : line;
  }

  private finish(prefix: string, line: string, ink: Ink | undefined): string {
    const isWhole = line.endsWith("\n");
    if (isWhole && !this.palette) return prefix + this.text(line);
    return this.paint(ink, prefix + this.text(withoutNewline(line))) + (isWhole ? "\n" : NO_NEWLINE);
  }
}

/** `special` finds the tabs, and any other bytes that take no column. */
export function expandTabs(line: string, tabSize: number, meter: Meter, special: RegExp): string {
  /** The offset that column 0 would have, if every byte so far took one column. */
  let origin = 0;
  let size = line.length;
  return line.replace(special, (byte, at: number) => {
    meter.step();
    const column = at - origin;
    if (byte === "\t") {
      const width = tabSize - (column % tabSize);
      origin -= width - 1;
      size += width;
      meter.admit(size);
      return fill(" ", width, meter);
    }
    if (byte === "\r") origin = at + 1;
    else origin += byte === "\b" && column > 0 ? 2 : 1;
    return byte;
  });
}
