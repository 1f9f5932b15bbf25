import { charSize, charWidth, codePointAt, countOf, isAscii, isSpace, toBytes } from "@sandshell/bashkit-base";

export const MEASURES = ["lines", "words", "chars", "bytes", "maxLineLength"] as const;
export type Measure = (typeof MEASURES)[number];

const TAB = 9;
const VERTICAL_TAB = 11;
const SPACE = 32;
const DELETE = 127;
/** Besides those from U+2000 to U+200A. The no-break spaces count too. */
const WIDE_SPACES = [0xa0, 0x1680, 0x202f, 0x205f, 0x2060, 0x3000];

export class Counts implements Record<Measure, number> {
  lines = 0;
  words = 0;
  chars = 0;
  bytes = 0;
  maxLineLength = 0;
  private column = 0;
  /** 1 or 0, so that the common case needs no branch. */
  private inWord = 0;

  add(other: Counts): void {
    this.lines += other.lines;
    this.words += other.words;
    this.chars += other.chars;
    this.bytes += other.bytes;
    this.maxLineLength = Math.max(this.maxLineLength, other.maxLineLength);
  }

  /** Takes whole characters. */
  measure(measure: Measure, text: string, asBytes: boolean): void {
    if (measure === "lines") this.lines += countOf(text, "\n");
    else if (measure === "words") this.countWords(text, toBytes(text), asBytes);
    else if (measure === "maxLineLength") this.measureLines(text, asBytes);
    else this[measure] += measure === "bytes" || asBytes ? text.length : countValidChars(text);
  }

  private countWords(text: string, bytes: Uint8Array, asBytes: boolean): void {
    let inWord = this.inWord | 0;
    let words = 0;
    for (let at = 0; at < bytes.length; at++) {
      const code = bytes[at]!;
      if (code > DELETE && inWord === 1 && !mayStartSpace(code)) continue;
      let next = (SPACE - code) >>> 31;
      if (code < SPACE || code >= DELETE) {
        const point = asBytes && code > DELETE ? -1 : codePointAt(text, at);
        next = wordStateAfter(point, inWord) | 0;
      }
      words += next & ~inWord;
      inWord = next;
    }
    this.inWord = inWord;
    this.words += words;
  }

  private measureLines(text: string, asBytes: boolean): void {
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (code >= SPACE && code < DELETE) this.column++;
      else if (code === TAB) this.column += 8 - (this.column % 8);
      else if (isSpace(code) && code !== VERTICAL_TAB) this.column = 0;
      else if (code > DELETE && !asBytes) this.column += Math.max(0, charWidth(codePointAt(text, at)));
      if (this.column > this.maxLineLength) this.maxLineLength = this.column;
    }
  }
}

const mayStartSpace = (lead: number): boolean => lead === 0xc2 || (lead >= 0xe1 && lead <= 0xe3);

/** What is not printable, like the later bytes of a character, neither starts nor ends a word. */
function wordStateAfter(point: number, inWord: number): number {
  if (point <= DELETE) return isSpace(point) ? 0 : inWord;
  if (charWidth(point) < 0) return inWord;
  return (point >= 0x2000 && point <= 0x200a) || WIDE_SPACES.includes(point) ? 0 : 1;
}

function countValidChars(text: string): number {
  if (isAscii(text)) return text.length;
  let count = 0;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) <= DELETE || charSize(text, at) > 1) count++;
  return count;
}
