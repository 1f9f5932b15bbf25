// Every ordering is written as bytes whose plain order is that ordering, so one sort serves them all. No key's bytes
// begin another's, so keys can be joined, and inverting the bytes reverses the order.
import {
  approximate,
  Failure,
  fromBytes,
  isAlpha,
  isDigit,
  readLongDouble,
  toUpperCase,
  versionKey,
} from "@sandshell/bashkit-base";
import { separatesFields } from "../lines.ts";
import { type Key, keyEnd, keyStart, skipBlanks } from "./keys.ts";
import type { Records } from "./records.ts";

/** Adds to `out` the code of the bytes from `from` up to `to`. */
export type Encoder = (out: Records, bytes: Uint8Array, from: number, to: number) => void;

/** More than any code adds to twice the length of its key. */
const OVERHEAD = 32;
const MINUS = 45;
const POINT = 46;
const ZERO = 48;
/** The first byte of a number's code is this for zero; further from it, the more digits there are before the point. */
const MIDDLE = 128;
const LONG_NUMBER = 100;
const UNITS = "KMGTPEZY";
const MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"];
/** The most bytes of a version key that one byte of text makes. */
const VERSION_GROWTH = 8;
/** Making a version key is slow, and cannot pause. */
const LONGEST_VERSION = 2 ** 18;
const DECIMAL = /^[ \t-\r]*([-+]?)(?!0[xX])(?=\.?\d)(\d*)\.?(\d*)(?:[eE]([-+]?\d+))?/;
/** Beyond this power of ten, a long double is infinite or zero. */
const MAX_POWER = 4950;

/** Encodes all the keys of a line. */
export function lineEncoder(keys: readonly Key[], separator: number, salt: () => number): Encoder {
  const plans = keys.map(({ start, end, letters }) => ({
    start,
    end,
    reverse: letters.includes("r"),
    encode: filtered(letters, encoderFor(letters, salt)),
  }));
  return (out, line, from, to) => {
    for (const { start, end, reverse, encode } of plans) {
      const first = keyStart(line, from, to, start, separator);
      const last = end ? Math.max(first, keyEnd(line, from, to, end, separator)) : to;
      const mark = out.size;
      out.reserve(2 * (last - first) + OVERHEAD);
      encode(out, line, first, last);
      if (reverse) invert(out, mark);
    }
    out.endRecord();
  };
}

function encoderFor(letters: string, salt: () => number): Encoder {
  if (letters.includes("n")) return encodeNumber;
  if (letters.includes("h")) return encodeSize;
  if (letters.includes("g")) return encodeFloat;
  if (letters.includes("M")) return encodeMonth;
  if (letters.includes("R")) return shuffler(salt());
  return letters.includes("V") ? encodeVersion : encodeText;
}

/** `-d` and `-i` drop bytes before the key is read, and `-f` changes them. */
function filtered(letters: string, encode: Encoder): Encoder {
  if (!/[dfi]/.test(letters)) return encode;
  const folds = letters.includes("f");
  const keeps = letters.includes("d") ? isDictionaryByte : letters.includes("i") ? isPrintableByte : undefined;
  let kept = new Uint8Array(64);
  return (out, bytes, from, to) => {
    if (to - from > kept.length) kept = new Uint8Array(to - from);
    let size = 0;
    for (let at = from; at < to; at++) {
      const byte = bytes[at]!;
      if (!keeps || keeps(byte)) kept[size++] = folds && isAlpha(byte) ? byte & ~32 : byte;
    }
    encode(out, kept, 0, size);
  };
}

const isDictionaryByte = (byte: number): boolean => isAlpha(byte) || isDigit(byte) || separatesFields(byte);
const isPrintableByte = (byte: number): boolean => byte >= 0x20 && byte < 0x7f;

function invert({ bytes, size }: Records, from: number): void {
  for (let at = from; at < size; at++) bytes[at]! ^= 0xff;
}

function pushWord(out: Records, word: number): void {
  for (let shift = 24; shift >= 0; shift -= 8) out.push(word >>> shift);
}

/** A zero ends the code, so the bytes 0 and 1 are escaped. */
function encodeText(out: Records, bytes: Uint8Array, from: number, to: number): void {
  for (let at = from; at < to; at++) {
    const byte = bytes[at]!;
    if (byte <= 1) out.push(1);
    out.push(byte <= 1 ? byte + 1 : byte);
  }
  out.push(0);
}

