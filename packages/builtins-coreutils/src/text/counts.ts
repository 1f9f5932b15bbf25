import { Failure, parseSize, quoteValue } from "@sandshell/bashkit-base";

export interface CountRules {
  /** The letters that may follow the digits. The default is none. */
  readonly units?: string;
  readonly min?: number;
  readonly max?: number;
}

/** The multipliers of head, tail, split and od. */
export const WITH_UNITS: CountRules = { units: "bkKmMGTPEZY" };
export const POSITIVE: CountRules = { min: 1 };

const UNSIGNED_LIMIT = 2 ** 64;
const LARGE = 2 ** 30;

/** The number that an option was given, or a failure that starts with `complaint`. */
export function parseCount(text: string, complaint: string, rules: CountRules = {}): number {
  const { units = "", min = 0, max = UNSIGNED_LIMIT } = rules;
  const count = parseSize(text, units);
  if (count !== undefined && count >= min && count <= max) return count;
  const message = `${complaint}: ${quoteValue(text)}`;
  if (count === undefined) throw new Failure(message);
  const reason = count >= LARGE ? "Value too large for defined data type" : "Numerical result out of range";
  throw new Failure(`${message}: ${reason}`);
}
