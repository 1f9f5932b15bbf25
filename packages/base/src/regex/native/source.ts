// Spells a tree for the native RegExp, which sees bytes: a character beyond ASCII is a sequence of them.
import { isWordByte } from "../../text/ascii.ts";
import { ANY_WIDE, encodeCodePoint } from "../../text/utf8.ts";
import type { CharSet } from "../charset.ts";
import { isWideLetter } from "../classes.ts";
import {
  type Assertion,
  assert,
  contains,
  firstMask,
  isNullable,
  type Node,
  type NodeOf,
  type Pattern,
  UNBOUNDED,
} from "../tree.ts";

const ASSERTIONS: Readonly<Record<Assertion, string>> = {
  textStart: "^",
  textEnd: "$",
  // The m flag would take a carriage return for the end of a line.
  lineStart: "(?<![^\\n])",
  lineEnd: "(?![^\\n])",
  boundary: "\\b",
  notBoundary: "\\B",
  wordStart: "\\b(?=\\w)",
  wordEnd: "\\b(?<=\\w)",
  notAfterWord: "(?<!\\w)",
  notBeforeWord: "(?!\\w)",
};

const ASCII_WORD_MASK = 0x07fffffe_87fffffe_03ff0000_00000000n;
const BYTE_SPELLING = "\\x80".length;

const spellByte = (code: number): string =>
  code < 128 && isWordByte(code) ? String.fromCharCode(code) : `\\x${code < 16 ? "0" : ""}${code.toString(16)}`;
const spellPoint = (point: number): string =>
  Array.from(encodeCodePoint(point), (byte) => spellByte(byte.charCodeAt(0))).join("");

/** Alternatives for characters beyond ASCII: one for all that differ only in their last byte. */
export function spellPoints(points: readonly number[]): string {
  const endings = new Map<string, string>();
  for (const point of points) {
    const spelled = spellPoint(point);
    const stem = spelled.slice(0, -BYTE_SPELLING);
    endings.set(stem, (endings.get(stem) ?? "") + spelled.slice(-BYTE_SPELLING));
  }
  return Array.from(endings, ([stem, last]) => `${stem}[${last}]`).join("|");
}

const asksAboutWords = (node: Node): boolean => node.kind === "assert" && !/^(text|line)/.test(node.assertion);

/** An empty match that asks only for something to be absent could be found inside a character. */
export const maySplitCharacter = ({ tree }: Pattern): boolean =>
  isNullable(tree) && contains(tree, (node) => node.kind === "look" || asksAboutWords(node));

/** Whether, with no repertoire, its spelling is right only for ASCII subjects. */
export function needsAscii(pattern: Pattern): boolean {
  const { tree, bytes, wideWords } = pattern;
  const isTooWide = (node: Node): boolean =>
    node.kind === "char" ? node.set.listed === undefined : wideWords && asksAboutWords(node);
  return !bytes && (contains(tree, isTooWide) || maySplitCharacter(pattern));
}

export interface Spelling {
  /** What the subjects hold. */
  readonly alphabet: "ascii" | "bytes" | "utf8";
  /** All the characters beyond ASCII that they may hold, if that is known. */
  readonly repertoire: readonly number[] | undefined;
  /** Whether those can make words. */
  readonly wideWords: boolean;
  /** Whether a subject is many lines, each to be matched alone. */
  readonly lines: boolean;
  readonly captures: boolean;
}

export function spell(node: Node, how: Spelling): string {
  switch (node.kind) {
    case "char":
      return spellChar(node, how);
    case "sequence":
      return node.items
        .map((item, at) => spell(how.repertoire ? narrowed(item, node.items[at + 1]) : item, how))
        .join("");
    case "choice":
      return node.items.length === 0 ? "[]" : `(?:${node.items.map((item) => spell(item, how)).join("|")})`;
    case "repeat":
      return spellRepeat(node, how);
    case "group":
      return `(${how.captures ? "" : "?:"}${spell(node.body, how)})`;
    case "assert":
      if (how.repertoire && how.wideWords && asksAboutWords(node)) return spellWordEdge(node.assertion, how.repertoire);
      if (how.lines && node.assertion === "textStart") return ASSERTIONS.lineStart;
      return ASSERTIONS[how.lines && node.assertion === "textEnd" ? "lineEnd" : node.assertion];
    case "look":
      return `(?${node.behind ? "<" : ""}${node.negated ? "!" : "="}${spell(node.body, how)})`;
    case "keep":
      return "";
    default:
      throw new Error(`a native RegExp cannot hold a ${node.kind}`);
  }
}

