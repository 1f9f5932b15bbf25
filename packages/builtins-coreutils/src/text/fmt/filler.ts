import { fill, isSpace, PAUSE, type Task } from "@sandshell/bashkit-base";
import type { Context, Input } from "@sandshell/bashkit-core";
import { bestLines, cheapestCut, type Word } from "./breaks.ts";

export interface Style {
  readonly width: number;
  readonly goal: number;
  readonly mode: "plain" | "split" | "crown" | "tagged";
  readonly uniform: boolean;
  readonly prefix: string;
}

/** A line of input, read as far as its first word. */
interface Source {
  readonly text: string;
  readonly terminated: boolean;
  readonly prefixIndent: number;
  at: number;
  column: number;
}

/** A longer paragraph is set in parts, as by GNU. */
const MAX_WORDS = 998;
const MAX_BYTES = 5000;
const TAB_WIDTH = 8;
const TAGGED_INDENT = 3;
const PERIOD = /[.?!\0][)\]'"\0]*$/;
/** How far from the end of a word its period is looked for. */
const MAX_CLOSERS = 32;

/** Fills the paragraphs of one input. */
export class Filler {
  /** Without the spaces around it, which only say how much room it must have. */
  private readonly prefix: string;
  private readonly spaceBeforePrefix: number;
  private words: Word[] = [];
  private bytes = 0;
  private prefixIndent = 0;
  private firstIndent = 0;
  private indent = 0;
  private previousLength = 0;
  private sawTabs = false;

  constructor(
    private readonly ctx: Context,
    private readonly input: Input,
    private readonly style: Style,
  ) {
    this.spaceBeforePrefix = style.prefix.search(/[^ ]|$/);
    this.prefix = style.prefix.slice(this.spaceBeforePrefix).replace(/(?<! ) +$/, "");
  }

  *run(): Task<void> {
    for (let line = yield* this.read(); line;) {
      if (this.hasWords(line)) line = yield* this.fillParagraph(line);
      else {
        yield* this.ctx.write(this.verbatim(line));
        line = yield* this.read();
      }
    }
  }

  /** Returns the line after it. */
  private *fillParagraph(first: Source): Task<Source | undefined> {
    const { mode } = this.style;
    this.prefixIndent = first.prefixIndent;
    this.firstIndent = first.column;
    this.previousLength = 0;
    yield* this.takeWords(first);
    let line = yield* this.read();
    this.chooseIndent(this.continues(line) ? line!.column : undefined);
    const joins = mode !== "split" && !(mode === "tagged" && line?.column === this.firstIndent);
    for (; line && joins && this.continues(line) && line.column === this.indent; line = yield* this.read())
      yield* this.takeWords(line);
    this.words.push({ ...this.words.pop()!, hasPeriod: true, endsSentence: true });
    yield* this.print(true);
    return line;
  }

  private *read(): Task<Source | undefined> {
    const text = yield* this.input.readLine();
    if (text === undefined) return undefined;
    const { prefix } = this;
    const line = { text, terminated: this.input.terminated, prefixIndent: 0, at: 0, column: 0 };
    this.skipSpace(line);
    line.prefixIndent = prefix ? line.column : Math.min(this.spaceBeforePrefix, line.column);
    for (const char of prefix) {
      if (text[line.at] !== char) return line;
      line.at++;
      line.column++;
    }
    this.skipSpace(line);
    return line;
  }

  private skipSpace(line: Source): void {
    for (; line.text[line.at] === " " || line.text[line.at] === "\t"; line.at++) {
      const isTab = line.text[line.at] === "\t";
      this.sawTabs ||= isTab;
      line.column += isTab ? TAB_WIDTH - (line.column % TAB_WIDTH) : 1;
    }
  }

  private hasWords({ text, at, column, prefixIndent }: Source): boolean {
    const prefixEnd = prefixIndent + this.style.prefix.length - this.spaceBeforePrefix;
    return at < text.length && prefixIndent >= this.spaceBeforePrefix && column >= prefixEnd;
  }

