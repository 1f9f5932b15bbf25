// Spells a tree for the native RegExp, which sees bytes: a character beyond ASCII is a sequence of them.
import { isWordByte } from "../../text/ascii.ts";
import { ANY_WIDE, encodeCodePoint } from "../../text/utf8.ts";
import type { CharSet } from "../charset.ts";
import { type Assertion, contains, isNullable, type Node, type NodeOf, type Pattern, UNBOUNDED } from "../tree.ts";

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

const spellByte = (code: number): string =>
  code < 128 && isWordByte(code) ? String.fromCharCode(code) : `\\x${code < 16 ? "0" : ""}${code.toString(16)}`;
const spellPoint = (point: number): string =>
  Array.from(encodeCodePoint(point), (byte) => spellByte(byte.charCodeAt(0))).join("");

/** Whether its spelling is right only for ASCII subjects. */
export function needsAscii({ tree, bytes, wideWords }: Pattern): boolean {
  if (bytes) return false;
  // An empty match that asks only for something to be absent could be found inside a character.
  const maySplit = isNullable(tree);
  return contains(tree, (node) => {
    if (node.kind === "char") return node.set.listed === undefined;
    if (node.kind === "assert") return !/^(text|line)/.test(node.assertion) && (wideWords || maySplit);
    return node.kind === "look" && maySplit;
  });
}

export interface Spelling {
  /** What the subjects hold. */
  readonly alphabet: "ascii" | "bytes" | "utf8";
  /** Whether a subject is many lines, each to be matched alone. */
  readonly lines: boolean;
  readonly captures: boolean;
}

export function spell(node: Node, how: Spelling): string {
  switch (node.kind) {
    case "char":
      return spellChar(node, how);
    case "sequence":
      return node.items.map((item) => spell(item, how)).join("");
    case "choice":
      return node.items.length === 0 ? "[]" : `(?:${node.items.map((item) => spell(item, how)).join("|")})`;
    case "repeat":
      return spellRepeat(node, how);
    case "group":
      return `(${how.captures ? "" : "?:"}${spell(node.body, how)})`;
    case "assert":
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

function spellWide({ listed = [], negated }: CharSet, { alphabet }: Spelling): string | undefined {
  if (alphabet !== "utf8") return undefined;
  if (listed.length === 0) return negated ? ANY_WIDE : undefined;
  const named = listed.map(spellPoint).join("|");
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
