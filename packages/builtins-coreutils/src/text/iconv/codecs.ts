import { charSize, codePointAt, encodeCodePoint, toUpperCase } from "@sandshell/bashkit-base";
import { cutCharacterAt } from "../lines.ts";

/** What `decode` gives for bytes that are no character, and for the start of one that the text cuts short. */
export const INVALID = -1;
export const CUT_SHORT = -2;

/** One use of an encoding, which may remember a byte order. */
export interface Codec {
  /** Whether each ASCII character is its own byte. */
  readonly extendsAscii: boolean;
  /** The bytes that the last `decode` took. */
  readonly size: number;
  decode(text: string, at: number): number;
  /** Undefined for a character that the encoding lacks. */
  encode(point: number): string | undefined;
}

const BYTE_ORDER_MARK = 0xfeff;
/** What `decode` gives for the mark that sets the byte order. */
export const NOTHING = -3;

class Utf8 implements Codec {
  readonly extendsAscii = true;
  size = 1;

  decode(text: string, at: number): number {
    this.size = charSize(text, at);
    const point = codePointAt(text, at);
    return point < 0 && text.length - at < 4 && cutCharacterAt(text.slice(at)) === 0 ? CUT_SHORT : point;
  }

  encode(point: number): string {
    return encodeCodePoint(point);
  }
}

/** UTF-16, UTF-32 and their older forms. */
class WideCodec implements Codec {
  readonly extendsAscii = false;
  size = 0;

  constructor(
    private readonly unit: number,
    private bigEndian: boolean,
    private readonly hasSurrogates: boolean,
    private expectsMark: boolean,
  ) {}

  decode(text: string, at: number): number {
    this.size = this.unit;
    const first = this.unitAt(text, at);
    if (first === CUT_SHORT) return first;
    if (this.expectsMark) {
      this.expectsMark = false;
      this.bigEndian = text.startsWith("\xfe\xff".padStart(this.unit, "\0"), at);
      if (this.unitAt(text, at) === BYTE_ORDER_MARK) return NOTHING;
    }
    if (first < 0xd800 || first > 0xdfff) return first > 0x10ffff ? INVALID : first;
    if (first >= 0xdc00 || !this.hasSurrogates) return INVALID;
    const second = this.unitAt(text, at + 2);
    if (second < 0xdc00 || second > 0xdfff) return second === CUT_SHORT ? second : INVALID;
    this.size = 4;
    return 0x10000 + ((first - 0xd800) << 10) + (second - 0xdc00);
  }

  encode(point: number): string | undefined {
    const mark = this.expectsMark ? this.bytesOf(BYTE_ORDER_MARK) : "";
    this.expectsMark = false;
    if (point <= 0xffff || this.unit === 4) return mark + this.bytesOf(point);
    if (!this.hasSurrogates) return undefined;
    return mark + this.bytesOf(0xd7c0 + (point >> 10)) + this.bytesOf(0xdc00 + (point & 0x3ff));
  }

  private unitAt(text: string, at: number): number {
    const { unit, bigEndian } = this;
    if (at + unit > text.length) return CUT_SHORT;
    let value = 0;
    for (let index = 0; index < unit; index++)
      value = value * 256 + text.charCodeAt(at + (bigEndian ? index : unit - 1 - index));
    return value;
  }

  private bytesOf(value: number): string {
    const { unit, bigEndian } = this;
    let bytes = "";
    for (let index = 0; index < unit; index++)
      bytes += String.fromCharCode((value >>> (8 * (bigEndian ? unit - 1 - index : index))) & 0xff);
    return bytes;
  }
}

class SingleByteCodec implements Codec {
  readonly extendsAscii = true;
  readonly size = 1;
  private readonly bytes: ReadonlyMap<number, string>;

  /** `upper` has the characters of the bytes from 0x80. */
  constructor(private readonly upper: readonly number[]) {
    this.bytes = new Map(upper.map((point, index) => [point, String.fromCharCode(0x80 + index)]));
  }

  decode(text: string, at: number): number {
    const byte = text.charCodeAt(at);
    return byte < 0x80 ? byte : (this.upper[byte - 0x80] ?? INVALID);
  }

  encode(point: number): string | undefined {
    return point < 0x80 ? String.fromCharCode(point) : this.bytes.get(point);
  }
}

const numbered = (stem: string, numbers: readonly (number | string)[]): string[] =>
  numbers.map((number) => stem + number);

/** Those whose tables come from the platform's `TextDecoder`. */
const TABULATED = [
  ...numbered("ISO-8859-", [2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 14, 15]),
  ...numbered("WINDOWS-125", [0, 1, 2, 3, 4, 6, 7]),
  ...numbered("KOI8-", ["R"]),
  "IBM866",
];

export const ENCODINGS = [
  ...["ASCII", "ISO-8859-1", "UTF-8"],
  ...["UTF-16", "UTF-32", "UCS-2", "UCS-4"].flatMap((stem) => numbered(stem, ["", "BE", "LE"])),
  ...TABULATED,
];

const ALIASES: ReadonlyMap<string, string> = new Map([
  ["", "UTF8"],
  ["USASCII", "ASCII"],
  ["ANSIX3.41968", "ASCII"],
  ["L1", "ISO88591"],
  ["LATIN1", "ISO88591"],
  ["LATIN2", "ISO88592"],
  ["LATIN5", "ISO88599"],
  ["LATIN9", "ISO885915"],
  ["CP866", "IBM866"],
]);

const bare = (name: string): string => name.replace(/[-_]/g, "");

export function codecFor(spelling: string): Codec | undefined {
  const key = bare(toUpperCase(spelling)).replace(/^CP(?=125)/, "WINDOWS");
  const name = ENCODINGS.find((known) => bare(known) === (ALIASES.get(key) ?? key));
  if (!name) return undefined;
  if (name === "UTF-8") return new Utf8();
  const [, family, size, order] = /^(UTF|UCS)-(\d+)(.*)/.exec(name) ?? [];
  if (!family) return new SingleByteCodec(name === "ASCII" ? [] : upperHalfOf(name));
  const unit = size === "16" || size === "2" ? 2 : 4;
  return new WideCodec(unit, order === "BE" || name === "UCS-4", size === "16", family === "UTF" && !order);
}

/** The web fills a Windows code page's holes with control characters, and reads two ISO sets as Windows ones. */
function upperHalfOf(name: string): number[] {
  const bytes = Uint8Array.from({ length: 0x80 }, (_, index) => 0x80 + index);
  return Array.from(new TextDecoder(name).decode(bytes), (char, index) => {
    const point = char.charCodeAt(0);
    if (name.startsWith("ISO") && index < 0x20) return 0x80 + index;
    return point < 0xa0 || point === 0xfffd ? INVALID : point;
  });
}
