import { approximate, type LongDouble, quoteValue, readLongDouble } from "@sandshell/bashkit-base";
import { UsageError } from "@sandshell/bashkit-core";

export interface Operand {
  readonly text: string;
  /** The value is exactly `units / 10 ** places`. Undefined for an infinity. */
  readonly units: bigint | undefined;
  readonly places: number;
  readonly negative: boolean;
}

const DECIMAL = /^[ \t-\r]*([-+]?)(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([-+]?\d{1,4}))?$/;
/** No long double has more digits. */
const MAX_DIGITS = 16_500;

export function parseOperand(text: string): Operand {
  const [, sign, whole, fraction = "", power = 0] = DECIMAL.exec(text) ?? [];
  if (whole === undefined || text.length > MAX_DIGITS) return parseUnusual(text);
  if (Number(power) > 4000) readFloat(text);
  const places = fraction.length - Number(power);
  const units = BigInt(sign + whole + fraction + "0".repeat(Math.max(0, -places)));
  return { text, units, places: Math.max(0, places), negative: sign === "-" };
}

/** Hexadecimal, or `inf`. */
function parseUnusual(text: string): Operand {
  const value = approximate(readFloat(text));
  if (Number.isNaN(value)) throw new UsageError(`invalid ${quoteValue("not-a-number")} argument: ${quoteValue(text)}`);
  return Number.isFinite(value) ? parseOperand(`${value}`) : { text, units: undefined, places: 0, negative: value < 0 };
}

function readFloat(text: string): LongDouble {
  const { value, end, outOfRange } = readLongDouble(text);
  if (end > 0 && end === text.length && !outOfRange) return value;
  throw new UsageError(`invalid floating point argument: ${quoteValue(text)}`);
}

/** The value in units of `10 ** -places`, which are no larger than its own. */
export const scaled = (operand: Operand, places: number): bigint =>
  operand.units! * 10n ** BigInt(places - operand.places);

/** The width that `-w` gives it when printed with so many places: leading zeros count, and a plus does not. */
export function widthOf({ text, units, places: own, negative }: Operand, places: number): number {
  if (units === undefined) return 0;
  const written = /^[-+]?(\d+)(?:\.\d*)?$/.exec(text)?.[1]?.length;
  const whole = written ?? Math.max(1, `${units < 0n ? -units : units}`.length - own);
  return Number(negative) + whole + (places > 0 ? places + 1 : 0);
}
