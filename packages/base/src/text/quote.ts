// The ways bash writes a value so that it can be read back.
import type { Meter } from "../meter.ts";
import { controlLetter } from "./ascii.ts";
import { append } from "./bytes.ts";
import { checkEscapes } from "./pieces.ts";
import { findUnprintable } from "./width.ts";

const SPECIAL = /[ \t\n'"\\|&;()<>!{}*[?\]^$`]|^#|(?:^|[=:])~/;
const BACKSLASHED = /[ '"\\|&;()<>!{}*[?\]^$`,]|^#|(?<=^|[=:])~/g;

/** Call this before quoting a text that may be large: a byte can become six, and each such byte is a step. */
export function chargeQuoting(text: string, meter: Meter): void {
  meter.admit(6 * text.length);
  meter.step(text.length >>> 2);
}

/** Puts a backslash before each match of a global pattern. `replace` would hold every match at once, uncharged. */
export function escapeMatches(text: string, pattern: RegExp, spell = (found: string): string => `\\${found}`): string {
  let escaped = "";
  let from = 0;
  let count = 0;
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    checkEscapes(++count);
    escaped = append(escaped, text.slice(from, match.index) + spell(match[0]));
    from = pattern.lastIndex;
  }
  return escaped + text.slice(from);
}

export const escapeApostrophes = (text: string): string => escapeMatches(text, /'/g, () => "'\\''");

export const hasUnprintable = (text: string): boolean => findUnprintable(text) >= 0;

/** Writes each unprintable byte as C does: `\n`, `\033`. */
export function escapeUnprintable(text: string, spell: (byte: string) => string = escapeByte): string {
  let escaped = "";
  let from = 0;
  let count = 0;
  for (let at = findUnprintable(text); at >= 0; at = findUnprintable(text, from)) {
    checkEscapes(++count);
    escaped = append(escaped, text.slice(from, at) + spell(text[at]!));
    from = at + 1;
  }
  return escaped + text.slice(from);
}

/** `\001` */
export const escapeInOctal = (byte: string): string => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`;

/** As C writes it: `\n`, or else in octal. */
export function escapeByte(byte: string): string {
  const letter = controlLetter(byte.charCodeAt(0));
  return letter ? `\\${letter}` : escapeInOctal(byte);
}

/** `$'a\nb'` */
export function quoteAnsiC(text: string): string {
  return `$'${escapeUnprintable(escapeMatches(text, /['\\]/g), (byte) => (byte === "\x1b" ? "\\E" : escapeByte(byte)))}'`;
}

/** `printf %q`: `a\ b` */
export function quoteBackslash(text: string): string {
  if (text === "") return "''";
  return hasUnprintable(text) ? quoteAnsiC(text) : escapeMatches(text, BACKSLASHED);
}

/** `alias` and `trap`: single quotes, whatever is inside. */
export const quoteSingle = (text: string): string => (text === "'" ? "\\'" : `'${escapeApostrophes(text)}'`);

/** `${x@Q}` */
export const quoteReusable = (text: string): string => (hasUnprintable(text) ? quoteAnsiC(text) : quoteSingle(text));

/** Whether the shell would read some character of this word as syntax. */
export const hasShellSyntax = (text: string): boolean => SPECIAL.test(text);

/** A word in the trace of `set -x`, where a newline or a tab stays as it is. */
export function quoteIfNeeded(text: string): string {
  if (text === "" || hasShellSyntax(text)) return quoteSingle(text);
  return hasUnprintable(text) ? quoteAnsiC(text) : text;
}

/** A value in the listing of `set`, which keeps to one line and leaves an empty value bare. */
export const quoteForListing = (text: string): string =>
  hasUnprintable(text) || hasShellSyntax(text) ? quoteReusable(text) : text;

/** A value in `declare -p`. */
export const quoteDouble = (text: string): string =>
  hasUnprintable(text) ? quoteAnsiC(text) : `"${escapeMatches(text, /["$\\`]/g)}"`;
