// What `-k` says: where a key lies in a line, and how it is ordered.
import { Failure, quoteValue } from "@sandshell/bashkit-base";
import { separatesFields } from "../lines.ts";

export interface Position {
  /** Counted from 0. */
  readonly field: number;
  /** Bytes from the start of the field. At the end of a key, 0 means all of the field. */
  readonly offset: number;
  readonly skipsBlanks: boolean;
}

export interface Key {
  readonly start: Position;
  /** Undefined for the end of the line. */
  readonly end: Position | undefined;
  /** The ordering options, as letters. */
  readonly letters: string;
}

const ORDERING_LETTERS = /^[bdfgiMhnRrV]*/;

/** A key with no letters of its own takes the `global` ones. */
export function parseKey(spec: string, global: string): Key {
  const start = parsePosition(spec, spec, "invalid number at field start", 1);
  const end =
    start.rest[0] === "," ? parsePosition(start.rest.slice(1), spec, "invalid number after ','", 0) : undefined;
  if ((end ?? start).rest) throw badSpec("stray character in field spec", spec);
  const own = start.letters + (end?.letters ?? "");
  const place = ({ field, offset, letters }: typeof start): Position => ({
    field,
    offset,
    skipsBlanks: (own ? letters : global).includes("b"),
  });
  return { start: place(start), end: end && place(end), letters: checked(own || global) };
}

export const wholeLineKey = (letters: string): Key => ({
  start: { field: 0, offset: 0, skipsBlanks: letters.includes("b") },
  end: undefined,
  letters: checked(letters),
});

interface PositionRead {
  readonly field: number;
  readonly offset: number;
  readonly letters: string;
  readonly rest: string;
}

function parsePosition(text: string, spec: string, complaint: string, firstOffset: number): PositionRead {
  const [field, afterField] = readCount(text, complaint);
  if (field === 0) throw badSpec("field number is zero", spec);
  const [offset, afterOffset] =
    afterField[0] === "." ? readCount(afterField.slice(1), "invalid number after '.'") : [firstOffset, afterField];
  if (offset < firstOffset) throw badSpec("character offset is zero", spec);
  const letters = ORDERING_LETTERS.exec(afterOffset)![0];
  return { field: field - 1, offset: offset - firstOffset, letters, rest: afterOffset.slice(letters.length) };
}

function readCount(text: string, complaint: string): [count: number, rest: string] {
  const digits = /^ *\+?\d+/.exec(text)?.[0];
  if (!digits) throw new Failure(`${complaint}: invalid count at start of ${quoteValue(text)}`);
  return [Number(digits), text.slice(digits.length)];
}

const badSpec = (problem: string, spec: string): Failure =>
  new Failure(`${problem}: invalid field specification ${quoteValue(spec)}`);

function checked(letters: string): string {
  if (letters.length < 2 || [/n/, /g/, /h/, /M/, /[VRdi]/].filter((kind) => kind.test(letters)).length < 2)
    return letters;
  const shown = [..."dfghiMnRV"].filter((letter) => letters.includes(letter)).join("");
  throw new Failure(`options '-${shown.includes("d") ? shown.replace("i", "") : shown}' are incompatible`);
}

/** Stands for a separator when there is no `-t`: a field is then some blanks and the word after them. */
export const BLANKS = -1;

export function keyStart(line: Uint8Array, from: number, to: number, position: Position, separator: number): number {
  const at = skipFields(line, from, to, position.field, separator);
  return Math.min(to, (position.skipsBlanks ? skipBlanks(line, at, to) : at) + position.offset);
}

export function keyEnd(line: Uint8Array, from: number, to: number, position: Position, separator: number): number {
  if (position.offset > 0) return keyStart(line, from, to, position, separator);
  return fieldEnd(line, skipFields(line, from, to, position.field, separator), to, separator);
}

export function skipBlanks(line: Uint8Array, from: number, to: number): number {
  let at = from;
  while (at < to && separatesFields(line[at]!)) at++;
  return at;
}

function skipFields(line: Uint8Array, from: number, to: number, count: number, separator: number): number {
  let at = from;
  for (let field = 0; field < count && at < to; field++) {
    at = fieldEnd(line, at, to, separator);
    if (separator !== BLANKS && at < to) at++;
  }
  return at;
}

function fieldEnd(line: Uint8Array, from: number, to: number, separator: number): number {
  let at = from;
  if (separator !== BLANKS) while (at < to && line[at] !== separator) at++;
  else for (at = skipBlanks(line, at, to); at < to && !separatesFields(line[at]!);) at++;
  return at;
}
