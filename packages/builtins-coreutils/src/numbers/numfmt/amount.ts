// GNU's numfmt computes with long doubles, and rounds away from zero, so their last bit can show in the result.
import { type BinaryFloat, bitLength, divideToNearest } from "@sandshell/bashkit-base";

const MANTISSA_BITS = 64;

/** A long double that is not negative: `mantissa * 2 ** exponent`. */
export type Amount = Omit<BinaryFloat, "negative">;

/** The long double nearest to `numerator / denominator * 2 ** exponent`. */
export function amountOf(numerator: bigint, denominator = 1n, exponent = 0): Amount {
  let shift = MANTISSA_BITS - bitLength(numerator) + bitLength(denominator);
  const scaled = (): [bigint, bigint] =>
    shift >= 0 ? [numerator << BigInt(shift), denominator] : [numerator, denominator << BigInt(-shift)];
  const [dividend, divisor] = scaled();
  if (dividend >= divisor << BigInt(MANTISSA_BITS)) shift--;
  return { mantissa: divideToNearest(...scaled()), exponent: exponent - shift };
}

export const times = (amount: Amount, factor: bigint): Amount =>
  factor === 1n ? amount : amountOf(amount.mantissa * factor, 1n, amount.exponent);

export const over = (amount: Amount, divisor: bigint): Amount =>
  divisor === 1n ? amount : amountOf(amount.mantissa, divisor, amount.exponent);

/** Adds a whole number to a fraction. */
export const plus = ({ mantissa, exponent }: Amount, whole: bigint): Amount =>
  amountOf(mantissa + (whole << BigInt(-exponent)), 1n, exponent);

export const floor = ({ mantissa, exponent }: Amount): bigint => mantissa << BigInt(exponent);

export const ceiling = ({ mantissa, exponent }: Amount): bigint => -(-mantissa << BigInt(exponent));

export const nearest = (amount: Amount): bigint => (floor({ ...amount, exponent: amount.exponent + 1 }) + 1n) >> 1n;
