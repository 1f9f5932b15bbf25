// The three shapes of xxd's output.
import { fromBytes, toBytes } from "@sandshell/bashkit-base";
import { fromEbcdic } from "../ebcdic.ts";

export interface Layout {
  /** `format` gets a multiple of so many bytes, except at the end. */
  readonly unit: number;
  readonly opening: string;
  format(bytes: string, position: number): string;
  closing(size: number): string;
}

export interface ColumnSettings {
  readonly style: "hex" | "littleEndian" | "bits";
  readonly columns: number;
  readonly group: number;
  readonly uppercase: boolean;
  readonly decimal: boolean;
  readonly ebcdic: boolean;
  readonly autoskip: boolean;
  readonly firstOffset: number;
}

const NEWLINE = 10;
const SPACE = 32;
const DOT = 46;
const ZERO = 48;
const COLON = 58;
/** The 20 digits of the largest offset, a colon and a space. */
const MAX_LABEL_LENGTH = 22;

const digitsIn = (uppercase: boolean): string => (uppercase ? "0123456789ABCDEF" : "0123456789abcdef");

export function plainLayout(columns: number, uppercase: boolean): Layout {
  const digits = toBytes(digitsIn(uppercase));
  return {
    unit: 1,
    opening: "",
    format(bytes, position): string {
      const text = new Uint8Array(bytes.length * 3);
      let end = 0;
      for (let at = 0, column = position % columns; at < bytes.length; at++) {
        const byte = bytes.charCodeAt(at);
        text[end++] = digits[byte >> 4]!;
        text[end++] = digits[byte & 15]!;
        if (++column < columns) continue;
        text[end++] = NEWLINE;
        column = 0;
      }
      return fromBytes(text, end);
    },
    closing: (size) => (size % columns > 0 || columns === Number.POSITIVE_INFINITY ? "\n" : ""),
  };
}

export function includeLayout(columns: number, uppercase: boolean, names?: { array: string; length: string }): Layout {
  const digits = digitsIn(uppercase);
  const prefix = uppercase ? "0X" : "0x";
  return {
    unit: 1,
    opening: names ? `unsigned char ${names.array}[] = {\n` : "",
    format(bytes, position): string {
      let text = "";
      for (let at = 0; at < bytes.length; at++) {
        const byte = bytes.charCodeAt(at);
        const separator = (position + at) % columns > 0 ? ", " : position + at > 0 ? ",\n  " : "  ";
        text += separator + prefix + digits[byte >> 4] + digits[byte & 15];
      }
      return text;
    },
    closing: (size) => (size > 0 ? "\n" : "") + (names ? `};\nunsigned int ${names.length} = ${size};\n` : ""),
  };
}

/** An offset, groups of digits, and the bytes as text. */
export function columnLayout(settings: ColumnSettings): Layout {
  const format = lineFormatter(settings);
  const layout = { unit: settings.columns, opening: "", format, closing: (): string => "" };
  return settings.autoskip ? skippingZeros(layout) : layout;
}

function lineFormatter(settings: ColumnSettings): Layout["format"] {
  const { style, columns, group } = settings;
  const digits = toBytes(digitsIn(settings.uppercase));
  const characters = settings.ebcdic ? fromEbcdic() : undefined;
  const isBits = style === "bits";
  const groupWidth = group * (isBits ? 8 : 2) + 1;
  const mirror = style === "littleEndian" ? group - 1 : 0;
  const places = Array.from({ length: columns }, (_, column) => Math.floor((groupWidth * (column ^ mirror)) / group));
  const textPlace = Math.floor((groupWidth * columns - 1) / group) + 2;
  return (bytes, position) => {
    const lineLength = MAX_LABEL_LENGTH + textPlace + columns + 1;
    const text = new Uint8Array(Math.ceil(bytes.length / columns) * lineLength).fill(SPACE);
    let end = 0;
    for (let start = 0; start < bytes.length; start += columns) {
      const count = Math.min(columns, bytes.length - start);
      end = writeLabel(text, end, position + start, settings);
      for (let column = 0; column < count; column++) {
        const byte = bytes.charCodeAt(start + column);
        const place = end + places[column]!;
        if (isBits) for (let bit = 0; bit < 8; bit++) text[place + bit] = ZERO + ((byte >> (7 - bit)) & 1);
        else {
          text[place] = digits[byte >> 4]!;
          text[place + 1] = digits[byte & 15]!;
        }
        const character = characters ? characters[byte]! : byte;
        text[end + textPlace + column] = character >= SPACE && character < 127 ? character : DOT;
      }
      end += textPlace + count;
      text[end++] = NEWLINE;
    }
    return fromBytes(text, end);
  };
}

/** Gives where the digits start. */
function writeLabel(text: Uint8Array, start: number, position: number, settings: ColumnSettings): number {
  const offset = settings.firstOffset + position;
  const unsigned = offset < 0 ? BigInt.asUintN(64, BigInt(offset)) : offset;
  const label = unsigned.toString(settings.decimal ? 10 : 16);
  let end = start;
  for (let width = label.length; width < 8; width++) text[end++] = ZERO;
  for (let at = 0; at < label.length; at++) text[end++] = label.charCodeAt(at);
  text[end] = COLON;
  return end + 2;
}

/** Of a run of lines of zeros the first is printed, and so is the last line of all. `*` stands for two or more. */
function skippingZeros({ unit, format }: Layout): Layout {
  const zeros = "\0".repeat(unit);
  let run = 0;
  const skipped = (count: number, end: number): string =>
    count > 1 ? "*\n" : count === 1 ? format(zeros, end - unit) : "";
  return {
    unit,
    opening: "",
    format(bytes, position): string {
      let text = "";
      for (let at = 0; at < bytes.length; at += unit) {
        const line = bytes.slice(at, at + unit);
        if (line !== zeros) text += skipped(run - 1, position + at);
        run = line === zeros ? run + 1 : 0;
        if (run <= 1) text += format(line, position + at);
      }
      return text;
    },
    closing: (size) => (run > 1 ? skipped(run - 2, size - unit) + format(zeros, size - unit) : ""),
  };
}
