// bc's numbers, and its rules for how many digits each operation keeps. Extra digits are cut off, never rounded.
import { Failure, type Meter } from "@sandshell/bashkit-base";
import { absolute, chargeDigits, magnitudeOf } from "../big-integers.ts";

/** `units / 10 ** scale` */
export interface Decimal {
  readonly units: bigint;
  readonly scale: number;
  /** About how many digits `units` has. */
  readonly size: number;
}

/** Ends the statements of one line. bc goes on with the next. */
export class RuntimeFailure extends Failure {}

export const decimal = (units: bigint, scale = 0): Decimal => ({ units, scale, size: magnitudeOf(units) });
/** Of a count, which is not negative. */
export const whole = (value: number): Decimal => ({ units: BigInt(value), scale: 0, size: Math.log10(value || 1) });
export const negate = ({ units, scale, size }: Decimal): Decimal => ({ units: -units, scale, size });

export const ZERO: Decimal = { units: 0n, scale: 0, size: 0 };
export const ONE: Decimal = { units: 1n, scale: 0, size: 0 };

const CACHED_POWERS = 256;
const powersOfTen: bigint[] = [];

export class Arithmetic {
  /** The variable `scale`. */
  scale = 0;

  constructor(readonly meter: Meter) {}

  add(a: Decimal, b: Decimal): Decimal {
    const scale = Math.max(a.scale, b.scale);
    return decimal(this.unitsAt(a, scale) + this.unitsAt(b, scale), scale);
  }

  subtract(a: Decimal, b: Decimal): Decimal {
    return this.add(a, negate(b));
  }

  /** -1, 0 or 1. */
  compare(a: Decimal, b: Decimal): number {
    const scale = Math.max(a.scale, b.scale);
    const left = this.unitsAt(a, scale);
    const right = this.unitsAt(b, scale);
    return left < right ? -1 : left > right ? 1 : 0;
  }

  multiply(a: Decimal, b: Decimal, scale = this.scale): Decimal {
    chargeDigits(a.size + b.size, this.meter);
    const exact = decimal(a.units * b.units, a.scale + b.scale);
    return this.rescale(exact, Math.min(exact.scale, Math.max(scale, a.scale, b.scale)));
  }

  divide(a: Decimal, b: Decimal, scale = this.scale): Decimal {
    if (b.units === 0n) throw new RuntimeFailure("Divide by zero");
    return decimal(this.unitsAt(a, scale + b.scale) / b.units, scale);
  }

  remainder(a: Decimal, b: Decimal): Decimal {
    if (b.units === 0n) throw new RuntimeFailure("Modulo by zero");
    return this.subtract(a, this.multiply(this.divide(a, b), b, b.scale + this.scale));
  }

  power(base: Decimal, exponent: bigint): Decimal {
    if (absolute(exponent) >= 1n << 63n) throw new RuntimeFailure("exponent too large in raise");
    if (base.units === 0n && exponent < 0n) throw new RuntimeFailure("divide by zero");
    const count = Math.abs(Number(exponent));
    chargeDigits(Math.max(base.size, base.scale) * count, this.meter);
    // 0, 1 and -1 may have an exponent of any size, of which only the parity matters.
    const times = base.size === 0 && count > 2 ? 2n + (exponent & 1n) : absolute(exponent);
    const exact = decimal(base.units ** times, base.scale * count);
    if (exponent < 0n) return this.divide(ONE, exact);
    return this.rescale(exact, Math.min(exact.scale, Math.max(this.scale, base.scale)));
  }

  squareRoot(value: Decimal): Decimal {
    if (value.units < 0n) throw new RuntimeFailure("Square root of a negative number");
    if (value.units === 0n) return ZERO;
    if (this.compare(value, ONE) === 0) return ONE;
    const scale = Math.max(this.scale, value.scale);
    const square = this.unitsAt(value, scale * 2);
    return decimal(integerRoot(square, magnitudeOf(square) * Math.log2(10)), scale);
  }

  /** The number of significant digits. */
  length({ units, scale, size }: Decimal): number {
    chargeDigits(size, this.meter);
    return Math.max(`${absolute(units)}`.length, scale);
  }

  rescale(value: Decimal, scale: number): Decimal {
    return scale === value.scale ? value : decimal(this.unitsAt(value, scale), scale);
  }

  /** The value in units of `10 ** -scale`. Every sum and quotient passes here, and is charged. */
  unitsAt(value: Decimal, scale: number): bigint {
    const shift = scale - value.scale;
    chargeDigits(value.size + Math.max(shift, 0), this.meter);
    if (shift === 0) return value.units;
    return shift > 0 ? value.units * this.powerOfTen(shift) : value.units / this.powerOfTen(-shift);
  }

  powerOfTen(exponent: number): bigint {
    chargeDigits(exponent, this.meter);
    if (exponent >= CACHED_POWERS) return 10n ** BigInt(exponent);
    powersOfTen[exponent] ??= 10n ** BigInt(exponent);
    return powersOfTen[exponent];
  }
}

/** The root of the upper half is right to half the digits, and one step of Newton's method doubles them. */
function integerRoot(square: bigint, bits: number): bigint {
  let root: bigint;
  if (bits < 50) root = BigInt(Math.ceil(Math.sqrt(Number(square))));
  else {
    const shift = Math.floor(bits / 4) - 1;
    const guess = integerRoot(square >> BigInt(2 * shift), bits - 2 * shift) << BigInt(shift);
    root = (guess + square / guess) >> 1n;
  }
  while (root * root > square) root--;
  return root;
}
