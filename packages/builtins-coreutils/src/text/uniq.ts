import { Failure, parseSize, quoteName, quoteNameIfNeeded, toUpperCase } from "@sandshell/bashkit-base";
import { builtin, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { openOrFail, separatesFields, terminatorOf, ZERO_TERMINATED } from "./lines.ts";

const OPTIONS = {
  count: { short: "c", help: "start each line with how often it came" },
  repeated: { short: "d", help: "print only lines that are repeated, once each" },
  allRepeated: {
    short: "D",
    value: "METHOD",
    optional: "long",
    choices: ["none", "prepend", "separate"],
    help: "print every repeated line; METHOD puts empty lines between groups",
  },
  skipFields: { short: "f", value: "N", help: "do not compare the first N fields" },
  group: {
    value: "METHOD",
    optional: true,
    choices: ["prepend", "append", "separate", "both"],
    help: "print every line, with empty lines between groups",
  },
  ignoreCase: { short: "i", help: "ignore case" },
  skipChars: { short: "s", value: "N", help: "do not compare the first N bytes" },
  unique: { short: "u", help: "print only lines that are not repeated" },
  zeroTerminated: ZERO_TERMINATED,
  checkChars: { short: "w", value: "N", help: "compare at most N bytes" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const uniq = builtin({
  name: "uniq",
  summary: "drop or report adjacent lines that are the same",
  usage: "[OPTION]... [INPUT [OUTPUT]]",
  options: OPTIONS,
  operands: [0, 2],
  numeric: "skipFields",
  *run(ctx, { options, operands: [source = "-", target = "-"] }) {
    const keyOf = keyReader(options);
    checkCombination(options);
    const input = yield* openOrFail(ctx, source);
    const output =
      target === "-" ? ctx.stdout : yield* ctx.require(ctx.openOutput(target), () => quoteNameIfNeeded(target));
    const groups = new Groups(options, keyOf);
    const terminator = terminatorOf(options);
    for (;;) {
      const block = yield* ctx.require(input.readBlock(terminator), () => `error reading ${quoteName(source)}`);
      if (block === "") return yield* output.write(groups.finish());
      yield* output.write(groups.take(block));
    }
  },
});

type KeyReader = ((line: string) => string) | undefined;

/** Turns lines into what is printed for them. */
class Groups {
  private readonly terminator: string;
  /** Where empty lines go, if every line of a group is printed. */
  private readonly spacing: string | undefined;
  private line = "";
  private key: string | undefined = undefined;
  private size = 0;
  private printedAny = false;

  constructor(
    private readonly options: Options,
    private readonly keyOf: KeyReader,
  ) {
    const { group, allRepeated } = options;
    this.terminator = terminatorOf(options);
    this.spacing = group === true ? "separate" : allRepeated === true ? "none" : (group ?? allRepeated);
  }

  take(block: string): string {
    let printed = "";
    for (let start = 0; start < block.length;) {
      const found = block.indexOf(this.terminator, start);
      const end = found < 0 ? block.length : found;
      const line = block.slice(start, end);
      const key = this.keyOf ? this.keyOf(line) : line;
      if (key !== this.key) printed += this.begin(line, key);
      else if (this.spacing) printed += this.repeat(line);
      this.size++;
      start = end + 1;
    }
    return printed;
  }

  finish(): string {
    const closes = this.printedAny && (this.spacing === "append" || this.spacing === "both");
    return this.end() + (closes ? this.terminator : "");
  }

  private begin(line: string, key: string): string {
    const { count, repeated, unique, allRepeated, group } = this.options;
    const ending = this.end();
    this.line = line;
    this.key = key;
    this.size = 0;
    if (count || repeated || unique || allRepeated) return ending;
    return (group ? this.gap() : "") + line + this.terminator;
  }

  private repeat(line: string): string {
    if (this.options.group) return line + this.terminator;
    const previous = this.line;
    this.line = line;
    return (this.size === 1 ? this.gap() : "") + previous + this.terminator;
  }

  /** The line of a group that could not be printed until its size was known. */
  private end(): string {
    const { count, repeated, unique, allRepeated } = this.options;
    if (this.size === 0 || !(count || repeated || unique || allRepeated)) return "";
    if (this.size === 1 ? repeated || allRepeated : unique) return "";
    return (count ? `${`${this.size}`.padStart(7)} ` : "") + this.line + this.terminator;
  }

  private gap(): string {
    const { spacing, printedAny } = this;
    this.printedAny = true;
    return spacing === "prepend" || spacing === "both" || (printedAny && spacing !== "none") ? this.terminator : "";
  }
}

function checkCombination({ group, count, repeated, allRepeated, unique }: Options): void {
  if (group && (count || repeated || allRepeated || unique))
    throw new UsageError("--group is mutually exclusive with -c/-d/-D/-u");
  if (count && allRepeated) throw new UsageError("printing all duplicated lines and repeat counts is meaningless");
}

function keyReader({ skipFields, skipChars, checkChars, ignoreCase }: Options): KeyReader {
  if (!ignoreCase && (skipFields ?? skipChars ?? checkChars) === undefined) return undefined;
  const fields = numberOf(skipFields, "fields to skip") ?? 0;
  const skipped = numberOf(skipChars, "bytes to skip") ?? 0;
  const length = numberOf(checkChars, "bytes to compare") ?? Number.POSITIVE_INFINITY;
  return (line) => {
    const start = afterFields(line, fields) + skipped;
    const key = line.slice(start, start + length);
    return ignoreCase ? toUpperCase(key, true) : key;
  };
}

function numberOf(text: string | undefined, subject: string): number | undefined {
  if (text === undefined) return undefined;
  const number = parseSize(text, "");
  if (number === undefined) throw new Failure(`${text}: invalid number of ${subject}`);
  return number;
}

function afterFields(line: string, fields: number): number {
  let at = 0;
  for (let left = fields; left > 0 && at < line.length; left--) {
    while (separatesFields(line.charCodeAt(at))) at++;
    while (at < line.length && !separatesFields(line.charCodeAt(at))) at++;
  }
  return at;
}
