// The syntax of printf formats: literal text, and directives such as `%-08.3f`.
import { TextCache } from "../cache.ts";
import { type EscapeDialect, readEscape } from "../text/escapes.ts";

export interface Directive {
  readonly kind: "directive";
  /** As written, for messages. */
  readonly source: string;
  /** The `2` of `%2$s`. */
  readonly position: number | undefined;
  /** All flags as written; the next four fields hold those that change the result. */
  readonly flags: string;
  readonly left: boolean;
  readonly zero: boolean;
  readonly alternate: boolean;
  /** What stands before a number that is not negative. */
  readonly sign: "" | "+" | " ";
  readonly width: number;
  readonly precision: number | undefined;
  /** For `*` and `*2$`, which argument to give to `withWidth` or `withPrecision`. */
  readonly widthFrom: number | "next" | undefined;
  readonly precisionFrom: number | "next" | undefined;
  /** Length modifiers, such as `ll`. */
  readonly length: string;
  /** Any character, for the caller to judge; two for find's `%T@` and stat's `%Hd`; none if the format ends early. */
  readonly conversion: string;
  /** The inside of bash's `%(…)T`. */
  readonly timeFormat: string | undefined;
}

/** Text with its escapes decoded, and `%%` made `%`. A `problem` or a stop comes after the text. */
export interface FormatText {
  readonly kind: "text";
  readonly text: string;
  readonly stopped: boolean;
  readonly problem: string | undefined;
}

export type FormatPiece = FormatText | Directive;

/** "c" has no escapes, and serves awk, seq and numfmt. "stat" is `stat -c`. */
export type FormatSyntax = "c" | "bash" | "gnu-printf" | "find" | "stat" | "stat-printf";

interface Grammar {
  readonly escapes?: EscapeDialect;
  readonly flags: string;
  readonly stars?: "plain" | "positional";
  readonly lengths?: string;
  /** Conversions that take one more character. */
  readonly pairs?: RegExp;
}

const STAT: Grammar = { flags: "-+ #0'I", pairs: /^[HL][dr]/ };
const GRAMMARS: Readonly<Record<FormatSyntax, Grammar>> = {
  c: { flags: "-+ #0'", stars: "positional", lengths: "hjlLtz" },
  bash: { escapes: "printf-format", flags: "-+ #0'", stars: "plain", lengths: "hjlLtz" },
  "gnu-printf": { escapes: "gnu-printf-format", flags: "-+ #0'I", stars: "plain", lengths: "hjlLtz" },
  find: { escapes: "find", flags: "-+ #0", pairs: /^[ABCT]./ },
  stat: STAT,
  "stat-printf": { ...STAT, escapes: "stat" },
};

const POSITION = /\d+\$/y;
const DIGITS = "0123456789";
/** Keeps the work for one piece short. */
const MAX_TEXT_PARTS = 4096;
const caches: Partial<Record<FormatSyntax, TextCache<readonly FormatPiece[]>>> = {};

/** Never fails: what is wrong with a format shows in its pieces, since the tools print up to the fault. */
export function parseFormat(format: string, syntax: FormatSyntax = "c"): readonly FormatPiece[] {
  caches[syntax] ??= new TextCache((text) => [...readFormat(text, syntax)]);
  return caches[syntax].get(format);
}

/** The pieces one by one, for a format too long to hold them all. */
export function readFormat(format: string, syntax: FormatSyntax): Generator<FormatPiece, void> {
  return new FormatReader(format, syntax).pieces();
}

/** One directive of the program's own, such as `%.6g`. */
export const directiveOf = (source: string): Directive => parseFormat(source)[0] as Directive;

/** A negative width aligns to the left. */
export const withWidth = (directive: Directive, width: number): Directive => ({
  ...directive,
  width: Math.abs(width),
  left: directive.left || width < 0,
});

