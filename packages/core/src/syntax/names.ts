import { isDigit, isWordByte } from "@sandshell/bashkit-base";
import { codeAt } from "./characters.ts";

export const RESERVED_WORDS = [
  "if",
  "then",
  "else",
  "elif",
  "fi",
  "case",
  "esac",
  "for",
  "select",
  "while",
  "until",
  "do",
  "done",
  "in",
  "function",
  "time",
  "{",
  "}",
  "!",
  "[[",
  "]]",
  "coproc",
] as const;

export type ReservedWord = (typeof RESERVED_WORDS)[number];

const RESERVED = new Map<string, ReservedWord>(RESERVED_WORDS.map((word) => [word, word]));

export const asReservedWord = (text: string): ReservedWord | undefined => RESERVED.get(text);

export const startsName = (code: number): boolean => isWordByte(code) && !isDigit(code);

/** Where the run of letters, digits and underscores that begins at `start` ends. */
export function endOfName(text: string, start: number): number {
  let end = start;
  while (isWordByte(codeAt(text, end))) end++;
  return end;
}

export const isName = (text: string): boolean => startsName(codeAt(text, 0)) && endOfName(text, 0) === text.length;

export interface Reference {
  readonly name: string;
  /** As written, without its brackets. */
  readonly subscript?: string;
}

/** Splits `name` or `name[subscript]`, as given to `unset`, `read`, `printf -v` or a nameref. */
export function parseReference(text: string): Reference | undefined {
  if (!startsName(codeAt(text, 0))) return undefined;
  const end = endOfName(text, 0);
  if (end === text.length) return { name: text, subscript: undefined };
  if (text[end] !== "[" || text.length === end + 2 || closingBracket(text, end) !== text.length - 1) return undefined;
  return { name: text.slice(0, end), subscript: text.slice(end + 1, -1) };
}

function closingBracket(text: string, open: number): number {
  let depth = 0;
  let quote = "";
  for (let index = open; index < text.length; index++) {
    const character = text[index];
    if (character === "\\" && quote !== "'") index++;
    else if (quote) quote = character === quote ? "" : quote;
    else if (character === "'" || character === '"' || character === "`") quote = character;
    else if (character === "[") depth++;
    else if (character === "]" && --depth === 0) return index;
  }
  return -1;
}