/** Before an ASCII letter or digit, a boundary has only one side to ask about. */
function narrowed(node: Node, next: Node | undefined): Node {
  if (node.kind !== "assert" || node.assertion !== "boundary" || !next || isNullable(next)) return node;
  return (firstMask(next) & ~ASCII_WORD_MASK) === 0n ? assert("notAfterWord") : node;
}

function spellWordEdge(assertion: Assertion, repertoire: readonly number[]): string {
  const letters = repertoire.filter(isWideLetter);
  if (letters.length === 0) return ASSERTIONS[assertion];
  const word = `\\w|${spellPoints(letters)}`;
  const [after, notAfter, before, notBefore] = ["<=", "<!", "=", "!"].map((look) => `(?${look}${word})`);
  if (assertion === "notAfterWord") return notAfter!;
  if (assertion === "notBeforeWord") return notBefore!;
  if (assertion === "wordStart") return `${notAfter}${before}`;
  if (assertion === "wordEnd") return `${after}${notBefore}`;
  return assertion === "boundary"
    ? `(?:${notAfter}${before}|${after}${notBefore})`
    : `(?:${after}${before}|${notAfter}${notBefore})`;
}

function spellChar({ set, literal }: NodeOf<"char">, how: Spelling): string {
  if (literal !== undefined && literal > 10 && literal < 128) return spellByte(literal);
  const narrow = spellNarrow(set, how);
  const wide = spellWide(set, how);
  return wide === undefined ? narrow : `(?:${narrow === "[]" ? "" : `${narrow}|`}${wide})`;
}

/** The members that are one byte long. */
function spellNarrow(set: CharSet, { alphabet, lines }: Spelling): string {
  const end = alphabet === "bytes" ? 256 : 128;
  const has = (code: number): boolean => code < end && set.has(code) && !(lines && code === 10);
  let ranges = "";
  for (let code = 0; code < end; code++) {
    if (!has(code)) continue;
    const first = code;
    while (has(code + 1)) code++;
    ranges += first === code ? spellByte(code) : `${spellByte(first)}-${spellByte(code)}`;
  }
  return `[${ranges}]`;
}

function spellWide(set: CharSet, { alphabet, repertoire = [] }: Spelling): string | undefined {
  if (alphabet !== "utf8") return undefined;
  const listed = set.listed ?? repertoire.filter((point) => set.has(point));
  const negated = set.negated && set.listed !== undefined;
  if (listed.length === 0) return negated ? ANY_WIDE : undefined;
  const named = spellPoints(listed);
  return negated ? `(?!${named})${ANY_WIDE}` : `(?:${named})`;
}

function spellRepeat({ body, min, max, lazy }: NodeOf<"repeat">, how: Spelling): string {
  const once = spell(body, how);
  const wide = body.kind === "char" ? spellWide(body.set, how) : undefined;
  if (body.kind === "char" && wide !== undefined && max === UNBOUNDED && !lazy) {
    // A loop over one-byte characters keeps no stack, and is several times as fast as one over alternatives.
    const narrow = spellNarrow(body.set, how);
    return `${min === 0 ? "" : `${once}{${min}}`}${narrow}*(?:${wide}${narrow}*)*`;
  }
  // `(a*)?` would refuse to capture nothing.
  if (min === 0 && max === 1 && body.kind !== "char") return lazy ? `(?:|${once})` : `(?:${once}|)`;
  return `(?:${once}){${min},${max === UNBOUNDED ? "" : max}}${lazy ? "?" : ""}`;
}
