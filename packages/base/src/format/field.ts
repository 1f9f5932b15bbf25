// Strings and integers in the field that a directive describes.
import { type Meter, stepsFor } from "../meter.ts";
import { toUpperCase } from "../text/case.ts";
import type { Directive } from "./directive.ts";

const FREE_FILL = 256;

/** `count` copies of a character, where a script chose the count. */
export function fill(char: string, count: number, meter: Meter): string {
  if (count <= 0) return "";
  if (count > FREE_FILL) {
    meter.admitText(count);
    meter.step(stepsFor(count));
  }
  return char.repeat(count);
}

/** Adds spaces up to the width. Give `size` where the text is measured in characters rather than bytes. */
export function pad(directive: Directive, text: string, meter: Meter, size = text.length): string {
  if (size >= directive.width) return text;
  const spaces = fill(" ", directive.width - size, meter);
  return directive.left ? text + spaces : spaces + text;
}

/** `%s`, counting bytes. */
export function formatString(directive: Directive, text: string, meter: Meter): string {
  return pad(directive, directive.precision === undefined ? text : text.slice(0, directive.precision), meter);
}

/** Pads a number; zeros go between its prefix (a sign, `0x`) and its digits. */
export function padNumber(directive: Directive, prefix: string, digits: string, meter: Meter): string {
  if (!directive.zero || directive.left) return pad(directive, prefix + digits, meter);
  return prefix + fill("0", directive.width - prefix.length - digits.length, meter) + digits;
}

/** `%d %i %u %o %x %X` of a whole number. The unsigned ones wrap a negative value to 64 bits. */
export function formatInteger(directive: Directive, value: number | bigint, meter: Meter): string {
  const { conversion, precision, alternate } = directive;
  const isSigned = conversion === "d" || conversion === "i";
  const isHex = conversion === "x" || conversion === "X";
  const magnitude = value >= 0 ? value : isSigned ? -value : BigInt.asUintN(64, BigInt(value));
  const exact = magnitude > Number.MAX_SAFE_INTEGER ? BigInt(magnitude) : magnitude;
  let digits = isHex ? exact.toString(16) : conversion === "o" ? exact.toString(8) : `${exact}`;
  if (conversion === "X") digits = toUpperCase(digits);

  let prefix = "";
  if (isSigned) prefix = value < 0 ? "-" : directive.sign;
  else if (alternate && isHex && digits !== "0") prefix = `0${conversion}`;

  if (precision === 0 && digits === "0") digits = "";
  else if (precision !== undefined) digits = fill("0", precision - digits.length, meter) + digits;
  if (alternate && conversion === "o" && digits[0] !== "0") digits = `0${digits}`;
  return precision === undefined ? padNumber(directive, prefix, digits, meter) : pad(directive, prefix + digits, meter);
}
