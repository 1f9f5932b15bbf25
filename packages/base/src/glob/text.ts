// What can be told of a pattern, or done to it, without parsing it.
import { escapeMatches } from "../text/quote.ts";

const MAX_STARS = 64;

/** Whether the pattern has a wildcard that is not quoted. A `[` counts only when a `]` follows in the same name. */
export function hasGlobChars(pattern: string, extglob: boolean): boolean {
  let inBracket = false;
  for (let at = 0; at < pattern.length; at++) {
    const char = pattern[at];
    if (char === "*" || char === "?" || (char === "]" && inBracket)) return true;
    if (extglob && (char === "+" || char === "@" || char === "!") && pattern[at + 1] === "(") return true;
    if (char === "\\") at++;
    else if (char === "[") inBracket = true;
    else if (char === "/") inBracket = false;
  }
  return false;
}

/** A pattern that matches just this text, also inside brackets or an extglob list. */
export const escapeGlob = (text: string): string => escapeMatches(text, /[\\*?[\]()|!@+^-]/g);

/** The text that a pattern without wildcards matches. */
export const unescapeGlob = (pattern: string): string =>
  pattern.includes("\\") ? escapeMatches(pattern, /\\./gs, (escaped) => escaped[1]!) : pattern;

/** The texts that its stars separate, if a pattern has no other wildcard. */
export function starPieces(pattern: string, extglob: boolean): string[] | undefined {
  const pieces: string[] = [];
  let start = 0;
  for (let at = 0; at < pattern.length; at++) {
    const char = pattern[at];
    if (char === "?" || char === "[" || (extglob && char === "(")) return undefined;
    if (char === "\\") at++;
    else if (char === "*") {
      if (pieces.push(pattern.slice(start, at)) > MAX_STARS) return undefined;
      start = at + 1;
    }
  }
  return [...pieces, pattern.slice(start)].map(unescapeGlob);
}
