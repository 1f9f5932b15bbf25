// One operation on a BigInt cannot be interrupted, so its size is bounded and its cost is charged beforehand.
import { Failure, type Meter } from "@sandshell/bashkit-base";

/** Dividing or printing a number of this length takes about a tenth of a second. */
export const MAX_DIGITS = 500_000;

const DIGITS_PER_HEX_DIGIT = Math.log10(16);
const LEADING_HEX_DIGITS = 12;

export const absolute = (value: bigint): bigint => (value < 0n ? -value : value);

/** The logarithm to base 10 of a value's magnitude, and 0 for zero: about its digits, and far quicker to find. */
export function magnitudeOf(value: bigint): number {
  const approximation = Math.abs(Number(value));
  if (approximation < Number.POSITIVE_INFINITY) return Math.log10(approximation || 1);
  const hex = absolute(value).toString(16);
  const leading = Number.parseInt(hex.slice(0, LEADING_HEX_DIGITS), 16);
  return Math.log10(leading) + (hex.length - LEADING_HEX_DIGITS) * DIGITS_PER_HEX_DIGIT;
}

/** Call this before making a number of so many digits. */
export function chargeDigits(digits: number, meter: Meter): void {
  if (digits > MAX_DIGITS)
    throw new Failure(`a number of more than ${MAX_DIGITS} digits is too large for this sandbox`);
  meter.step(1 + (digits >> 2));
}
