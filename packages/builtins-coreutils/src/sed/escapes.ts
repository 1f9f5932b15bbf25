// sed's own backslash escapes, which are decoded before a text or a replacement is read.
import { toUpperCase } from "@sandshell/bashkit-base";

const ESCAPE = /\\(?:d[0-9]{1,3}|o[0-7]{1,3}|x[0-9a-fA-F]{1,2}|c(?:\\\\|[^\\])|.)/gs;
const RADIX: Readonly<Record<string, number>> = { d: 10, o: 8, x: 16 };
const LETTERS = "abfnrtv";
const CONTROLS = "\x07\b\f\n\r\t\v";

/** In text any other backslash is dropped; in a replacement it stays, for the parser of those. */
export function decodeEscapes(text: string, place: "replacement" | "text"): string {
  if (!text.includes("\\")) return text;
  return text.replace(ESCAPE, (sequence) => {
    const byte = byteFor(sequence[1]!, sequence.slice(2));
    if (byte === undefined) return place === "text" ? sequence.slice(1) : sequence;
    return place === "replacement" && (byte === "&" || byte === "\\") ? `\\${byte}` : byte;
  });
}

function byteFor(letter: string, rest: string): string | undefined {
  if (rest === "") return letter === "b" ? undefined : CONTROLS[LETTERS.indexOf(letter)];
  const code = letter === "c" ? toUpperCase(rest, true).charCodeAt(0) ^ 0x40 : Number.parseInt(rest, RADIX[letter]);
  return String.fromCharCode(code & 0xff);
}

/** How the `l` command shows a byte. */
export function showByte(byte: string): string {
  if (byte === "\\") return "\\\\";
  if (byte >= " " && byte <= "~") return byte;
  return `\\${LETTERS[CONTROLS.indexOf(byte)] ?? byte.charCodeAt(0).toString(8).padStart(3, "0")}`;
}
