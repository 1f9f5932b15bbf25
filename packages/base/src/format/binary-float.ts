// Floating-point numbers held exactly, so that they print as in C: doubles, and the 80-bit long doubles that
// bash's printf and coreutils compute with.
import { toLowerCase } from "../text/case.ts";

/** `mantissa * 2 ** exponent`, where the mantissa of a normal number has all of its format's bits. */
export interface BinaryFloat {
  readonly negative: boolean;
  readonly mantissa: bigint;
  readonly exponent: number;
}

/** Zeros, infinities and NaN are plain numbers, but for the NaN with a sign. */
export type LongDouble = BinaryFloat | number | "-nan";

export interface LongDoubleRead {
  readonly value: LongDouble;
  /** How much of the text was a number: 0 if none. */
  readonly end: number;
  readonly outOfRange: boolean;
}

const MANTISSA_BITS = 64;
const MIN_EXPONENT = -16445;
const MAX_EXPONENT = 16320;
/** No long double, nor any midpoint of two, has more significant digits. */
export const DECISIVE_DIGITS = 11_600;

const FLOAT =
  /^[ \t-\r]*([-+]?)(?:0[xX](?=\.?[\da-fA-F])([\da-fA-F]*)\.?([\da-fA-F]*)(?:[pP]([-+]?\d+))?|(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([-+]?\d+))?|([a-zA-Z]{3}))/;
const NAMED = /^(?:inf(?:inity)?|nan(?:\(\w*\))?)/;

export const bitLength = (value: bigint): number => value.toString(2).length;

/** Divides, with ties going to the even neighbour. */
export function divideToNearest(dividend: bigint, divisor: bigint): bigint {
  const quotient = dividend / divisor;
  const excess = (dividend - quotient * divisor) * 2n - divisor;
  return excess > 0n || (excess === 0n && quotient % 2n === 1n) ? quotient + 1n : quotient;
}

export function decomposeDouble(value: number): BinaryFloat {
  const bits = new BigUint64Array(Float64Array.of(value).buffer)[0]!;
  const biased = Number((bits >> 52n) & 0x7ffn);
  const mantissa = BigInt.asUintN(52, bits) | (biased === 0 ? 0n : 1n << 52n);
  return { negative: bits >> 63n === 1n, mantissa, exponent: Math.max(biased, 1) - 1075 };
}

/** C's `strtold`: the number at the start of a text, in decimal or hexadecimal, or `inf` or `nan`. */
export function readLongDouble(text: string): LongDoubleRead {
  const match = FLOAT.exec(text);
  if (!match) return { value: 0, end: 0, outOfRange: false };
  const [{ length: end }, sign, hexWhole, hexFraction = "", hexPower = 0, whole, fraction = "", power = 0, word] =
    match;
  const negative = sign === "-";
  if (word) return readNamed(text, end - word.length, negative);
  const isHex = hexWhole !== undefined;
  const all = (isHex ? hexWhole + hexFraction : whole + fraction).replace(/^0+/, "");
  if (all === "") return { value: negative ? -0 : 0, end, outOfRange: false };

  const digits = all.slice(0, DECISIVE_DIGITS) + (/[^0]/.test(all.slice(DECISIVE_DIGITS)) ? "1" : "");
  const dropped = all.length - digits.length;
  const scale = isHex
    ? Number(hexPower) + 4 * (dropped - hexFraction.length)
    : Number(power) + dropped - fraction.length;
  // Beyond these bounds the result is zero or infinite anyway.
  const [least, most] = isHex ? [-17_000 - 4 * digits.length, 17_000] : [-5000 - digits.length, 5000];
  const factor = (isHex ? 2n : 10n) ** BigInt(Math.abs(Math.min(Math.max(scale, least), most)));
  const significand = BigInt(isHex ? `0x${digits}` : digits);
  const nearest = scale < 0 ? nearestTo(negative, significand, factor) : nearestTo(negative, significand * factor, 1n);
  return { value: nearest.value, end, outOfRange: nearest.outOfRange };
}

function readNamed(text: string, at: number, negative: boolean): LongDoubleRead {
  const name = NAMED.exec(toLowerCase(text.slice(at), true))?.[0];
  if (!name) return { value: 0, end: 0, outOfRange: false };
  const value = name[0] === "i" ? (negative ? -Infinity : Infinity) : negative ? "-nan" : Number.NaN;
  return { value, end: at + name.length, outOfRange: false };
}

function nearestTo(negative: boolean, numerator: bigint, denominator: bigint): Omit<LongDoubleRead, "end"> {
  const scaled = (exponent: number): [bigint, bigint] =>
    exponent < 0 ? [numerator << BigInt(-exponent), denominator] : [numerator, denominator << BigInt(exponent)];
  let exponent = Math.max(bitLength(numerator) - bitLength(denominator) - MANTISSA_BITS, MIN_EXPONENT);
  let mantissa = divideToNearest(...scaled(exponent));
  while (bitLength(mantissa) > MANTISSA_BITS) mantissa = divideToNearest(...scaled(++exponent));
  if (exponent > MAX_EXPONENT) return { value: negative ? -Infinity : Infinity, outOfRange: true };
  const [dividend, divisor] = scaled(exponent);
  const underflows = bitLength(mantissa) < MANTISSA_BITS && dividend % divisor !== 0n;
  return { value: { negative, mantissa, exponent }, outOfRange: underflows };
}

/** The double that is closest to a long double. */
export function approximate(value: LongDouble): number {
  if (typeof value !== "object") return Number(value);
  const fraction = Number(value.mantissa) / 2 ** (MANTISSA_BITS - 1);
  return (value.negative ? -fraction : fraction) * 2 ** (value.exponent + MANTISSA_BITS - 1);
}
