// `%e %f %g %a`, rounded as glibc does: from the exact binary value, with ties to even.
import type { Meter } from "../meter.ts";
import { toUpperCase } from "../text/case.ts";
import {
  type BinaryFloat,
  bitLength,
  DECISIVE_DIGITS,
  decomposeDouble,
  divideToNearest,
  type LongDouble,
  readLongDouble,
} from "./binary-float.ts";
import type { Directive } from "./directive.ts";
import { fill, pad, padNumber } from "./field.ts";

/** A double that is finite and not negative, or any float whose sign is ignored. */
type Magnitude = number | BinaryFloat;

/** The most that `toFixed` and `toExponential` accept. */
const NATIVE_PRECISION = 100;
const NATIVE_FIXED_LIMIT = 1e21;
/** A decimal of this many digits survives the trip through a double. */
const DOUBLE_DIGITS = 15;
const POWERS_OF_TEN = [1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12];
const PLAIN_DECIMAL = /^-?\d+(?:\.\d+)?$/;

/** Formats a double, or a long double from `readLongDouble`. */
export function formatFloat(directive: Directive, value: LongDouble, meter: Meter): string {
  const { conversion } = directive;
  const isCapital = conversion < "a";
  const sign = isNegative(value) ? "-" : directive.sign;
  if (value === "-nan" || (typeof value === "number" && !Number.isFinite(value))) {
    const name = value === "-nan" || Number.isNaN(value) ? "nan" : "inf";
    return pad(directive, sign + (isCapital ? toUpperCase(name) : name), meter);
  }
  const digits = spell(directive, typeof value === "number" ? Math.abs(value) : value, meter);
  const prefix = conversion === "a" ? "0x" : conversion === "A" ? "0X" : "";
  return padNumber(directive, sign + prefix, isCapital ? toUpperCase(digits) : digits, meter);
}

/** Formats the number that a text spells as a long double, so that `%.20f` of "0.1" is what bash and seq print. */
export function formatDecimal(directive: Directive, text: string, meter: Meter): string {
  return formatFloat(directive, doubleSuffices(directive, text) ? Number(text) : readLongDouble(text).value, meter);
}

/** Whether a text is a number that prints the same from a double: it is short, and not half way between results. */
export function doubleSuffices({ conversion, precision = 6 }: Directive, text: string): boolean {
  if (conversion !== "f" || !PLAIN_DECIMAL.test(text)) return false;
  const point = text.indexOf(".");
  if (point < 0) return text.length <= DOUBLE_DIGITS;
  const cut = point + 1 + precision;
  if (text[cut] === "5" && /^0*$/.test(text.slice(cut + 1))) return false;
  // A longer text is safe too, unless its digits after the cut come near a half.
  const nearHalf = text.length > DOUBLE_DIGITS && (text.startsWith("49", cut) || text.startsWith("50", cut));
  return cut + 2 <= DOUBLE_DIGITS && !nearHalf;
}

function isNegative(value: LongDouble): boolean {
  if (typeof value === "number") return value < 0 || Object.is(value, -0);
  return value === "-nan" || value.negative;
}

function spell(directive: Directive, value: Magnitude, meter: Meter): string {
  const { conversion, alternate, precision = 6 } = directive;
  switch (conversion) {
    case "e":
    case "E": {
      const { digits, power } = significantDigits(value, precision + 1, meter);
      return withPoint(digits, 1, alternate) + powerOfTen(power);
    }
    case "g":
    case "G":
      return general(value, alternate ? precision || 1 : Math.min(precision || 1, DECISIVE_DIGITS), alternate, meter);
    case "a":
    case "A":
      return hexadecimal(directive, value, meter);
    default:
      return fixed(value, precision, meter) + (alternate && precision === 0 ? "." : "");
  }
}

const withPoint = (digits: string, at: number, always: boolean): string =>
  digits.length > at || always ? `${digits.slice(0, at)}.${digits.slice(at)}` : digits;

const powerOfTen = (power: number): string => `e${power < 0 ? "-" : "+"}${`${Math.abs(power)}`.padStart(2, "0")}`;

function withoutFinalZeros(digits: string, kept: number): string {
  let end = digits.length;
  while (end > kept && digits[end - 1] === "0") end--;
  return digits.slice(0, end);
}

/** JavaScript rounds from the exact value too, but takes ties up. Every tie is an odd multiple of this power of 2. */
const mayTie = (value: number, places: number): boolean => (value * 2 ** (places + 1)) % 2 === 1;

