import { compileRegex, Failure, fill, quoteValue, type Regex, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { POSITIVE, parseCount } from "./counts.ts";

const OPTIONS = {
  bodyNumbering: { short: "b", value: "STYLE", help: "which lines of the body to number (t)" },
  sectionDelimiter: { short: "d", value: "CC", help: "the mark of a new section, instead of \\:" },
  footerNumbering: { short: "f", value: "STYLE", help: "which lines of a footer to number (n)" },
  headerNumbering: { short: "h", value: "STYLE", help: "which lines of a header to number (n)" },
  lineIncrement: { short: "i", value: "N", help: "count in steps of N" },
  joinBlankLines: { short: "l", value: "N", help: "count N empty lines as one" },
  numberFormat: { short: "n", value: "FORMAT", help: "align numbers left (ln), right (rn), or right with zeros (rz)" },
  noRenumber: { short: "p", help: "go on counting in a new section" },
  numberSeparator: { short: "s", value: "TEXT", help: "print TEXT after the number, instead of a tab" },
  startingLineNumber: { short: "v", value: "N", help: "count from N" },
  numberWidth: { short: "w", value: "N", help: "give numbers N columns (6)" },
} as const;

export const nl = builtin({
  name: "nl",
  summary: "number lines",
  options: OPTIONS,
  notes: "STYLE is a (all lines), t (those with text), n (none) or pREGEX (those that match).",
  run(ctx, { options, operands }) {
    const numberer = new Numberer(ctx, options);
    return ctx.eachInput(operands, (input) => numberer.print(input));
  },
});

type Style = "a" | "t" | "n" | Regex;

class Numberer {
  /** By the line that starts the section. */
  private readonly sections: ReadonlyMap<string, Style>;
  private readonly first: bigint;
  private readonly increment: bigint;
  private readonly blanksPerNumber: number;
  private readonly width: number;
  private readonly separator: string;
  private style: Style;
  private next: bigint;
  private blanks = 0;

  constructor(
    private readonly ctx: Context,
    private readonly options: OptionValues<typeof OPTIONS>,
  ) {
    const { sectionDelimiter = "\\:", numberFormat = "rn" } = options;
    const mark = sectionDelimiter.length === 1 ? `${sectionDelimiter}:` : sectionDelimiter;
    this.style = parseStyle(ctx, options.bodyNumbering ?? "t", "body");
    const header = parseStyle(ctx, options.headerNumbering ?? "n", "header");
    const footer = parseStyle(ctx, options.footerNumbering ?? "n", "footer");
    this.sections = new Map(mark ? [footer, this.style, header].map((style, at) => [mark.repeat(at + 1), style]) : []);
    if (!["ln", "rn", "rz"].includes(numberFormat))
      throw new UsageError(`invalid line numbering format: ${quoteValue(numberFormat)}`);
    this.first = parseSigned(options.startingLineNumber ?? "1", "invalid starting line number");
    this.increment = parseSigned(options.lineIncrement ?? "1", "invalid line number increment");
    this.blanksPerNumber = parseCount(options.joinBlankLines ?? "1", "invalid line number of blank lines", POSITIVE);
    this.width = parseCount(options.numberWidth ?? "6", "invalid line number field width", {
      min: 1,
      max: 2 ** 31 - 1,
    });
    this.separator = options.numberSeparator ?? "\t";
    this.next = this.first;
  }

  *print(input: Input): Task<void> {
    const { ctx } = this;
    for (let line = yield* input.readLine(); line !== undefined; line = yield* input.readLine()) {
      const { style } = this;
      const section = line[0] === this.markStart ? this.sections.get(line) : undefined;
      if (section) {
        this.style = section;
        if (!this.options.noRenumber) this.next = this.first;
        yield* ctx.write("\n");
        continue;
      }
      const numbered = typeof style === "string" ? this.counts(line, style) : yield* style.test(line, ctx.meter);
      const margin = numbered ? this.takeNumber() : fill(" ", this.width + this.separator.length, ctx.meter);
      yield* ctx.write(`${margin}${line}\n`);
    }
  }

  private get markStart(): string | undefined {
    return (this.options.sectionDelimiter ?? "\\")[0];
  }

  private counts(line: string, style: "a" | "t" | "n"): boolean {
    if (style !== "a") return style === "t" && line !== "";
    if (line === "" && ++this.blanks < this.blanksPerNumber) return false;
    this.blanks = 0;
    return true;
  }

  private takeNumber(): string {
    if (BigInt.asIntN(64, this.next) !== this.next) throw new Failure("line number overflow");
    const format = this.options.numberFormat;
    const digits = `${this.next}`;
    const padding = fill(format === "rz" ? "0" : " ", this.width - digits.length, this.ctx.meter);
    this.next += this.increment;
    if (format === "rz" && digits[0] === "-") return `-${padding}${digits.slice(1)}${this.separator}`;
    return (format === "ln" ? digits + padding : padding + digits) + this.separator;
  }
}

function parseStyle(ctx: Context, text: string, section: string): Style {
  const [letter] = text;
  if (letter === "a" || letter === "t" || letter === "n") return letter;
  if (letter === "p") return compileRegex(text.slice(1), { syntax: "basic", bytes: ctx.byteLocale });
  throw new UsageError(`invalid ${section} numbering style: ${quoteValue(text)}`);
}

function parseSigned(text: string, complaint: string): bigint {
  if (!/^ *[-+]?\d{1,19}$/.test(text)) throw new Failure(`${complaint}: ${quoteValue(text)}`);
  return BigInt(text);
}
