// What can be told of a word without expanding it.
import { findBraces } from "../expand/braces.ts";
import { ANY_WORDS, UNKNOWN } from "../kit/launches.ts";
import type { Word, WordPart } from "../syntax/tree.ts";

/** An argument as far as it is known. */
export interface Operand {
  /** Its text, with `UNKNOWN` and `SEVERAL` for what is not known. */
  readonly outline: string;
  /** What the script says, unless another command has made it up. */
  readonly word?: Word;
}

/** The parts of a word, with those of double quotes in their place. */
export const flatParts = (parts: readonly WordPart[]): WordPart[] =>
  parts.flatMap((part) => (part.kind === "double-quoted" ? flatParts(part.parts).map(asQuoted) : [part]));

const asQuoted = (part: WordPart): WordPart => (part.kind === "literal" ? { kind: "quoted", text: part.text } : part);

/** A word that is neither split nor matched against files, such as the value of an assignment. */
export const textOutline = ({ parts }: Word): string => flatParts(parts).map(partOutline).join("");

function partOutline(part: WordPart): string {
  if (part.kind === "process") return `/dev/fd/${UNKNOWN}`;
  // As a C string, `$'a\0b'` ends early.
  if (part.kind === "quoted") return part.text.includes("\0") ? UNKNOWN : part.text;
  return part.kind === "literal" ? part.text.replace(/(?<=^|[=:])~[^/:]*/g, UNKNOWN) : UNKNOWN;
}

/** A word of a command. */
export function outlineOf(word: Word): string {
  if (word.parts.some(maySplit)) return ANY_WORDS;
  if (!hasPattern(word) && !findBraces(word.parts)) return textOutline(word);
  const [start] = textOutline(word).split(/[*?[{\u0100]|[+@!]\(/, 1);
  return start + ANY_WORDS;
}

function maySplit(part: WordPart): boolean {
  if (part.kind === "double-quoted") return part.parts.some(isList);
  return part.kind !== "literal" && part.kind !== "quoted" && part.kind !== "process";
}

/** As `"$@"` is, even in quotes. */
function isList(part: WordPart): boolean {
  if (part.kind === "double-quoted") return part.parts.some(isList);
  if (part.kind !== "parameter") return part.kind === "names";
  const { name, subscript, prefix, operator } = part;
  if (operator?.kind === "default" && operator.word.parts.some(isList)) return true;
  return prefix === "!" || (prefix !== "#" && (name === "@" || subscript === "@"));
}

export function hasPattern({ parts }: Word): boolean {
  const unquoted = parts.map((part) => (part.kind === "literal" ? part.text : "_")).join("");
  const bracket = unquoted.indexOf("[");
  return /[*?]|[+@!]\(/.test(unquoted) || (bracket >= 0 && unquoted.includes("]", bracket));
}
