import {
  type Directive,
  Failure,
  formatInteger,
  type Meter,
  PAUSE,
  parseFormat,
  quoteName,
  quoteNameIfNeeded,
  quoteValue,
  type Task,
} from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues } from "@sandshell/bashkit-core";
import { parseCount } from "../counts.ts";
import { type Pattern, parsePatterns } from "./patterns.ts";

const OPTIONS = {
  suffixFormat: { short: "b", value: "FORMAT", help: "number the pieces with a printf FORMAT (%02d)" },
  prefix: { short: "f", value: "TEXT", help: "start their names with TEXT (xx)" },
  keepFiles: { short: "k", help: "keep the pieces after an error" },
  suppressMatched: { help: "drop the line at each cut" },
  digits: { short: "n", value: "N", help: "number them with N digits (2)" },
  quiet: { short: "sq", long: ["quiet", "silent"], help: "do not print their sizes" },
  elideEmptyFiles: { short: "z", help: "make no empty pieces" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const csplit = builtin({
  name: "csplit",
  summary: "cut a file into pieces at chosen lines",
  usage: "[OPTION]... FILE PATTERN...",
  options: OPTIONS,
  operands: [2],
  notes:
    "A PATTERN is a line number, /REGEX/[OFFSET] to cut before a match, or %REGEX%[OFFSET] to skip to one.\n{N} repeats the one before it N times, and {*} as often as it can.",
  *run(ctx, { options, operands: [name, ...words] }) {
    const nameOf = namer(options, ctx.meter);
    const input = yield* ctx.require(ctx.openInput(name!), () => `cannot open ${quoteName(name!)} for reading`);
    const warnings: string[] = [];
    const patterns = parsePatterns(words, ctx.byteLocale, (warning) => warnings.push(warning));
    for (const warning of warnings) yield* ctx.warn(warning);
    const lines = yield* ctx.require(input.readLines(), () => "read error");
    const cutter = new Cutter(ctx, lines, input.terminated, options, nameOf);
    try {
      yield* cutter.cutAll(patterns);
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      if (!options.keepFiles) for (const path of cutter.made) yield* ctx.fs.unlink(path);
      yield* ctx.fail(thrown.message);
    }
    // GNU's sizes are still in its buffer when it complains, so they follow the message.
    yield* ctx.write(cutter.sizes);
  },
});

function namer({ prefix = "xx", digits = "2", suffixFormat }: Options, meter: Meter): (index: number) => string {
  const pieces = parseFormat(suffixFormat ?? `%0${parseCount(digits, "invalid number", { max: 2 ** 31 - 1 })}d`);
  const [directive, another] = pieces.filter((piece): piece is Directive => piece.kind === "directive");
  if (!directive) throw new Failure("missing % conversion specification in suffix");
  if (!directive.conversion) throw new Failure("missing conversion specifier in suffix");
  if (!"diuoxX".includes(directive.conversion))
    throw new Failure(`invalid conversion specifier in suffix: ${directive.conversion}`);
  if (another) throw new Failure("too many % conversion specifications in suffix");
  return (index) =>
    prefix + pieces.map((piece) => (piece.kind === "text" ? piece.text : formatInteger(piece, index, meter))).join("");
}

class Cutter {
  readonly made: string[] = [];
  sizes = "";
  /** How many lines have been written or dropped. */
  private used = 0;
  /** How many lines a search need not look at again. */
  private searched = 0;

  constructor(
    private readonly ctx: Context,
    private readonly lines: readonly string[],
    private readonly terminated: boolean,
    private readonly options: Options,
    private readonly nameOf: (index: number) => string,
  ) {}

  *cutAll(patterns: readonly Pattern[]): Task<void> {
    for (const pattern of patterns) {
      for (let turn = 0; turn <= pattern.repeats; turn++) {
        if (this.ctx.meter.step(4)) yield PAUSE;
        const goesOn = yield* pattern.kind === "line"
          ? this.cutAtLine(pattern.line, turn)
          : this.cutAtMatch(pattern, turn);
        if (!goesOn) return;
      }
    }
    yield* this.writeUpTo(this.lines.length);
  }

  private *cutAtLine(line: number, turn: number): Task<boolean> {
    const { length } = this.lines;
    const end = Math.max(this.used, line * (turn + 1) - 1);
    const isBeyond = this.options.suppressMatched
      ? end > length || this.used === length
      : Math.max(end, this.searched) >= length;
    yield* this.writeUpTo(end);
    if (isBeyond) throw new Failure(`${quoteValue(`${line}`)}: line number out of range${onTurn(turn)}`);
    if (this.options.suppressMatched) this.used++;
    return true;
  }

  private *cutAtMatch(
    { text, regex, offset, skips, repeats }: Pattern & { kind: "regex" },
    turn: number,
  ): Task<boolean> {
    const { lines, ctx } = this;
    let at = Math.max(this.searched, this.used);
    while (at < lines.length && !(yield* regex.test(lines[at]!, ctx.meter))) at++;
    const isFound = at < lines.length;
    const end = isFound ? at + offset : lines.length;
    const isInRange = end >= this.used && end <= lines.length;
    if (skips) this.used = end;
    else yield* this.writeUpTo(end);
    if (!isFound && repeats === Number.POSITIVE_INFINITY) return false;
    if (!isFound) throw new Failure(`${quoteValue(text)}: match not found${onTurn(turn)}`);
    if (!isInRange) throw new Failure(`${quoteValue(text)}: line number out of range`);
    this.searched = Math.max(at, end) + 1;
    if (this.options.suppressMatched) this.used++;
    return true;
  }

  private *writeUpTo(limit: number): Task<void> {
    const { ctx, lines, options } = this;
    const end = Math.min(limit, lines.length);
    if (end <= this.used && options.elideEmptyFiles) return;
    const path = this.nameOf(this.made.length);
    const output = yield* ctx.require(ctx.openOutput(path), () => quoteNameIfNeeded(path));
    this.made.push(path);
    let size = 0;
    while (this.used < end) {
      const line = lines[this.used++]! + (this.used < lines.length || this.terminated ? "\n" : "");
      size += line.length;
      yield* output.write(line);
    }
    yield* ctx.close(output);
    if (!options.quiet) this.sizes += `${size}\n`;
  }
}

const onTurn = (turn: number): string => (turn > 0 ? ` on repetition ${turn}` : "");
