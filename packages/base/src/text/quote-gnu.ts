// The ways the GNU tools show a name, in messages and in listings.
import { append } from "./bytes.ts";
import { escapeApostrophes, escapeByte, escapeMatches, escapeUnprintable, hasUnprintable } from "./quote.ts";
import { findUnprintable } from "./width.ts";

/** The values of `--quoting-style`, in the order that GNU lists them. */
export const QUOTING_STYLES = [
  "literal",
  "shell",
  "shell-always",
  "shell-escape",
  "shell-escape-always",
  "c",
  "c-maybe",
  "escape",
  "locale",
  "clocale",
] as const;

export type QuotingStyle = (typeof QUOTING_STYLES)[number];

const OPEN_QUOTE = "\xe2\x80\x98";
const CLOSE_QUOTE = "\xe2\x80\x99";
const NEEDS_SHELL_QUOTES = /[ \t\n\r!"$&'()*;<=>?[\\^`|]|^[#~]|^[{}]?$/;
const PUNCTUATION = /[ -/:-@[-`{-~]|\xe2\x80\x99/g;
const BARS_DOUBLE_QUOTES = /[!"$&()*;<=>?[\\^`|{}]|.[#~]/;

/** A file's name in a sentence: `cannot access 'x'`. */
export const quoteName = (text: string): string => quoteInStyle(text, "shell-escape-always");

/** A file's name before a colon: `cat: x: No such file or directory`. */
export const quoteNameIfNeeded = (text: string): string => quoteInStyle(text, "shell-escape", ":");

/** Any other argument: `invalid number: ‘x’`. */
export const quoteValue = (text: string): string => quoteInStyle(text, "locale");

/** The characters of `alsoSpecial` call for quotes or a backslash too, as a space does in `ls -b`. */
export function quoteInStyle(text: string, style: QuotingStyle, alsoSpecial = ""): string {
  const hasExtra = [...alsoSpecial].some((char) => text.includes(char));
  switch (style) {
    case "literal":
      return text;
    case "shell":
      return hasExtra || NEEDS_SHELL_QUOTES.test(text) ? quoteInStyle(text, "shell-always") : text;
    case "shell-always":
      return suitsDoubleQuotes(text) ? `"${text}"` : `'${escapeApostrophes(text)}'`;
    case "shell-escape":
      return hasExtra || NEEDS_SHELL_QUOTES.test(text) || hasUnprintable(text) ? quoteName(text) : text;
    case "shell-escape-always":
      return hasUnprintable(text) ? quoteInRuns(text) : quoteInStyle(text, "shell-always");
    case "c":
      return `"${backslashed(text, ['"', ...alsoSpecial])}"`;
    case "c-maybe":
      return hasExtra || text.includes('"') || hasUnprintable(text) ? quoteInStyle(text, "c") : text;
    case "escape":
      return backslashed(text, [...alsoSpecial]);
    case "locale":
    case "clocale":
      return OPEN_QUOTE + backslashed(text, [CLOSE_QUOTE, ...alsoSpecial]) + CLOSE_QUOTE;
  }
}

const suitsDoubleQuotes = (text: string): boolean =>
  text.includes("'") && !BARS_DOUBLE_QUOTES.test(text) && !hasUnprintable(text);

function backslashed(text: string, specials: readonly string[]): string {
  const spell = (found: string): string => (found === "\\" || specials.includes(found) ? `\\${found}` : found);
  return escapeUnprintable(escapeMatches(text, PUNCTUATION, spell));
}

/** `'a'$'\n''b'`: printable runs in plain quotes, and the others in `$'…'`. */
function quoteInRuns(text: string): string {
  let quoted = "";
  let from = 0;
  const printable = (run: string, afterEscape: boolean): string =>
    (afterEscape && run !== "" && run[0] !== "'" ? "''" : "") + escapeApostrophes(run);
  for (let at = findUnprintable(text); at >= 0; at = findUnprintable(text, from)) {
    if (at > from || at === 0) quoted = append(quoted, `${printable(text.slice(from, at), from > 0)}'$'`);
    quoted = append(quoted, escapeByte(text[at]!));
    from = at + 1;
  }
  // GNU starts with a needless '' when a name holds an apostrophe and ends in an escape.
  const padded = findUnprintable(text) > 0 && from === text.length && text.indexOf("'") > 0;
  return `'${padded ? "''" : ""}${quoted}${printable(text.slice(from), true)}'`;
}
