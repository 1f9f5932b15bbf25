import { compileRegex, detach, Failure, type Regex } from "@sandshell/bashkit-base";
import { Fatal } from "../errors.ts";
import { parseNumber, parseWholeNumber } from "./numbers.ts";

/** Input that looks like a number: it compares as one, and prints as it was written. */
export class StrNum {
  constructor(
    readonly text: string,
    readonly number: number,
  ) {}
}

/** A regex as written, which IGNORECASE and the locale compile in different ways. `@/a/` makes a value of one. */
export class Pattern {
  private readonly compiled: (Regex | undefined)[] = [undefined, undefined, undefined, undefined];

  constructor(readonly text: string) {}

  regex(ignoreCase: boolean, bytes: boolean): Regex {
    const mode = (ignoreCase ? 1 : 0) + (bytes ? 2 : 0);
    try {
      this.compiled[mode] ??= compileRegex(this.text, { syntax: "awk", ignoreCase, bytes });
    } catch (thrown) {
      throw thrown instanceof Failure ? new Fatal(`invalid regexp: ${thrown.message}: /${this.text}/`) : thrown;
    }
    return this.compiled[mode];
  }
}

/** Null is the value of what was never assigned: both "" and 0. */
export type Scalar = number | string | StrNum | Pattern | null;

const STRNUM_BYTES = 32;

export function fromInput(text: string): string | StrNum {
  const number = parseWholeNumber(text);
  return number === undefined ? text : new StrNum(text, number);
}

/** A piece of input to store, which must not keep the rest alive. */
export const copyOfInput = (text: string): string | StrNum => fromInput(detach(text));

export function toNumber(value: Scalar): number {
  if (typeof value === "number") return value;
  if (typeof value === "string") return parseNumber(value);
  return value instanceof StrNum ? value.number : 0;
}

/** The value, if it compares as a number. */
export function numericValue(value: Scalar): number | undefined {
  if (typeof value === "number") return value;
  if (value === null) return 0;
  return value instanceof StrNum ? value.number : undefined;
}

export function isTrue(value: Scalar): boolean {
  if (typeof value === "number") return value !== 0;
  if (typeof value === "string") return value !== "";
  return value instanceof StrNum ? value.number !== 0 : value !== null && value.text !== "";
}

/** The memory that a stored value is charged, beyond its slot. */
export function weigh(value: unknown): number {
  if (typeof value === "string") return value.length;
  if (typeof value !== "object") return 0;
  return value instanceof StrNum ? STRNUM_BYTES + value.text.length : 0;
}
