// The C locale's character classes. JavaScript's own trim and case methods also act on bytes above 0x7F.

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;
export const isAlpha = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;
export const isBlank = (code: number): boolean => code === 32 || code === 9;
export const isSpace = (code: number): boolean => code === 32 || (code >= 9 && code <= 13);
export const isWordByte = (code: number): boolean => isAlpha(code) || isDigit(code) || code === 95;

/** C's escapes for the control characters from BEL on, in order. */
const CONTROL_LETTERS = "abtnvfr";
const BEL = 7;

/** "n" for a newline. */
export const controlLetter = (code: number): string | undefined => CONTROL_LETTERS[code - BEL];

/** A newline for "n". */
export function controlOf(letter: string): string | undefined {
  const index = CONTROL_LETTERS.indexOf(letter);
  return index < 0 ? undefined : String.fromCharCode(BEL + index);
}

export function trimStart(text: string): string {
  let start = 0;
  while (isSpace(text.charCodeAt(start))) start++;
  return text.slice(start);
}

export function trimEnd(text: string): string {
  let end = text.length;
  while (isSpace(text.charCodeAt(end - 1))) end--;
  return text.slice(0, end);
}

export const trim = (text: string): string => trimEnd(trimStart(text));
