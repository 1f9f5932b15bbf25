// Numbers as they are written, in `ibase` and `obase`.
import { PAUSE, type Task, toUpperCase } from "@sandshell/bashkit-base";
import { absolute, chargeDigits } from "../big-integers.ts";
import { type Arithmetic, type Decimal, decimal, whole } from "./decimal.ts";

/** Above this base, a digit is written as a decimal number after a space. */
const MAX_LETTER_BASE = 16;
/** A double holds so many digits exactly. */
const MAX_SHORT_NUMERAL = 15;

/** A digit that is too large for the base counts as the largest, unless it stands alone: `ibase=A` always works. */
export function readNumeral(text: string, base: number, arithmetic: Arithmetic): Decimal {
  if (base === 10 && text.length <= MAX_SHORT_NUMERAL && /^\d+$/.test(text)) return whole(Number(text));
  chargeDigits(text.length * (base > 10 ? Math.log10(base) : 1), arithmetic.meter);
  const point = text.indexOf(".");
  const digits = point < 0 ? text : text.slice(0, point) + text.slice(point + 1);
  const scale = point < 0 ? 0 : digits.length - point;
  if (base === 10 && !/[A-Z]/.test(digits)) return decimal(BigInt(digits), scale);
  if (scale === 0 && /^0*.$/.test(digits)) return decimal(BigInt(Number.parseInt(digits, 36)));
  return arithmetic.divide(decimal(readDigits(digits, base)), decimal(BigInt(base) ** BigInt(scale)), scale);
}

/** By halves, which keeps a long number from taking quadratic time. */
function readDigits(digits: string, base: number): bigint {
  if (digits.length <= 8)
    return BigInt([...digits].reduce((sum, digit) => sum * base + Math.min(Number.parseInt(digit, 36), base - 1), 0));
  const half = digits.length >> 1;
  return (
    readDigits(digits.slice(0, -half), base) * BigInt(base) ** BigInt(half) + readDigits(digits.slice(-half), base)
  );
}

export function* writeNumeral(value: Decimal, base: number, arithmetic: Arithmetic): Task<string> {
  const { units, scale, size } = value;
  if (units === 0n) return "0";
  chargeDigits(Math.max(size, scale), arithmetic.meter);
  const sign = units < 0n ? "-" : "";
  if (base === 10) {
    const digits = `${absolute(units)}`.padStart(scale, "0");
    return sign + (scale === 0 ? digits : `${digits.slice(0, -scale)}.${digits.slice(-scale)}`);
  }
  const one = arithmetic.powerOfTen(scale);
  const integer = sign + (yield* writeDigits(absolute(units) / one, base, 0, arithmetic));
  if (scale === 0) return integer;
  // The fewest digits that are as fine as the decimal ones.
  let count = Math.floor(scale / Math.log10(base));
  while (BigInt(base) ** BigInt(count) < one) count++;
  const fraction = ((absolute(units) % one) * BigInt(base) ** BigInt(count)) / one;
  return `${integer}.${(yield* writeDigits(fraction, base, count, arithmetic)).replace(/^ /, "")}`;
}

function* writeDigits(value: bigint, base: number, atLeast: number, { meter }: Arithmetic): Task<string> {
  if (base <= MAX_LETTER_BASE) return toUpperCase(value === 0n ? "" : value.toString(base)).padStart(atLeast, "0");
  const width = `${base - 1}`.length;
  const cost = 1 + Math.floor(decimal(value).size / 32);
  let text = "";
  for (let rest = value, count = 0; rest > 0n || count < atLeast; rest /= BigInt(base), count++) {
    text = ` ${`${rest % BigInt(base)}`.padStart(width, "0")}${text}`;
    if (meter.step(cost)) yield PAUSE;
  }
  return text;
}
