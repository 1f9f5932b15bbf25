import { DONE, isValidUtf8, type Regex, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { Line, Reporter } from "../lines/line-search.ts";
import { eachMatch } from "../lines/matches.ts";
import { selectedText } from "../lines/selected-text.ts";
import { Palette, type Part } from "./colors.ts";
import type { GrepArguments, Settings } from "./options.ts";

/** Writes what grep finds, for one file after another. */
export class Printer implements Reporter {
  readonly wantsNumbers: boolean;
  /** Set while the file is known to be binary: its lines are then held back. */
  muted = false;
  /** Whether a selected line of this file was held back. */
  heldBack = false;
  private readonly palette: Palette | undefined;
  private readonly checksEncoding: boolean;
  private name: string | undefined = undefined;
  private numberWidth = 0;
  /** Where a line has to start to be part of the current group. Undefined before the first group. */
  private groupEnd: number | undefined = undefined;

  constructor(
    private readonly ctx: Context,
    private readonly regex: Regex,
    private readonly options: GrepArguments["options"],
    private readonly settings: Settings,
  ) {
    const isColored = typeof options.color === "string" && /^(?:always|yes|force)$/.test(options.color);
    this.wantsNumbers = options.lineNumber === true;
    this.palette = isColored ? new Palette(ctx.env, settings.selection.invert) : undefined;
    this.checksEncoding = settings.binaryFiles !== "text" && !ctx.byteLocale;
  }

  /** Whether all that is selected is printed with nothing around it, so that `printBlock` can be tried. */
  get isBare(): boolean {
    const { lineNumber, byteOffset } = this.options;
    if (lineNumber || byteOffset || this.name !== undefined || this.palette || this.muted) return false;
    const { report, groupSeparator, selection, binaryFiles } = this.settings;
    const { separator, maxCount, before, after } = selection;
    const takesAll = report === "lines" && separator === "\n" && maxCount === Number.POSITIVE_INFINITY;
    // With `-I`, a later NUL takes back that the file matched.
    return takesAll && binaryFiles !== "without-match" && groupSeparator === undefined && before + after === 0;
  }

  /** The name is undefined if lines do not show it. Numbers are padded to the width. */
  startFile(name: string | undefined, numberWidth: number): void {
    this.name = name;
    this.numberWidth = numberWidth;
    this.muted = false;
    this.heldBack = false;
    if (this.groupEnd !== undefined) this.groupEnd = -1;
  }

  printName(name: string): Task<void> {
    return this.ctx.write(this.paint("fn", name) + (this.options.null ? "\0" : "\n"));
  }

  printCount(count: number): Task<void> {
    return this.ctx.write(`${this.namePrefix(":")}${count}\n`);
  }

  report(line: Line): Task<void> {
    const { text, selected } = line;
    if (this.muted) return selected ? this.holdBack() : DONE;
    if (this.settings.groupSeparator !== undefined) this.separateGroups(line, this.settings.groupSeparator);
    if (this.options.onlyMatching) return this.printMatches(line);
    if (!this.isPrintable(text)) return this.holdBack();
    if (this.palette) return this.printHighlighted(line, this.palette);
    return this.ctx.write(this.prefix(line, line.offset) + text + this.settings.selection.separator);
  }

  /** Searches and prints a block in one go, and tells if anything was selected. Undefined if it must go line by line. */
  *printBlock(block: string): Task<boolean | undefined> {
    const { ctx, regex } = this;
    const { invert } = this.settings.selection;
    const selecting = this.options.onlyMatching
      ? !invert && regex.sweeper?.extract(block, ctx.meter)
      : selectedText(regex, block, invert, ctx.meter);
    const text = selecting ? yield* selecting : undefined;
    if (text === undefined || !this.isPrintable(text)) return undefined;
    yield* ctx.write(text);
    return text !== "";
  }

  private separateGroups({ offset, text }: Line, separator: string): void {
    if (this.groupEnd !== undefined && this.groupEnd !== offset)
      this.ctx.stdout.add(`${this.paint("se", separator)}\n`);
    this.groupEnd = offset + text.length + 1;
  }

  private printMatches(line: Line): Task<void> {
    const { ctx } = this;
    const { invert, separator } = this.settings.selection;
    if (line.selected === invert) return DONE;
    return eachMatch(this.regex, line.text, ctx.meter, ({ start, end }) => {
      const text = line.text.slice(start, end);
      if (text === "") return DONE;
      if (!this.isPrintable(text)) return this.holdBack();
      return ctx.write(
        this.prefix(line, line.offset + start) + this.paint(line.selected ? "ms" : "mc", text) + separator,
      );
    });
  }

  private *printHighlighted(line: Line, palette: Palette): Task<void> {
    const { ctx } = this;
    const { text, selected } = line;
    const { invert, separator } = this.settings.selection;
    const [match, rest] = selected ? (["ms", "sl"] as const) : (["mc", "cx"] as const);
    let printed = 0;
    yield* ctx.write(this.prefix(line, line.offset));
    if (selected !== invert && palette.has(match)) {
      yield* eachMatch(this.regex, text, ctx.meter, ({ start, end }) => {
        if (start === end) return DONE;
        const before = palette.start(rest) + text.slice(printed, start);
        printed = end;
        return ctx.write(before + palette.paint(match, text.slice(start, end)));
      });
    }
    const end = Math.max(printed, text.length - Number(text.endsWith("\r")));
    yield* ctx.write(palette.paint(rest, text.slice(printed, end)) + text.slice(end) + separator);
  }

  private isPrintable(text: string): boolean {
    return !this.checksEncoding || isValidUtf8(text);
  }

  private holdBack(): Task<void> {
    this.heldBack = true;
    // A binary file's match counts as a group, though nothing of it is printed.
    if (this.muted) this.groupEnd = -1;
    return DONE;
  }

  private prefix(line: Line, offset: number): string {
    const { lineNumber, byteOffset, initialTab } = this.options;
    const mark = line.selected ? ":" : "-";
    let prefix = this.namePrefix(mark);
    if (lineNumber) prefix += this.numberField("ln", line.number, mark);
    if (byteOffset) prefix += this.numberField("bn", offset, mark);
    return initialTab && prefix !== "" && line.text !== "" ? `${prefix}\t` : prefix;
  }

  private namePrefix(mark: string): string {
    if (this.name === undefined) return "";
    return this.paint("fn", this.name) + (this.options.null ? "\0" : this.paint("se", mark));
  }

  private numberField(part: Part, number: number, mark: string): string {
    return this.paint(part, String(number).padStart(this.numberWidth)) + this.paint("se", mark);
  }

  private paint(part: Part, text: string): string {
    return this.palette ? this.palette.paint(part, text) : text;
  }
}