function skipDigits(bytes: Uint8Array, from: number, to: number): number {
  let at = from;
  while (at < to && isDigit(bytes[at]!)) at++;
  return at;
}

/** Exact at any length: the count of whole digits, then all the digits that matter. Returns where the number ends. */
function encodeNumber(out: Records, bytes: Uint8Array, from: number, to: number): number {
  let start = skipBlanks(bytes, from, to);
  const negative = start < to && bytes[start] === MINUS;
  if (negative) start++;
  while (start < to && bytes[start] === ZERO) start++;
  const point = skipDigits(bytes, start, to);
  const end = point < to && bytes[point] === POINT ? skipDigits(bytes, point + 1, to) : point;
  let last = end;
  while (last > point && (bytes[last - 1] === ZERO || bytes[last - 1] === POINT)) last--;
  const mark = out.size;
  if (last === start) out.push(MIDDLE);
  else {
    out.push(MIDDLE + 1 + Math.min(point - start, LONG_NUMBER));
    if (point - start >= LONG_NUMBER) pushWord(out, point - start);
    for (let at = start; at < last; at++) if (at !== point) out.push(bytes[at]!);
    out.push(0);
    if (negative) invert(out, mark);
  }
  return end;
}

/** `2K`: the unit decides, and only then the number. */
function encodeSize(out: Records, bytes: Uint8Array, from: number, to: number): void {
  const mark = out.size++;
  const end = encodeNumber(out, bytes, from, to);
  const unit = end < to ? String.fromCharCode(bytes[end]!) : " ";
  const rank = UNITS.indexOf(unit === "k" ? "K" : unit) + 1;
  out.bytes[mark] = MIDDLE + rank * Math.sign(out.bytes[mark + 1]! - MIDDLE);
}

/** What is not a number comes first, then NaN, then the numbers. */
function encodeFloat(out: Records, bytes: Uint8Array, from: number, to: number): void {
  const text = fromBytes(bytes.subarray(from, to));
  const decimal = DECIMAL.exec(text);
  if (decimal) encodeDecimal(out, decimal);
  else {
    const { value, end } = readLongDouble(text);
    const spelled = `${approximate(value)}`.replace("Infinity", `1e${MAX_POWER}`);
    if (end === 0 || spelled === "NaN") out.push(end === 0 ? 0 : 1);
    else encodeDecimal(out, DECIMAL.exec(spelled)!);
  }
}

function encodeDecimal(out: Records, parts: RegExpExecArray): void {
  const [, sign, whole = "", fraction = "", exponent = 0] = parts;
  const digits = whole + fraction;
  const first = digits.search(/[1-9]/);
  const power = Number(exponent) + whole.length - first;
  if (first < 0 || power < -MAX_POWER) {
    out.push(MIDDLE);
    return;
  }
  let end = power > MAX_POWER ? first : digits.length;
  while (end > first && digits[end - 1] === "0") end--;
  const mark = out.size;
  out.push(MIDDLE + 1);
  pushWord(out, Math.min(power, MAX_POWER + 1) + MAX_POWER);
  for (let at = first; at < end; at++) out.push(digits.charCodeAt(at));
  out.push(0);
  if (sign === "-") invert(out, mark);
}

function encodeMonth(out: Records, bytes: Uint8Array, from: number, to: number): void {
  const start = skipBlanks(bytes, from, to);
  const name = toUpperCase(fromBytes(bytes.subarray(start, Math.min(to, start + 3))), true);
  out.push(MONTHS.indexOf(name) + 1);
}

function encodeVersion(out: Records, bytes: Uint8Array, from: number, to: number): void {
  if (to - from > LONGEST_VERSION) throw new Failure(`a key for version sort is longer than ${LONGEST_VERSION} bytes`);
  out.reserve(VERSION_GROWTH * (to - from) + OVERHEAD);
  const key = versionKey(fromBytes(bytes.subarray(from, to)));
  for (let at = 0; at < key.length; at++) out.push(key.charCodeAt(at));
}

/** A salted hash comes first, so equal keys stay together. */
function shuffler(salt: number): Encoder {
  return (out, bytes, from, to) => {
    let hash = salt;
    for (let at = from; at < to; at++) hash = mix(hash + bytes[at]! + 1);
    pushWord(out, mix(hash));
    encodeText(out, bytes, from, to);
  };
}

function mix(word: number): number {
  const mixed = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  return Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
}
