import { countChars, type Directive, Failure, parseFormat, parseSize, quoteValue } from "@sandshell/bashkit-base";
import type { OptionValues } from "@sandshell/bashkit-core";
import { parseRanges, type Range } from "../../text/ranges.ts";

export const OPTIONS = {
  debug: { unsupported: true, help: "warn of doubtful input" },
  delimiter: { short: "d", value: "X", help: "fields end at X, not at blanks" },
  field: { value: "FIELDS", help: "convert these fields, listed as for cut (1)" },
  format: { value: "FORMAT", help: "print as this %f format says" },
  from: { value: "UNIT", choices: ["none", "auto", "si", "iec", "iec-i"], help: "read suffixes such as K this way" },
  fromUnit: { value: "N", help: "the input counts units of this size" },
  grouping: { help: "group digits as the locale does, which here is not at all" },
  header: { value: "N", optional: true, help: "leave the first N lines (1) as they are" },
  invalid: { value: "MODE", choices: ["abort", "fail", "warn", "ignore"], help: "what a bad number leads to" },
  padding: { value: "N", help: "pad to this width; a negative one aligns to the left" },
  round: { value: "METHOD", choices: ["up", "down", "from-zero", "towards-zero", "nearest"], help: "how to round" },
  suffix: { value: "SUFFIX", help: "add this to each number, and allow it in the input" },
  to: { value: "UNIT", choices: ["none", "si", "iec", "iec-i"], help: "write suffixes such as K this way" },
  toUnit: { value: "N", help: "the output counts units of this size" },
  zeroTerminated: { short: "z", help: "lines end with NUL" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export interface Settings extends Required<Pick<Options, "from" | "to" | "round" | "invalid" | "suffix">>, Format {
  readonly delimiter: string | undefined;
  readonly fields: readonly Range[];
  readonly fromUnit: bigint;
  readonly toUnit: bigint;
  readonly headerLines: number;
}

interface Format {
  readonly before: string;
  readonly after: string;
  /** Negative to align to the left; 0 to keep the width of the input. */
  readonly padding: number;
  readonly zeroPadding: number;
  readonly precision: number | undefined;
}

export function settingsOf(options: Options): Settings {
  const { from = "none", to = "none", round = "from-zero", invalid = "abort", suffix = "" } = options;
  const { delimiter, field = "1", format, grouping, header, padding } = options;
  if (delimiter !== undefined && countChars(delimiter) > 1)
    throw new Failure("the delimiter must be a single character");
  if (padding !== undefined && !/^[-+]?0*[1-9]\d*$/.test(padding))
    throw new Failure(`invalid padding value ${quoteValue(padding)}`);
  if (typeof header === "string" && !/^\+?0*[1-9]\d*$/.test(header))
    throw new Failure(`invalid header value ${quoteValue(header)}`);
  if (grouping && format !== undefined) throw new Failure("--grouping cannot be combined with --format");
  if (to !== "none" && (grouping || /%[0 ]*'/.test(format ?? "")))
    throw new Failure("grouping cannot be combined with --to");
  return {
    ...{ from, to, round, invalid, suffix },
    ...readFormat(format ?? "%f", Number(padding ?? 0)),
    delimiter: delimiter === "" ? "\0" : delimiter,
    fields: parseRanges(field === "-" ? "1-" : field, "fields"),
    fromUnit: readUnit(options.fromUnit),
    toUnit: readUnit(options.toUnit),
    headerLines: Number(header ?? 0),
  };
}

/** `K` is 1000 here, and `Ki` 1024. */
function readUnit(text = "1"): bigint {
  const size = parseSize(/\d$/.test(text) ? text : `${text}B`, "KMGTPEZY");
  if (!size || size >= 2 ** 64) throw new Failure(`invalid unit size: ${quoteValue(text)}`);
  return BigInt(size);
}

function readFormat(format: string, padding: number): Format {
  const pieces = parseFormat(format);
  const at = pieces.findIndex(({ kind }) => kind === "directive");
  if (at < 0) throw new Failure(`format ${quoteValue(format)} has no % directive`);
  const { source, zero, left, width, precision } = pieces[at] as Directive;
  if (/^%[-0' \d]*$/.test(source)) throw new Failure(`format ${quoteValue(format)} ends in %`);
  if (!/^%[0' ]*[-+]?\d*(?:\.\d*)?f$/.test(source))
    throw new Failure(`invalid format ${quoteValue(format)}, directive must be %[0]['][-][N][.][N]f`);
  if (pieces.findLastIndex(({ kind }) => kind === "directive") > at)
    throw new Failure(`format ${quoteValue(format)} has too many % directives`);
  const texts = pieces.map((piece) => (piece.kind === "text" ? piece.text : ""));
  const zeroPadding = zero && !left ? width : 0;
  return {
    before: texts.slice(0, at).join(""),
    after: texts.slice(at).join(""),
    padding: width === 0 || zeroPadding > 0 ? padding : left ? -width : width,
    zeroPadding,
    precision,
  };
}