const exactly = (value: Magnitude): BinaryFloat => (typeof value === "number" ? decomposeDouble(value) : value);

/** The digits of `value * 10 ** places`, rounded to a whole number. */
function scaledDigits({ mantissa, exponent }: BinaryFloat, places: number, meter: Meter): string {
  // A binary fraction of n bits ends after n decimal places.
  const computed = Math.min(places, Math.max(-exponent, 0));
  meter.step(10 + Math.abs(exponent));
  const [tens, twos] = [10n ** BigInt(Math.abs(computed)), 1n << BigInt(Math.abs(exponent))];
  const dividend = mantissa * (computed > 0 ? tens : 1n) * (exponent > 0 ? twos : 1n);
  const divisor = (computed < 0 ? tens : 1n) * (exponent < 0 ? twos : 1n);
  return divideToNearest(dividend, divisor) + fill("0", places - computed, meter);
}

/** `value * 10 ** places` as a whole number, if it is small and far enough from a half for rounding errors not to tell. */
function quicklyScaled(value: Magnitude, places: number): number | undefined {
  if (typeof value !== "number" || places < 0 || places >= POWERS_OF_TEN.length) return undefined;
  const scaled = value * POWERS_OF_TEN[places]!;
  const rounded = Math.round(scaled);
  return scaled < 1e12 && Math.abs(scaled - rounded) < 0.499 ? rounded : undefined;
}

function fixed(value: Magnitude, places: number, meter: Meter): string {
  const quick = quicklyScaled(value, places);
  const isNative = typeof value === "number" && value < NATIVE_FIXED_LIMIT && places <= NATIVE_PRECISION;
  if (quick === undefined && isNative && !mayTie(value, places)) return value.toFixed(places);
  const digits = `${quick ?? scaledDigits(exactly(value), places, meter)}`.padStart(places + 1, "0");
  return withPoint(digits, digits.length - places, false);
}

/** `count` digits, of which the first is worth `10 ** power`. */
function significantDigits(value: Magnitude, count: number, meter: Meter): { digits: string; power: number } {
  if (typeof value === "number" && count <= NATIVE_PRECISION) {
    const likelyPower = Math.floor(Math.log10(value));
    const quick = quicklyScaled(value, count - 1 - likelyPower) ?? 0;
    if (quick > POWERS_OF_TEN[count - 1]! && quick < POWERS_OF_TEN[count]!)
      return { digits: `${quick}`, power: likelyPower };
    const native = value.toExponential(count - 1);
    const mark = native.indexOf("e");
    const power = Number(native.slice(mark + 1));
    if (!mayTie(value, count - 1 - power)) return { digits: native[0] + native.slice(2, mark), power };
  }
  const float = exactly(value);
  if (float.mantissa === 0n) return { digits: fill("0", count, meter), power: 0 };
  for (let power = Math.floor((bitLength(float.mantissa) - 1 + float.exponent) * Math.log10(2)); ; power++) {
    const digits = scaledDigits(float, count - 1 - power, meter);
    if (digits.length <= count) return { digits, power };
  }
}

function general(value: Magnitude, count: number, keepsZeros: boolean, meter: Meter): string {
  const { digits, power } = significantDigits(value, count, meter);
  const pointed = (all: string, at: number): string =>
    withPoint(keepsZeros ? all : withoutFinalZeros(all, at), at, keepsZeros);
  if (power < -4 || power >= count) return pointed(digits, 1) + powerOfTen(power);
  return power < 0 ? pointed("0".repeat(-power) + digits, 1) : pointed(digits, power + 1);
}

/** A double has one bit before the point (`0x1p+0`), and a long double four (`0x8p-3`). */
function hexadecimal({ precision, alternate }: Directive, value: Magnitude, meter: Meter): string {
  const { mantissa, exponent } = exactly(value);
  const places = typeof value === "number" ? 13 : 15;
  const kept = Math.min(precision ?? places, places);
  const rounded = divideToNearest(mantissa, 16n ** BigInt(places - kept)).toString(16);
  const carried = rounded.length > kept + 1;
  const digits = rounded.slice(0, kept + 1).padStart(kept + 1, "0");
  const power = mantissa === 0n ? 0 : exponent + 4 * places + (carried ? 4 : 0);
  const shown = precision === undefined ? withoutFinalZeros(digits, 1) : digits + fill("0", precision - kept, meter);
  return `${withPoint(shown, 1, alternate)}p${power < 0 ? "" : "+"}${power}`;
}
