// Where a real is to be read back, sqlite3 prints 20 digits. It finds them in 80-bit arithmetic, and the last shows it.
import { bitLength, divideToNearest } from "@sandshell/bashkit-base";

const DIGITS = 20;
const PRECISION = 64;
/** Each multiplication by ten frees a bit, so only the first few are rounded. */
const ROUNDED_DIGITS = 2;
const REST_SCALE = 10n ** BigInt(DIGITS - ROUNDED_DIGITS - 1);
/** Numbers here are fixed-point, with room for all the bits of the smallest. */
const POINT = 192n;
const ONE = 1n << POINT;
const HALF_OF_LAST_DIGIT = ONE / (2n * 10n ** BigInt(DIGITS - 1));

function rounded(number: bigint, divisor = 1n): bigint {
  const excess = BigInt(Math.max(bitLength(number / divisor) - PRECISION, 0));
  return divideToNearest(number, divisor << excess) << excess;
}

function twentyDigits(size: number): [digits: string, exponent: number] {
  let rest = BigInt(size * 2 ** Number(POINT));
  let exponent = 0;
  while (size >= 10 ** (exponent + 1)) exponent++;
  rest = rounded(rest, 10n ** BigInt(exponent));
  for (; rest * 10n ** 8n < ONE; exponent -= 8) rest = rounded(rest * 10n ** 8n);
  for (; rest < ONE; exponent--) rest = rounded(rest * 10n);
  rest = rounded(rest + HALF_OF_LAST_DIGIT);
  let digits = "";
  for (; digits.length < ROUNDED_DIGITS; rest = rounded((rest & (ONE - 1n)) * 10n)) digits += rest >> POINT;
  return [digits + String((rest * REST_SCALE) >> POINT).padStart(DIGITS - ROUNDED_DIGITS, "0"), exponent];
}

function shortestDigits(size: number): [digits: string, exponent: number] {
  const [digits, exponent] = size.toExponential().split("e");
  return [digits!.replace(".", ""), Number(exponent)];
}

const withPoint = (digits: string, place: number): string =>
  `${digits.slice(0, place).padEnd(place, "0")}.${digits.slice(place).replace(/0+$/, "") || "0"}`;

export function exactReal(value: number): string {
  if (value < 0) return `-${exactReal(-value)}`;
  if (value === Number.POSITIVE_INFINITY) return "1e999";
  if (Number.isInteger(value) && value < 2 ** 63) return `${BigInt(value)}.0`;
  // Further out, sqlite3's own digits may not read back as the same number.
  const [digits, exponent] = value > 1e-20 && value < 1e20 ? twentyDigits(value) : shortestDigits(value);
  if (exponent < -4 || exponent >= DIGITS)
    return `${withPoint(digits, 1)}e${exponent < 0 ? "-" : "+"}${String(Math.abs(exponent)).padStart(2, "0")}`;
  return exponent < 0 ? withPoint("0".repeat(-exponent) + digits, 1) : withPoint(digits, exponent + 1);
}
