import {
  type Directive,
  directiveOf,
  encodeCodePoint,
  type FormatPiece,
  formatFloat,
  formatInteger,
  pad,
  parseFormat,
  readFormat,
  toUpperCase,
  withPrecision,
  withWidth,
} from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import type { Runtime } from "./runtime.ts";
import { numericValue, type Scalar, StrNum } from "./values.ts";
import { DEFAULT_NUMBER_FORMAT } from "./variables.ts";

const CONVERSIONS = "sdfcgeixXouEGFaA";
const LONG_FORMAT = 1024;

/** A whole number is written in full; any other goes by CONVFMT or OFMT. */
export function formatNumber(awk: Runtime, value: number, format: string): string {
  if (Number.isSafeInteger(value)) return `${value}`;
  if (Number.isInteger(value)) return `${BigInt(value)}`;
  if (!Number.isFinite(value)) return nameOf(value);
  awk.fuel -= 4;
  if (format === DEFAULT_NUMBER_FORMAT) return formatFloat(directiveOf(format), value, awk.meter);
  // The text is there for a format of "%s", which would otherwise come back here for ever.
  return sprintf(awk, format, [new StrNum(`${value}`, value)]);
}

/** The NaN that arithmetic makes on x86-64 is negative. */
const nameOf = (value: number): string => (Number.isNaN(value) ? "-nan" : value < 0 ? "-inf" : "+inf");

export function sprintf(awk: Runtime, format: string, args: readonly Scalar[]): string {
  awk.spend(format.length);
  if (!format.includes("%")) return format;
  let used = 0;
  let output = "";
  let offset = 0;
  const take = (position: number | "next" | undefined, { source }: Directive): Scalar => {
    const arg = args[typeof position === "number" ? position - 1 : used++];
    if (arg === undefined) throw tooFewArguments(format, format.indexOf(source, offset) + source.length - 1);
    return arg;
  };
  for (const piece of piecesOf(format)) {
    awk.spend(128);
    if (piece.kind === "text") output = awk.join(output, piece.text);
    else if (!isConversion(piece)) output = awk.join(output, piece.conversion === "%" ? "%" : piece.source);
    else {
      let directive = piece;
      const { widthFrom, precisionFrom } = piece;
      if (widthFrom !== undefined) directive = withWidth(directive, whole(awk, take(widthFrom, piece)));
      if (precisionFrom !== undefined) directive = withPrecision(directive, whole(awk, take(precisionFrom, piece)));
      if (directive.width > LONG_FORMAT || directive.precision) awk.allocate(padding(directive));
      output = awk.join(output, convert(awk, directive, take(piece.position, piece)));
    }
    offset += piece.kind === "text" ? piece.text.length : piece.source.length;
  }
  return output;
}

const piecesOf = (format: string): Iterable<FormatPiece> =>
  format.length > LONG_FORMAT ? readFormat(format, "c") : parseFormat(format);

/** Anything else, `%lld` included, is printed as it stands. */
const isConversion = ({ conversion, length }: Directive): boolean =>
  conversion !== "" && CONVERSIONS.includes(conversion) && length.length <= 1;

const whole = (awk: Runtime, value: Scalar): number => Math.trunc(awk.number(value)) || 0;

const padding = ({ width, precision = 0, conversion }: Directive): number =>
  conversion === "s" ? width : Math.max(width, precision);

function tooFewArguments(format: string, at: number): Fatal {
  return new Fatal(
    `not enough arguments to satisfy format string\n\t\`${format}'\n\t${" ".repeat(at)}^ ran out for this one`,
  );
}

function convert(awk: Runtime, directive: Directive, value: Scalar): string {
  const { conversion, precision, width } = directive;
  const { meter, characters } = awk;
  if (conversion === "c") return pad(directive, character(awk, value), meter, 1);
  if (conversion === "s") {
    const text = precision === undefined ? awk.text(value) : characters.slice(awk.text(value), 0, precision);
    return width === 0 ? text : pad(directive, text, meter, characters.count(text));
  }
  const number = awk.number(value);
  if (!Number.isFinite(number)) return conversion < "a" ? toUpperCase(nameOf(number)) : nameOf(number);
  if (conversion === "d" || conversion === "i") return formatInteger(directive, Math.trunc(number), meter);
  if (!"xXou".includes(conversion)) return formatFloat(directive, number, meter);
  const fits = number >= -(2 ** 63) && number < 2 ** 64;
  return fits
    ? formatInteger(directive, Math.trunc(number), meter)
    : formatFloat({ ...directive, conversion: "g" }, number, meter);
}

function character(awk: Runtime, value: Scalar): string {
  const number = numericValue(value);
  if (number === undefined) return awk.characters.slice(awk.text(value).slice(0, 4), 0, 1) || "\0";
  const code = number | 0;
  const isSurrogate = code >= 0xd800 && code <= 0xdfff;
  return awk.bytes || code < 0 || isSurrogate ? String.fromCharCode(code & 0xff) : encodeCodePoint(code);
}
