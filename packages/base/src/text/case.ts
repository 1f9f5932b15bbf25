// biome-ignore-all lint/plugin: this is where the native methods are made safe for bytes
import { fromBytes, isAscii, writeBytes } from "./bytes.ts";
import { charSize, codePointAt, encodeCodePoint } from "./utf8.ts";

/** C maps one character to one: "ß" stays, where JavaScript makes it "SS". */
function single(point: number, mapped: string): number {
  const first = mapped.codePointAt(0)!;
  return mapped.length === (first > 0xffff ? 2 : 1) ? first : point;
}

/** Asking the engine is slow, so its answers for the common alphabets are kept. */
function pointMapper(change: (character: string) => string): (point: number) => number {
  const known = new Map<number, number>();
  return (point) => {
    const mapped = known.get(point) ?? single(point, change(String.fromCodePoint(point)));
    if (point < 0x800) known.set(point, mapped);
    return mapped;
  };
}

export const upperPoint = /* @__PURE__ */ pointMapper((character) => character.toUpperCase());
export const lowerPoint = /* @__PURE__ */ pointMapper((character) => character.toLowerCase());

/** The 26 ASCII letters from `first` change case, and other characters go through `map`, if there is one. */
function changeCase(text: string, first: number, map: ((point: number) => number) | undefined): string {
  // A character of two bytes can become one of three.
  const bytes = new Uint8Array(map ? text.length + (text.length >> 1) : text.length);
  let size = 0;
  for (let at = 0; at < text.length;) {
    const code = text.charCodeAt(at);
    const length = map && code >= 0x80 ? charSize(text, at) : 1;
    if (length === 1) bytes[size++] = code >= first && code < first + 26 ? code ^ 0x20 : code;
    else size = writeBytes(bytes, size, encodeCodePoint(map!(codePointAt(text, at))));
    at += length;
  }
  return fromBytes(bytes, size);
}

/** With `asBytes`, as in the C locale, only ASCII letters change. */
export const toUpperCase = (text: string, asBytes = false): string =>
  isAscii(text) ? text.toUpperCase() : changeCase(text, 0x61, asBytes ? undefined : upperPoint);

export const toLowerCase = (text: string, asBytes = false): string =>
  isAscii(text) ? text.toLowerCase() : changeCase(text, 0x41, asBytes ? undefined : lowerPoint);
