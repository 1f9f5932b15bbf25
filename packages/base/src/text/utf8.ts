// Characters in byte strings. A byte that is not part of valid UTF-8 counts as one character, as in the GNU tools.
import { isAscii } from "./bytes.ts";

const TAIL = "[\\x80-\\xbf]";
/** The source of a RegExp for one character beyond ASCII. */
export const ANY_WIDE =
  `(?:[\\xc2-\\xdf]|(?:[\\xe1-\\xec\\xee\\xef]|[\\xf1-\\xf3]${TAIL}|\\xf0[\\x90-\\xbf]|\\xf4[\\x80-\\x8f])${TAIL}` +
  `|\\xe0[\\xa0-\\xbf]|\\xed[\\x80-\\x9f])${TAIL}`;
/** Matches a run of ASCII and of the given characters, for `isMadeOf`. The count bounds the native stack. */
export const runOf = (wide: string): RegExp => new RegExp(`(?:[\\0-\\x7f]+|${wide}){1,4096}`, "y");
const VALID_RUN = /* @__PURE__ */ runOf(ANY_WIDE);

const isContinuation = (code: number): boolean => (code & 0xc0) === 0x80;

/** The length in bytes of the character that starts at `at`. */
export function charSize(text: string, at: number): number {
  const lead = text.charCodeAt(at);
  if (!(lead >= 0xc2 && lead <= 0xf4)) return 1;
  const second = text.charCodeAt(at + 1);
  if (!isContinuation(second)) return 1;
  if (lead < 0xe0) return 2;
  const overlong = (lead === 0xe0 && second < 0xa0) || (lead === 0xf0 && second < 0x90);
  const outOfRange = (lead === 0xed && second > 0x9f) || (lead === 0xf4 && second > 0x8f);
  if (overlong || outOfRange || !isContinuation(text.charCodeAt(at + 2))) return 1;
  if (lead < 0xf0) return 3;
  return isContinuation(text.charCodeAt(at + 3)) ? 4 : 1;
}

/** The code point of the character that starts at `at`, or -1 for a stray byte. */
export function codePointAt(text: string, at: number): number {
  const lead = text.charCodeAt(at);
  if (lead < 0x80) return lead;
  const size = charSize(text, at);
  if (size === 1) return -1;
  let point = lead & (0xff >> (size + 1));
  for (let i = 1; i < size; i++) point = (point << 6) | (text.charCodeAt(at + i) & 0x3f);
  return point;
}

/** Encodes up to 0x7FFFFFFF, surrogates included, as bash's `\U` does. */
export function encodeCodePoint(point: number): string {
  if (point < 0x80) return String.fromCharCode(point);
  let tail = "";
  let rest = point;
  let leadRoom = 0x3f;
  do {
    tail = String.fromCharCode(0x80 | (rest & 0x3f)) + tail;
    rest >>>= 6;
    leadRoom >>= 1;
  } while (rest > leadRoom);
  return String.fromCharCode(((~leadRoom << 1) & 0xff) | rest) + tail;
}

export function countChars(text: string): number {
  if (isAscii(text)) return text.length;
  let count = 0;
  for (let at = 0; at < text.length; at += charSize(text, at)) count++;
  return count;
}

/** The offset in bytes that lies `count` characters after `from`, or the end of the text. */
export function skipChars(text: string, count: number, from = 0): number {
  let at = from;
  for (let left = count; left > 0 && at < text.length; left--) at += charSize(text, at);
  return at;
}

/** Like `slice`, by characters; neither bound is negative. */
export function sliceChars(text: string, start: number, end = Number.POSITIVE_INFINITY): string {
  const from = skipChars(text, start);
  return text.slice(from, end === Number.POSITIVE_INFINITY ? undefined : skipChars(text, end - start, from));
}

export function splitChars(text: string): string[] {
  const chars: string[] = [];
  for (let at = 0; at < text.length; at += chars.at(-1)!.length) chars.push(text.slice(at, at + charSize(text, at)));
  return chars;
}

export function isMadeOf(text: string, run: RegExp): boolean {
  for (run.lastIndex = 0; run.lastIndex < text.length;) if (!run.test(text)) return false;
  return true;
}

export const isValidUtf8 = (text: string): boolean => isMadeOf(text, VALID_RUN);

/** Whether the locale that these variables choose reads text as bytes. With none set, it is C.UTF-8. */
export function isByteLocale(variables: { get(name: string): string | undefined }): boolean {
  const locale = variables.get("LC_ALL") || variables.get("LC_CTYPE") || variables.get("LANG");
  return locale === "C" || locale === "POSIX";
}
