// What each % of a hexdump format makes of its bytes.
import {
  type Directive,
  directiveOf,
  Failure,
  formatFloat,
  formatInteger,
  formatString,
  type Meter,
  pad,
  toBytes,
} from "@sandshell/bashkit-base";
import { asCharacter, isPrintable } from "../dumped-byte.ts";

export interface Conversion {
  readonly size: number;
  /** `%_A`: its unit is printed once, after all the input. */
  readonly isFinal: boolean;
  /** What stands in its place past the end of the input. */
  blank(): string;
  format(bytes: string, at: number, address: number): string;
}

type Formatter = Conversion["format"];

const CONTROL_NAMES =
  "nul soh stx etx eot enq ack bel bs ht lf vt ff cr so si dle dc1 dc2 dc3 dc4 nak syn etb can em sub esc fs gs rs us";

const CHARACTERS: Readonly<Record<string, (byte: number) => string>> = {
  c: (byte) => String.fromCharCode(byte),
  _p: (byte) => (isPrintable(byte) ? String.fromCharCode(byte) : "."),
  _c: asCharacter,
  _u(byte): string {
    if (isPrintable(byte)) return String.fromCharCode(byte);
    return byte === 127 ? "del" : (CONTROL_NAMES.split(" ")[byte] ?? byte.toString(16));
  },
};

/** `start` is the % with its flags, width and precision. */
export function conversionOf(start: string, name: string, given: number | undefined, meter: Meter): Conversion {
  const directive = directiveOf(start + (/^(?:_[aA])?([diouxXeEfgG])$/.exec(name)?.[1] ?? "s"));
  const [size, format] = formatterOf(directive, name, given, meter);
  return {
    size,
    isFinal: name.startsWith("_A"),
    blank: () => pad(directive, "", meter),
    format: size === 1 && directive.width + (directive.precision ?? 0) < 64 ? remembering(format) : format,
  };
}

function formatterOf(directive: Directive, name: string, given: number | undefined, meter: Meter): [number, Formatter] {
  const sizeAmong = (usual: number, ...others: number[]): number => {
    if (given && given !== usual && !others.includes(given))
      throw new Failure(`bad byte count for conversion character ${name}`);
    return given || usual;
  };
  const spell = CHARACTERS[name];
  if (spell) return [sizeAmong(1), (bytes, at): string => formatString(directive, spell(bytes.charCodeAt(at)), meter)];
  if (/^_[aA][dox]$/.test(name)) return [0, (_bytes, _at, address): string => formatInteger(directive, address, meter)];
  if (/^[diouxX]$/.test(name)) {
    const size = sizeAmong(4, 1, 2, 8);
    const isSigned = name === "d" || name === "i";
    return [size, (bytes, at): string => formatInteger(directive, integerAt(bytes, at, size, isSigned), meter)];
  }
  if (/^[eEfgG]$/.test(name)) {
    const size = sizeAmong(8, 4);
    return [size, (bytes, at): string => formatFloat(directive, floatOf(bytes.slice(at, at + size)), meter)];
  }
  if (name !== "s") throw new Failure(`bad conversion character %${name}`);
  const size = given || directive.precision;
  if (size === undefined) throw new Failure("%s requires a precision or a byte count");
  return [size, (bytes, at): string => formatString(directive, bytes.slice(at, at + size).split("\0", 1)[0]!, meter)];
}

function remembering(format: Formatter): Formatter {
  const known: (string | undefined)[] = new Array(256);
  return (bytes, at) => {
    const byte = bytes.charCodeAt(at);
    known[byte] ??= format(bytes, at, 0);
    return known[byte];
  };
}

function integerAt(bytes: string, at: number, size: number, isSigned: boolean): number | bigint {
  if (size === 8)
    return (BigInt(integerAt(bytes, at + 4, 4, isSigned)) << 32n) + BigInt(integerAt(bytes, at, 4, false));
  let value = 0;
  for (let place = size - 1; place >= 0; place--) value = value * 256 + bytes.charCodeAt(at + place);
  return isSigned && value >= 2 ** (size * 8 - 1) ? value - 2 ** (size * 8) : value;
}

function floatOf(bytes: string): number {
  const view = new DataView(toBytes(bytes).buffer);
  return bytes.length === 4 ? view.getFloat32(0, true) : view.getFloat64(0, true);
}
