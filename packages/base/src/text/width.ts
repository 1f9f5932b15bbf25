// How characters look on a terminal, as glibc's iswprint and wcwidth judge it in C.UTF-8.
import { eastAsianWidth } from "get-east-asian-width";
import { charSize, codePointAt } from "./utf8.ts";

const NOT_PLAIN = /[^ -~]/;
const UNPRINTABLE = "[\\p{Cc}\\p{Cs}\\p{Cn}\\p{Zl}\\p{Zp}]";
const ZERO_WIDTH = "[\\p{Mn}\\p{Me}\\p{Cf}\\u1160-\\u11ff\\ud7b0-\\ud7ff]";
/** Where glibc departs from Unicode's properties: visible format characters, and some symbols. */
const NARROW =
  "[\\xad\\u0600-\\u0605\\u06dd\\u070f\\u0890\\u0891\\u08e2\\u{110bd}\\u{110cd}\\u2630-\\u2637\\u268a-\\u268f\\u{1d300}-\\u{1d376}]";
const WIDE = "[\\u3248-\\u324f]";

// Built at first use: Unicode classes are slow to compile, even as literals.
let classes: { readonly pattern: RegExp; readonly known: Int8Array } | undefined;
const CLASS_WIDTHS = [-1, 1, 0, 2];
const UNKNOWN = -2;
const CACHED_POINTS = 0x20000;

/** The columns that a character takes: 0, 1 or 2, or -1 if it is unprintable or a stray byte. */
export function charWidth(point: number): number {
  if (point < 0xa0) return point >= 0x20 && point < 0x7f ? 1 : point === 0 ? 0 : -1;
  classes ??= {
    pattern: new RegExp(`(${UNPRINTABLE})|(${NARROW})|(${ZERO_WIDTH})|(${WIDE})`, "u"),
    known: new Int8Array(CACHED_POINTS).fill(UNKNOWN),
  };
  if (point >= CACHED_POINTS) return classify(point, classes.pattern);
  if (classes.known[point] === UNKNOWN) classes.known[point] = classify(point, classes.pattern);
  return classes.known[point]!;
}

function classify(point: number, pattern: RegExp): number {
  if (point > 0x10ffff) return -1;
  const match = pattern.exec(String.fromCodePoint(point));
  return match ? CLASS_WIDTHS[match.indexOf(match[0], 1) - 1]! : eastAsianWidth(point);
}

export const isPrintable = (point: number): boolean => point > 0 && charWidth(point) >= 0;

/** The columns that a text takes. An unprintable character takes none, and a stray byte one. */
export function displayWidth(text: string): number {
  if (!NOT_PLAIN.test(text)) return text.length;
  let width = 0;
  for (let at = 0; at < text.length; at += charSize(text, at)) {
    const point = codePointAt(text, at);
    width += point < 0 ? 1 : Math.max(0, charWidth(point));
  }
  return width;
}

/** The offset of the first unprintable character or stray byte at or after `from`, or -1. */
export function findUnprintable(text: string, from = 0): number {
  for (let at = from; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= 0x20 && code < 0x7f) continue;
    if (!isPrintable(codePointAt(text, at))) return at;
    at += charSize(text, at) - 1;
  }
  return -1;
}
