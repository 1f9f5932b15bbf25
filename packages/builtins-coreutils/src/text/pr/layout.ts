import { Failure, quoteValue } from "@sandshell/bashkit-base";
import { type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { POSITIVE, parseCount } from "../counts.ts";

export const OPTIONS = {
  pages: { value: "FIRST[:LAST]", help: "print only these pages; also written +FIRST[:LAST]" },
  columns: { value: "N", help: "print N columns, filled downwards; also written -N" },
  across: { short: "a", help: "fill the columns across" },
  doubleSpace: { short: "d", help: "leave an empty line after each" },
  dateFormat: { short: "D", value: "FORMAT", help: "how the header shows the date" },
  expandTabs: { short: "e", value: "WIDTH", optional: true, help: "turn tabs into spaces" },
  formFeed: { short: "fF", help: "end pages with a form feed, instead of empty lines" },
  header: { short: "h", value: "TEXT", help: "put TEXT in the header, instead of the file's name" },
  outputTabs: { short: "i", value: "WIDTH", optional: true, help: "turn spaces into tabs" },
  joinLines: { short: "J", help: "neither cut nor align the columns" },
  length: { short: "l", value: "N", help: "a page has N lines (66), of which 10 are margins" },
  merge: { short: "m", help: "print the files side by side" },
  numberLines: { short: "n", value: "[SEP][DIGITS]", optional: true, help: "number the lines" },
  firstLineNumber: { short: "N", value: "N", help: "count lines from N" },
  indent: { short: "o", value: "N", help: "indent by N columns" },
  noFileWarnings: { short: "r", help: "say nothing of files that cannot be opened" },
  separator: { short: "s", value: "CHAR", optional: true, help: "put CHAR between columns; without -w, implies -J" },
  sepString: { short: "S", value: "TEXT", optional: true, help: "put TEXT between columns" },
  omitHeader: { short: "t", help: "print no headers and margins" },
  omitPagination: { short: "T", help: "the same, and drop form feeds" },
  width: { short: "w", value: "N", help: "the columns share a width of N (72)" },
  pageWidth: { short: "W", value: "N", help: "the same, and a single column is cut too" },
  showControlChars: { short: "c", unsupported: true, help: "show control characters as ^X" },
  showNonprinting: { short: "v", unsupported: true, help: "show them in octal" },
} as const;

export type Options = OptionValues<typeof OPTIONS>;

export interface Layout {
  readonly columns: number;
  readonly downwards: boolean;
  /** Lines of text on a page. */
  readonly rows: number;
  /** With the empty ones; undefined if pages have no margins. */
  readonly bodyLength: number | undefined;
  readonly width: number;
  /** Undefined if lines are neither cut nor aligned. */
  readonly columnWidth: number | undefined;
  readonly indent: number;
  readonly separator: string;
  /** The distance between stops, where tabs are expanded on input or made on output. */
  readonly inputTabs: number | undefined;
  readonly outputTabs: number | undefined;
  readonly numbering: Numbering | undefined;
}

export interface Numbering {
  readonly digits: number;
  readonly separator: string;
  readonly width: number;
}

export const TAB_WIDTH = 8;
const MARGIN_LINES = 10;
const SANE = { min: 1, max: 2 ** 20 };

export function layoutOf(options: Options, files: number): Layout {
  const { merge, separator: oldSeparator, sepString } = options;
  if (merge && options.columns) throw new Failure("cannot specify number of columns when printing in parallel");
  if (merge && options.across) throw new Failure("cannot specify both printing across and printing in parallel");
  const columns = merge ? files : parseCount(options.columns ?? "1", "invalid number of columns", SANE);
  const length = parseCount(options.length ?? "66", "'-l PAGE_LENGTH' invalid number of lines", POSITIVE);
  const widthText = options.pageWidth ?? options.width;
  const width = parseCount(
    widthText ?? "72",
    `'-${options.pageWidth ? "W" : "w"} PAGE_WIDTH' invalid number of characters`,
    SANE,
  );
  const hasMargins = !options.omitHeader && !options.omitPagination && length > MARGIN_LINES;
  const bodyLength = hasMargins ? length - MARGIN_LINES : length;
  const joins =
    options.joinLines || (oldSeparator !== undefined && sepString === undefined && !widthText && columns > 1);
  const given = sepString ?? (oldSeparator === true && joins ? undefined : oldSeparator);
  const chosen = given === true ? "" : (given ?? "\t");
  const separator = chosen === "\t" && !joins ? " " : chosen;
  const numbering = options.numberLines === undefined ? undefined : numberingOf(options.numberLines);
  const columnWidth = Math.floor(
    (width - (merge && numbering ? numbering.width : 0) - (columns - 1) * separator.length) / columns,
  );
  if (columnWidth < 1) throw new Failure("page width too narrow");
  const rows = options.doubleSpace ? Math.max(1, bodyLength >> 1) : bodyLength;
  return {
    columns,
    downwards: columns > 1 && !merge && !options.across,
    rows,
    bodyLength: hasMargins ? rows * (options.doubleSpace ? 2 : 1) : undefined,
    width,
    columnWidth:
      !joins && (columns > 1 || options.pageWidth || (options.width && (options.columns || merge)))
        ? columnWidth
        : undefined,
    indent: parseCount(options.indent ?? "0", "'-o MARGIN' invalid line offset", { max: SANE.max }),
    separator,
    inputTabs: tabWidthOf(options.expandTabs ?? ((columns > 1 && separator !== "\t") || undefined)),
    outputTabs: tabWidthOf(options.outputTabs ?? (columns > 1 || undefined)),
    numbering,
  };
}

const tabWidthOf = (option: string | true | undefined): number | undefined =>
  typeof option === "string" ? parseCount(option, "invalid tab width", SANE) : option && TAB_WIDTH;

function numberingOf(option: string | true): Numbering {
  const [, separator = "\t", count = ""] = /^(\D)?(.*)/s.exec(option === true ? "" : option)!;
  if (!/^([1-9]\d{0,3})?$/.test(count))
    throw new UsageError(`'-n' extra characters or invalid number in the argument: ${quoteValue(count)}`);
  const digits = Number(count || 5);
  return { digits, separator, width: digits + (separator === "\t" ? TAB_WIDTH - (digits % TAB_WIDTH) : 1) };
}
