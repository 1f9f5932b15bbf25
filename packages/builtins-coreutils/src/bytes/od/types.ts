// The formats of `od -t`.
import {
  directiveOf,
  Failure,
  formatFloat,
  quoteValue,
  toBytes,
  UNMETERED,
  withPrecision,
} from "@sandshell/bashkit-base";
import { asCharacter } from "../dumped-byte.ts";

export interface OutputType {
  /** The bytes in one item. */
  readonly size: number;
  /** The columns that the widest item takes. */
  readonly width: number;
  /** Whether the line ends with its bytes as text. */
  readonly showsText: boolean;
  /** Takes an item's bytes, least significant first. */
  format(item: string): string;
}

type ItemFormat = Pick<OutputType, "width" | "format">;

const CONTROL_NAMES =
  "nul soh stx etx eot enq ack bel bs ht nl vt ff cr so si dle dc1 dc2 dc3 dc4 nak syn etb can em sub esc fs gs rs us sp";
const INTEGER_SIZES: Readonly<Record<string, number>> = { C: 1, S: 2, I: 4, L: 8, "": 4 };
const FLOAT_SIZES: Readonly<Record<string, number>> = { F: 4, D: 8, L: 16, "": 8 };
const TYPE = /(?:([ac])|([doux])([CSIL]|\d*)|f([FDL]|\d*))(z?)|(.)/gs;

export function parseTypes(spec: string): OutputType[] {
  return Array.from(spec.matchAll(TYPE), ([, character, integer, integerSize, floatSize, text, stray]) => {
    if (stray) throw new Failure(`invalid character '${stray}' in type string ${quoteValue(spec)}`);
    const showsText = text === "z";
    if (character) return { size: 1, width: 3, showsText, format: tabled(character === "a" ? nameOf : characterOf) };
    const [sizes, written] = integer ? [INTEGER_SIZES, integerSize!] : [FLOAT_SIZES, floatSize!];
    const size = sizes[written] ?? Number(written);
    if (Object.values(sizes).includes(size)) {
      const { width, format } = integer ? integers(integer, size) : floats(size);
      return { size, width, showsText, format: size === 1 ? tabled(format) : format };
    }
    const kind = integer ? "integral" : "floating point";
    throw new Failure(
      `invalid type string ${quoteValue(spec)};\nthis system doesn't provide a ${size}-byte ${kind} type`,
    );
  });
}

/** Formats each of the 256 bytes at most once. */
function tabled(format: OutputType["format"]): OutputType["format"] {
  const texts = new Array<string>(256);
  return (byte) => {
    texts[byte.charCodeAt(0)] ??= format(byte);
    return texts[byte.charCodeAt(0)]!;
  };
}

function nameOf(byte: string): string {
  const code = byte.charCodeAt(0) & 0x7f;
  if (code <= 0x20) return CONTROL_NAMES.split(" ")[code]!;
  return code === 0x7f ? "del" : String.fromCharCode(code);
}

const characterOf = (byte: string): string => asCharacter(byte.charCodeAt(0));

function unsigned(item: string): number | bigint {
  if (item.length > 4) return (BigInt(unsigned(item.slice(4))) << 32n) | BigInt(unsigned(item.slice(0, 4)));
  let value = 0;
  for (let at = item.length - 1; at >= 0; at--) value = value * 256 + item.charCodeAt(at);
  return value;
}

function integers(letter: string, size: number): ItemFormat {
  const bits = 8 * size;
  if (letter === "d") {
    const width = `${-(1n << BigInt(bits - 1))}`.length;
    return { width, format: (item) => `${BigInt.asIntN(bits, BigInt(unsigned(item)))}` };
  }
  const radix = letter === "o" ? 8 : letter === "x" ? 16 : 10;
  const width = ((1n << BigInt(bits)) - 1n).toString(radix).length;
  return {
    width,
    format: (item) =>
      unsigned(item)
        .toString(radix)
        .padStart(width, radix === 10 ? " " : "0"),
  };
}

function floats(size: number): ItemFormat {
  if (size === 16) throw new Failure("long doubles are not supported in this sandbox");
  const isSingle = size === 4;
  const format = (item: string): string => {
    const view = new DataView(toBytes(item).buffer);
    const value = isSingle ? view.getFloat32(0, true) : view.getFloat64(0, true);
    if (Number.isNaN(value)) return item.at(-1)! >= "\x80" ? "-nan" : "nan";
    return shortest(value, isSingle);
  };
  return { width: isSingle ? 15 : 24, format };
}

/** `%g` with the fewest digits that read back as the same number. */
function shortest(value: number, isSingle: boolean): string {
  const isSubnormal = Math.abs(value) < (isSingle ? 2 ** -126 : 2 ** -1022);
  for (let digits = isSubnormal ? 1 : isSingle ? 6 : 15; ; digits++) {
    const text = formatFloat(withPrecision(directiveOf("%g"), digits), value, UNMETERED);
    if (!Number.isFinite(value) || (isSingle ? Math.fround(Number(text)) : Number(text)) === value) return text;
  }
}
