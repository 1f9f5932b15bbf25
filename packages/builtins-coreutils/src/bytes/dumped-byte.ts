import { controlLetter } from "@sandshell/bashkit-base";

export const isPrintable = (byte: number): boolean => byte >= 32 && byte < 127;

/** As `od -c` and `hexdump -c` show it. */
export function asCharacter(byte: number): string {
  if (isPrintable(byte)) return String.fromCharCode(byte);
  const letter = byte === 0 ? "0" : controlLetter(byte);
  return letter ? `\\${letter}` : byte.toString(8).padStart(3, "0");
}
