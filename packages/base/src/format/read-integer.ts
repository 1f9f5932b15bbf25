export interface IntegerRead {
  readonly value: bigint;
  /** How much of the text was a number: 0 if none. */
  readonly end: number;
  /** The value is then the nearest that fits. */
  readonly outOfRange: boolean;
}

const INTEGER = /^[ \t-\r]*([-+]?)(?:0[xX](?=[\da-fA-F])0*([\da-fA-F]*)|0+([0-7]*)|(\d+))/;
/** More than 64 bits, in any base. */
const TOO_MANY_DIGITS = 24;
const SIGNED_LIMIT = 1n << 63n;
const UNSIGNED_MAX = (1n << 64n) - 1n;

/** C's `strtoimax` or `strtoumax`: the decimal, `0x` or octal integer at the start of a text. */
export function readInteger(text: string, signed: boolean): IntegerRead {
  const match = INTEGER.exec(text);
  if (!match) return { value: 0n, end: 0, outOfRange: false };
  const [{ length: end }, sign, hex, octal, decimal] = match;
  const base = decimal ? "" : hex === undefined ? "0o0" : "0x0";
  const magnitude = BigInt(base + (decimal ?? hex ?? octal!).slice(0, TOO_MANY_DIGITS));
  const most = !signed ? UNSIGNED_MAX : sign === "-" ? SIGNED_LIMIT : SIGNED_LIMIT - 1n;
  if (magnitude > most) return { value: signed && sign === "-" ? -most : most, end, outOfRange: true };
  const value = sign === "-" ? -magnitude : magnitude;
  return { value: signed ? value : BigInt.asUintN(64, value), end, outOfRange: false };
}
