import { decodeSedEscapes, escapeByte } from "@sandshell/bashkit-base";

/** In the text of `a`, `i`, `c` and `y`, a backslash that makes no escape is dropped. */
export const decodeText = (text: string): string =>
  decodeSedEscapes(text, (sequence, byte) => byte || sequence.slice(1));

/** In a replacement it stays, and `\x26` is a plain "&". */
export const decodeReplacement = (text: string): string =>
  decodeSedEscapes(text, (sequence, byte) => (byte === "&" || byte === "\\" ? `\\${byte}` : byte || sequence));

/** How the `l` command shows a byte. */
export function showByte(byte: string): string {
  if (byte === "\\") return "\\\\";
  if (byte >= " " && byte <= "~") return byte;
  return escapeByte(byte);
}
