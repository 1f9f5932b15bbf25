import type { Word } from "./words.ts";

export interface Numeral {
  /** A sign makes a different token: `2024-03-05` is an unsigned number and two signed ones. */
  readonly kind: "unsigned" | "signed";
  readonly value: number;
  readonly digits: number;
}

/** Seconds with a fraction. The value is rounded down, and the nanoseconds count up from it. */
export interface Decimal {
  readonly kind: "decimal" | "signed-decimal";
  readonly value: number;
  readonly nanoseconds: number;
}

export type Token = Word | Numeral | Decimal | { readonly kind: ":" | "/" | "," | "@" | "unknown" };

export const BILLION = 1e9;
const TOKEN = /(?:([-+])[ \t-\r]*)?(\d+)(?:[.,](\d+))?|([A-Za-z][A-Za-z.]*)|[^-+ \t-\r]/g;

/** Spaces, comments in parentheses, and signs with no number after them make no token. */
export function tokenize(text: string, lookUp: (word: string) => Word | undefined): Token[] {
  const tokens: Token[] = [];
  let depth = 0;
  for (const [found, sign, whole, fraction, word] of text.matchAll(TOKEN)) {
    if (found === "(") depth++;
    else if (depth > 0) depth -= found === ")" ? 1 : 0;
    else if (whole) tokens.push(fraction ? decimal(sign, whole, fraction) : numeral(sign, whole));
    else if (found === ":" || found === "/" || found === "," || found === "@") tokens.push({ kind: found });
    else tokens.push((word && lookUp(word)) || { kind: "unknown" });
  }
  return tokens;
}

function numeral(sign: string | undefined, digits: string): Numeral {
  return { kind: sign ? "signed" : "unsigned", value: Number((sign ?? "") + digits), digits: digits.length };
}

function decimal(sign: string | undefined, whole: string, fraction: string): Decimal {
  const kind = sign ? "signed-decimal" : "decimal";
  const nanoseconds = Number(fraction.slice(0, 9).padEnd(9, "0"));
  if (sign !== "-") return { kind, value: Number(whole), nanoseconds };
  const below = nanoseconds + (/[1-9]/.test(fraction.slice(9)) ? 1 : 0);
  return { kind, value: -Number(whole) - Math.sign(below), nanoseconds: (BILLION - below) % BILLION };
}