  private continues(line: Source | undefined): boolean {
    return line !== undefined && line.prefixIndent === this.prefixIndent && this.hasWords(line);
  }

  /** `second` is the indent of the paragraph's second line, if it has one. */
  private chooseIndent(second: number | undefined): void {
    const { firstIndent, style } = this;
    if (style.mode !== "tagged") this.indent = style.mode === "crown" ? (second ?? firstIndent) : firstIndent;
    else if (second !== undefined && second !== firstIndent) this.indent = second;
    else if (this.indent === firstIndent) this.indent = firstIndent === 0 ? TAGGED_INDENT : 0;
  }

  private *takeWords(line: Source): Task<void> {
    const { text } = line;
    while (line.at < text.length) {
      const start = line.at++;
      while (line.at < text.length && !isSpace(text.charCodeAt(line.at))) line.at++;
      const word = text.slice(start, line.at);
      if (this.words.length > 0 && this.bytes + word.length > MAX_BYTES) yield* this.printPart(line);
      line.column += word.length;
      const wordEnd = line.column;
      this.skipSpace(line);
      const gap = line.column - wordEnd;
      const isLast = line.at === text.length;
      const hasPeriod = PERIOD.test(word.slice(-MAX_CLOSERS));
      const endsSentence = hasPeriod && (isLast || gap > 1);
      if (this.words.length === MAX_WORDS) yield* this.printPart(line);
      const space = isLast || this.style.uniform ? (endsSentence ? 2 : 1) : gap;
      this.words.push({ text: word, space, hasPeriod, endsSentence });
      this.bytes += word.length;
    }
  }

  private printPart(line: Source): Task<void> {
    this.chooseIndent(line.column);
    return this.print(false);
  }

  private *print(all: boolean): Task<void> {
    const { words, firstIndent, indent, previousLength, ctx } = this;
    const { width, goal } = this.style;
    const lines = bestLines(words, { width, goal, firstIndent, indent, previousLength });
    const cut = all ? words.length : cheapestCut(lines);
    for (let start = 0; start < cut; start = lines[start]!.end)
      yield* ctx.write(this.set(words.slice(start, lines[start]!.end), start === 0 ? firstIndent : indent));
    this.words = words.slice(cut);
    this.bytes = this.words.reduce((sum, { text }) => sum + text.length, 0);
    if (ctx.meter.step(words.length * (2 + (width >> 5)))) yield PAUSE;
  }

  private set(words: readonly Word[], indent: number): string {
    let text = this.space(0, this.prefixIndent) + this.prefix;
    let column = this.prefixIndent + this.prefix.length;
    let target = Math.max(column, indent);
    for (const word of words) {
      text += this.space(column, target) + word.text;
      column = target + word.text.length;
      target = column + word.space;
    }
    this.previousLength = column;
    return `${text}\n`;
  }

  /** A line that is not filled. Its margin is written afresh. */
  private verbatim({ text, terminated, prefixIndent, at, column }: Source): string {
    const rest = text.slice(at);
    const prefix = this.prefix.slice(0, column - prefixIndent);
    if (rest)
      return (
        this.space(0, prefixIndent) +
        prefix +
        this.space(prefixIndent + prefix.length, column) +
        rest +
        (terminated ? "\n" : "")
      );
    const margin = column > prefixIndent ? this.space(0, prefixIndent) + prefix : "";
    return margin + (terminated || (column > prefixIndent && prefix === this.prefix) ? "\n" : "");
  }

  /** Tabs are used once the input has used one. */
  private space(from: number, to: number): string {
    const { meter } = this.ctx;
    const lastStop = to - (to % TAB_WIDTH);
    if (!this.sawTabs || from + 1 >= lastStop) return fill(" ", to - from, meter);
    return fill("\t", Math.ceil((lastStop - from) / TAB_WIDTH), meter) + fill(" ", to - lastStop, meter);
  }
}
