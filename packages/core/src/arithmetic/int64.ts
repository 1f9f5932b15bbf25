/** A signed 64-bit integer: a number while that is exact, and a bigint only beyond. */
export type Int = number | bigint;

export function wrap(value: bigint): Int {
  const wrapped = BigInt.asIntN(64, value);
  return Number.isSafeInteger(Number(wrapped)) ? Number(wrapped) : wrapped;
}

const exact = Number.isSafeInteger;
const isInt32 = (value: Int): value is number => typeof value === "number" && (value | 0) === value;

export function add(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" && exact(a + b) ? a + b : wrap(BigInt(a) + BigInt(b));
}

export function subtract(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" && exact(a - b) ? a - b : wrap(BigInt(a) - BigInt(b));
}

// Adding zero turns -0 into 0.

export function multiply(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" && exact(a * b) ? a * b + 0 : wrap(BigInt(a) * BigInt(b));
}

export function divide(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" ? (a - (a % b)) / b + 0 : wrap(BigInt(a) / BigInt(b));
}

export function remainder(a: Int, b: Int): Int {
  return typeof a === "number" && typeof b === "number" ? (a % b) + 0 : wrap(BigInt(a) % BigInt(b));
}

export function power(base: Int, exponent: Int): Int {
  let result: Int = 1;
  let square = base;
  for (let bits = BigInt(exponent); bits > 0n; bits >>= 1n) {
    if (bits & 1n) result = multiply(result, square);
    square = multiply(square, square);
  }
  return result;
}

export const and = (a: Int, b: Int): Int => (isInt32(a) && isInt32(b) ? a & b : wrap(BigInt(a) & BigInt(b)));
export const or = (a: Int, b: Int): Int => (isInt32(a) && isInt32(b) ? a | b : wrap(BigInt(a) | BigInt(b)));
export const xor = (a: Int, b: Int): Int => (isInt32(a) && isInt32(b) ? a ^ b : wrap(BigInt(a) ^ BigInt(b)));

/** The processor takes a shift count modulo 64. */
const shiftCount = (count: Int): number => Number(and(count, 63));

export function shiftLeft(a: Int, b: Int): Int {
  const count = shiftCount(b);
  return count < 31 ? multiply(a, 1 << count) : wrap(BigInt(a) << BigInt(count));
}

export function shiftRight(a: Int, b: Int): Int {
  return isInt32(a) ? a >> Math.min(shiftCount(b), 31) : wrap(BigInt(a) >> BigInt(shiftCount(b)));
}

/** The value of a short, plain decimal, which is what nearly every variable in an expression holds. */
export function plainDecimal(text: string): number | undefined {
  const { length } = text;
  if (length === 0 || length > 15) return undefined;
  const start = text.charCodeAt(0) === 45 ? 1 : 0;
  if (length === start || (length > start + 1 && text.charCodeAt(start) === 48)) return undefined;
  let value = 0;
  for (let at = start; at < length; at++) {
    const digit = text.charCodeAt(at) - 48;
    if (digit < 0 || digit > 9) return undefined;
    value = value * 10 + digit;
  }
  return start === 1 ? 0 - value : value;
}

/** A builtin's numeric operand: a decimal that fits, with blanks allowed around it. */
export function parseDecimal(text: string): Int | undefined {
  const plain = plainDecimal(text);
  if (plain !== undefined) return plain;
  const [, sign, digits] = /^[ \t-\r]*([-+]?)([0-9]{1,64})[ \t]*$/.exec(text) ?? [];
  if (digits === undefined) return undefined;
  const value = sign === "-" ? -BigInt(digits) : BigInt(digits);
  return BigInt.asIntN(64, value) === value ? wrap(value) : undefined;
}
