// One number, from its text in the input to its text in the output.
import {
  type Directive,
  directiveOf,
  Failure,
  formatFloat,
  type Meter,
  quoteValue,
  withPrecision,
  withWidth,
} from "@sandshell/bashkit-base";
import { type Amount, amountOf, ceiling, floor, nearest, over, plus, times } from "./amount.ts";
import type { Settings } from "./settings.ts";

/** What `--invalid` decides about. */
export class InvalidNumber extends Failure {}

interface Reading {
  readonly negative: boolean;
  readonly amount: Amount;
  /** The digits after the point, which the output keeps. */
  readonly precision: number;
}

const PREFIXES = "KMGTPEZY";
const MAX_DIGITS = 27;
/** A long double holds this many digits exactly. */
const MAX_UNSCALED_DIGITS = 19;

export function convert(text: string, settings: Settings, meter: Meter): string {
  const { negative, amount: read, precision: given } = readNumber(text, settings);
  const amount = over(times(read, settings.fromUnit), settings.toUnit);
  const precision = settings.precision ?? given;
  const digits = `${floor(amount)}`.length;
  const show = (format: Directive, value: Amount): string => {
    const { mantissa, exponent } = value;
    return formatFloat(format, mantissa === 0n ? 0 : { negative, mantissa, exponent }, meter);
  };
  if (settings.to === "none" && digits + precision > MAX_UNSCALED_DIGITS) {
    const value = show(directiveOf("%g"), amount);
    const what =
      precision > 0
        ? `value/precision too large to be printed: '${value}/${precision}'`
        : `value too large to be printed: '${value}'`;
    throw new InvalidNumber(`${what} (consider using --to)`);
  }
  if (digits > MAX_DIGITS)
    throw new InvalidNumber(
      `value too large to be printed: '${show(directiveOf("%g"), amount)}' (cannot handle values > 999Y)`,
    );
  const result =
    settings.to === "none"
      ? { amount: roundTo(amount, precision, negative, settings), precision, unit: "" }
      : scale(amount, negative, settings);
  const format = withPrecision(withWidth(directiveOf("%0f"), settings.zeroPadding), result.precision);
  return show(format, result.amount) + result.unit;
}

function readNumber(text: string, { from }: Settings): Reading {
  const [, sign, whole = "", fraction, rest = ""] = /^(-?)(\d*)(?:\.(\d*))?(.*)$/s.exec(text)!;
  if ((fraction ?? whole) === "") throw new InvalidNumber(`invalid number: ${quoteValue(text)}`);
  if (whole.replace(/^0+/, "").length > MAX_DIGITS || (fraction ?? "").length > MAX_DIGITS)
    throw new InvalidNumber(`value too large to be converted: ${quoteValue(text)}`);
  const amount = fraction
    ? plus(amountOf(BigInt(fraction), 10n ** BigInt(fraction.length)), BigInt(whole))
    : amountOf(BigInt(whole));
  const negative = sign === "-";
  if (rest === "" && from !== "iec-i") return { negative, amount, precision: fraction?.length ?? 0 };
  return { negative, amount: times(amount, readSuffix(rest.replace(/^[ \t]+/, ""), text, from)), precision: 0 };
}

function readSuffix(suffix: string, text: string, from: Settings["from"]): bigint {
  const power = suffix === "" ? 0 : PREFIXES.indexOf(suffix[0]!) + 1;
  const quoted = quoteValue(text);
  if (suffix !== "" && power === 0) throw new InvalidNumber(`invalid suffix in input: ${quoted}`);
  if (from === "none") throw new InvalidNumber(`rejecting suffix in input: ${quoted} (consider using --from)`);
  const isBinary = suffix[1] === "i" && (from === "auto" || from === "iec-i");
  if (from === "iec-i" && !isBinary) throw new InvalidNumber(`missing 'i' suffix in input: ${quoted} (e.g Ki/Mi/Gi)`);
  const extra = suffix.slice(isBinary ? 2 : 1);
  if (extra !== "") throw new InvalidNumber(`invalid suffix in input ${quoted}: ${quoteValue(extra)}`);
  return (isBinary || from === "iec" ? 1024n : 1000n) ** BigInt(power);
}

/** To the largest unit that leaves at least 1, with a decimal if it leaves less than 10. */
function scale(
  start: Amount,
  negative: boolean,
  settings: Settings,
): { amount: Amount; precision: number; unit: string } {
  const base = settings.to === "si" ? 1000n : 1024n;
  let amount = start;
  let power = 0;
  for (; floor(amount) >= base; power++) amount = over(amount, base);
  const places =
    settings.precision === undefined ? Number(floor(amount) < 10n) : Math.min(power * 3, settings.precision);
  amount = roundTo(amount, places, negative, settings);
  if (floor(amount) >= base) [amount, power] = [over(amount, base), power + 1];
  const precision = settings.precision ?? Number(power > 0 && floor(amount) < 10n);
  return { amount, precision, unit: power === 0 ? "" : PREFIXES[power - 1] + (settings.to === "iec-i" ? "i" : "") };
}

function roundTo(amount: Amount, places: number, negative: boolean, { round }: Settings): Amount {
  const grows = round === "from-zero" || round === (negative ? "down" : "up");
  const toWhole = round === "nearest" ? nearest : grows ? ceiling : floor;
  const factor = 10n ** BigInt(places);
  return amountOf(toWhole(times(amount, factor)), factor);
}