/** A negative precision counts as none. */
export const withPrecision = (directive: Directive, precision: number): Directive => ({
  ...directive,
  precision: precision < 0 ? undefined : precision,
});

class FormatReader {
  private at = 0;
  private readonly grammar: Grammar;

  constructor(
    private readonly format: string,
    private readonly syntax: FormatSyntax,
  ) {
    this.grammar = GRAMMARS[syntax];
  }

  *pieces(): Generator<FormatPiece, void> {
    while (this.at < this.format.length) yield this.atDirective() ? this.directive() : this.text();
  }

  private atDirective(): boolean {
    return this.format[this.at] === "%" && this.format[this.at + 1] !== "%";
  }

  private text(): FormatText {
    const { format } = this;
    const { escapes } = this.grammar;
    let text = "";
    for (let parts = 0; parts < MAX_TEXT_PARTS && this.at < format.length && !this.atDirective(); parts++) {
      if (escapes && format[this.at] === "\\") {
        const { text: decoded, end, stopped = false, problem } = readEscape(format, this.at, escapes);
        text += decoded;
        this.at = end;
        if (stopped || problem) return { kind: "text", text, stopped, problem };
      } else if (this.take("%%")) {
        text += "%";
      } else {
        const start = this.at++;
        while (this.at < format.length && format[this.at] !== "%" && format[this.at] !== "\\") this.at++;
        text += format.slice(start, this.at);
      }
    }
    return { kind: "text", text, stopped: false, problem: undefined };
  }

  private directive(): Directive {
    const start = this.at++;
    const position = this.position();
    const flags = this.span(this.grammar.flags);
    const widthFrom = this.star();
    const width = widthFrom === undefined ? Number(this.span(DIGITS)) : 0;
    const hasPrecision = this.take(".");
    const precisionFrom = hasPrecision ? this.star() : undefined;
    const precision = hasPrecision && precisionFrom === undefined ? Number(this.span(DIGITS)) : undefined;
    const length = this.span(this.grammar.lengths ?? "");
    const timeFormat = this.syntax === "bash" ? this.parenthesized() : undefined;
    const ahead = this.format.slice(this.at, this.at + 2);
    const conversion = this.grammar.pairs?.test(ahead) ? ahead : ahead.charAt(0);
    // A `%(…)` without its `T` is no directive, and bash reads on from just after the `%`.
    this.at = timeFormat === undefined || conversion === "T" ? this.at + conversion.length : start + 1;
    return {
      kind: "directive",
      source: this.format.slice(start, this.at),
      position,
      flags,
      left: flags.includes("-"),
      zero: flags.includes("0"),
      alternate: flags.includes("#"),
      sign: flags.includes("+") ? "+" : flags.includes(" ") ? " " : "",
      width,
      precision,
      widthFrom,
      precisionFrom,
      length,
      conversion,
      timeFormat,
    };
  }

  private star(): number | "next" | undefined {
    return this.grammar.stars && this.take("*") ? (this.position() ?? "next") : undefined;
  }

  private position(): number | undefined {
    POSITION.lastIndex = this.at;
    const match = this.grammar.stars === "positional" && POSITION.exec(this.format);
    if (!match) return undefined;
    this.at = POSITION.lastIndex;
    return Number.parseInt(match[0], 10);
  }

  private parenthesized(): string | undefined {
    if (!this.take("(")) return undefined;
    const start = this.at;
    for (let depth = 1; this.at < this.format.length;) {
      const char = this.format[this.at++];
      if (char === "(") depth++;
      else if (char === ")" && --depth === 0) return this.format.slice(start, this.at - 1);
    }
    return this.format.slice(start);
  }

  private span(chars: string): string {
    const start = this.at;
    while (this.at < this.format.length && chars.includes(this.format[this.at]!)) this.at++;
    return this.format.slice(start, this.at);
  }

  private take(text: string): boolean {
    const found = this.format.startsWith(text, this.at);
    if (found) this.at += text.length;
    return found;
  }
}
