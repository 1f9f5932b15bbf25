// hexdump's format strings: units such as `8/2 "%04x "`, which is eight times two bytes.
import { controlOf, Failure, type Meter } from "@sandshell/bashkit-base";
import { type Conversion, conversionOf } from "./conversions.ts";

export type Piece = string | Conversion;

export interface Unit {
  /** Undefined if it was left out. */
  readonly count: number | undefined;
  /** The bytes that one turn takes. */
  readonly size: number;
  readonly pieces: readonly Piece[];
}

export type Format = readonly Unit[];

const UNIT = /[ \t-\r]*(?:(\d+)(?=[ \t-\r/]))?[ \t-\r]*(?:\/[ \t-\r]*(\d+)[ \t-\r]+)?"([^"]*)"[ \t-\r]*/y;
const PIECE = /[^%]+|(%[-+ #0-9]*(?:\.\d*)?)(_[aA].?|_.?|.?)/gs;
const MAX_LENGTH = 65_536;

export function readFormat(source: string, meter: Meter): Format {
  if (source.length > MAX_LENGTH) throw new Failure("format is too long");
  meter.hold(source.length * 128);
  const units: Unit[] = [];
  for (UNIT.lastIndex = 0; UNIT.lastIndex < source.length;) {
    const [, count, size, text] = UNIT.exec(source) ?? [];
    if (text === undefined) throw new Failure(`bad format {${source}}`);
    const pieces = readPieces(unescapeText(text), size === undefined ? undefined : Number(size), meter);
    const takers = pieces.filter((piece) => sizeOf(piece) > 0);
    if (size !== undefined && takers.length > 1) throw new Failure("byte count with multiple conversion characters");
    units.push({
      count: count === undefined ? undefined : Number(count),
      size: takers.reduce((sum, piece) => sum + sizeOf(piece), 0),
      pieces,
    });
  }
  return units;
}

export const bytesTakenBy = (format: Format): number =>
  format.reduce((sum, { count = 1, size }) => sum + count * size, 0);

/** A last unit with no count repeats to the end of the block. */
export function stretch(format: Format, blockSize: number): Format {
  const last = format.at(-1);
  if (!last || last.count !== undefined || last.size === 0) return format;
  return format.with(-1, { ...last, count: 1 + Math.floor((blockSize - bytesTakenBy(format)) / last.size) });
}

const sizeOf = (piece: Piece): number => (typeof piece === "string" ? 0 : piece.size);

function readPieces(text: string, size: number | undefined, meter: Meter): Piece[] {
  return Array.from(text.matchAll(PIECE), ([whole, start, name = ""]) =>
    start === undefined ? whole : conversionOf(start, name, size, meter),
  );
}

/** Any other character after a backslash stands for itself. */
const unescapeText = (text: string): string =>
  text.replace(/\\(.)/gs, (_, letter: string) => controlOf(letter) ?? letter);
