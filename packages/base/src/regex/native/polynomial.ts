/** A bound on work in terms of n, the length of the text: the coefficients of 1, n, n², and so on. */
export type Polynomial = readonly number[];

const MAX_DEGREE = 6;

export const ENDLESS: Polynomial = [Number.POSITIVE_INFINITY];

function zip(a: Polynomial, b: Polynomial, combine: (x: number, y: number) => number): Polynomial {
  return (a.length > b.length ? a : b).map((_, power) => combine(a[power] ?? 0, b[power] ?? 0));
}

export const plus = (a: Polynomial, b: Polynomial): Polynomial => zip(a, b, (x, y) => x + y);
export const larger = (a: Polynomial, b: Polynomial): Polynomial => zip(a, b, Math.max);
export const times = (a: Polynomial, factor: number): Polynomial => a.map((coefficient) => coefficient * factor);

/** Once for each position in the text, which is n + 1 times. */
export const everywhere = (a: Polynomial): Polynomial => (a.length > MAX_DEGREE ? ENDLESS : plus(a, [0, ...a]));

export function valueAt(a: Polynomial, n: number): number {
  let value = 0;
  for (let power = a.length - 1; power >= 0; power--) value = value * n + a[power]!;
  return value;
}

/** The largest n below 2^bits at which the bound is within a budget, or -1. */
export function largestWithin(a: Polynomial, budget: number, bits: number): number {
  if (!(valueAt(a, 0) <= budget)) return -1;
  let n = 0;
  for (let bit = 1 << (bits - 1); bit > 0; bit >>= 1) if (valueAt(a, n + bit) <= budget) n += bit;
  return n;
}
