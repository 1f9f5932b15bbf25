// biome-ignore-all lint/plugin: this is where the native methods are made safe for bytes
import { fromBytes, isAscii } from "./bytes.ts";
import { charSize, codePointAt, encodeCodePoint } from "./utf8.ts";

/** C maps one character to one: "ß" stays, where JavaScript makes it "SS". */
function single(point: number, mapped: string): number {
  const first = mapped.codePointAt(0)!;
  return mapped.length === (first > 0xffff ? 2 : 1) ? first : point;
}

export const upperPoint = (point: number): number => single(point, String.fromCodePoint(point).toUpperCase());
export const lowerPoint = (point: number): number => single(point, String.fromCodePoint(point).toLowerCase());

/** The 26 ASCII letters from `first` change case, and other characters go through `map`, if there is one. */
function changeCase(text: string, first: number, map: ((point: number) => number) | undefined): string {
  // A character of two bytes can become one of three.
  const bytes = new Uint8Array(map ? text.length + (text.length >> 1) : text.length);
  let size = 0;
  for (let at = 0; at < text.length; ) {
    const code = text.charCodeAt(at);
    const length = map && code >= 0x80 ? charSize(text, at) : 1;
    if (length === 1) bytes[size++] = code >= first && code < first + 26 ? code ^ 0x20 : code;
    else for (const byte of encodeCodePoint(map!(codePointAt(text, at)))) bytes[size++] = byte.charCodeAt(0);
    at += length;
  }
  return fromBytes(bytes.subarray(0, size));
}

/** With `asBytes`, as in the C locale, only ASCII letters change. */
export const toUpperCase = (text: string, asBytes = false): string =>
  isAscii(text) ? text.toUpperCase() : changeCase(text, 0x61, asBytes ? undefined : upperPoint);

export const toLowerCase = (text: string, asBytes = false): string =>
  isAscii(text) ? text.toLowerCase() : changeCase(text, 0x41, asBytes ? undefined : lowerPoint);
