// biome-ignore-all lint/plugin: this is where the native methods are made safe for bytes
import { isAscii } from "./bytes.ts";
import { charSize, codePointAt, encodeCodePoint } from "./utf8.ts";

/** C maps one character to one: "ß" stays, where JavaScript makes it "SS". */
function single(point: number, mapped: string): number {
  const first = mapped.codePointAt(0)!;
  return mapped.length === (first > 0xffff ? 2 : 1) ? first : point;
}

export const upperPoint = (point: number): number => single(point, String.fromCodePoint(point).toUpperCase());
export const lowerPoint = (point: number): number => single(point, String.fromCodePoint(point).toLowerCase());

function mapPoints(text: string, map: (point: number) => number, asBytes: boolean): string {
  const pieces: string[] = [];
  for (let at = 0; at < text.length; ) {
    const point = codePointAt(text, at);
    const kept = point < 0 || (asBytes && point >= 0x80);
    pieces.push(kept ? text[at]! : encodeCodePoint(map(point)));
    at += kept ? 1 : charSize(text, at);
  }
  return pieces.join("");
}

/** A run of ASCII, which the native methods get right, or one other character. */
const RUN = /([\0-\x7f]+)|[\x80-\xff][\x80-\xbf]{0,3}/g;

/** With `asBytes`, as in the C locale, only ASCII letters change. */
export const toUpperCase = (text: string, asBytes = false): string =>
  isAscii(text)
    ? text.toUpperCase()
    : text.replace(RUN, (run, ascii) => (ascii ? run.toUpperCase() : mapPoints(run, upperPoint, asBytes)));

export const toLowerCase = (text: string, asBytes = false): string =>
  isAscii(text)
    ? text.toLowerCase()
    : text.replace(RUN, (run, ascii) => (ascii ? run.toLowerCase() : mapPoints(run, lowerPoint, asBytes)));
