// Quoting and expansions: everything between the start of a word and its end.

import { decodeEscapes, quoteSingle } from "@sandshell/bashkit-base";
import {
  BACKSLASH,
  CLOSE_PAREN,
  codeAt,
  DOUBLE_QUOTE,
  END,
  LESS,
  NEWLINE,
  OPEN_BRACE,
  OPEN_BRACKET,
  OPEN_PAREN,
  SINGLE_QUOTE,
} from "./characters.ts";
import type { Input } from "./input.ts";
import {
  ARITHMETIC,
  BRACKETED_ARITHMETIC,
  DOUBLE_QUOTED,
  GROUP,
  HERE_OPERAND,
  type Mode,
  NESTED_DOUBLE_QUOTED,
  Role,
} from "./modes.ts";
import { readBareParameter, readBracedParameter } from "./parameters.ts";
import { addText, makeWord } from "./parts.ts";
import type { List, Word, WordPart } from "./tree.ts";

/** Reads a word that stands by itself in a command, and so may be printed. */
export function readWord(input: Input, mode: Mode): Word {
  const { position, respellingCount } = input;
  const parts = readParts(input, mode, []);
  return makeWord(parts, input.text.slice(position, input.position), input.takeRespellings(respellingCount, position));
}

/** Reads a word within a word. */
export function readInnerWord(input: Input, mode: Mode): Word {
  const start = input.position;
  const parts = readParts(input, mode, []);
  return makeWord(parts, input.text.slice(start, input.position));
}

/** Where the run of ordinary text that begins at `start` ends. */
export function endOfText(text: string, start: number, { roles }: Mode): number {
  let end = start;
  while (end < text.length && roles[text.charCodeAt(end)] === Role.text) end++;
  return end;
}

/** Adds to `parts` up to the character that ends the mode, which stays unread. */
export function readParts(input: Input, mode: Mode, parts: WordPart[]): WordPart[] {
  const { text, position: start } = input;
  let depth = 0;
  let inApostrophes = false;
  for (;;) {
    input.countNode();
    const end = endOfText(text, input.position, mode);
    if (end > input.position) addText(parts, "literal", text.slice(input.position, end));
    input.position = end;
    if (end === text.length) {
      if (mode.closer) throw input.unmatched(inApostrophes ? "'" : mode.closer, start);
      return parts;
    }

    const role = mode.roles[text.charCodeAt(end)];
    switch (role) {
      case Role.backslash:
        readEscape(input, mode, parts);
        continue;
      case Role.singleQuote:
        addText(parts, "quoted", readSingleQuoted(input));
        continue;
      case Role.doubleQuote:
        if (inApostrophes) input.position++;
        else parts.push(readDoubleQuoted(input, mode));
        continue;
      case Role.dollar:
        readDollar(input, mode, parts, inApostrophes);
        continue;
      case Role.backtick:
        parts.push(readBackticks(input, mode));
        continue;
      case Role.operator:
        if (readProcess(input, parts) || readGroup(input, mode, parts)) continue;
        return parts;
      case Role.angle:
        if (readProcess(input, parts)) continue;
        break;
      case Role.apostrophe:
        inApostrophes = !inApostrophes;
        break;
      case Role.open:
        if (!inApostrophes) depth++;
        break;
      default:
        if (!inApostrophes && (role !== Role.close || depth-- === 0)) return parts;
    }
    addText(parts, "literal", text[input.position++]!);
  }
}

function readEscape(input: Input, mode: Mode, parts: WordPart[]): void {
  const escapes = mode === NESTED_DOUBLE_QUOTED ? undefined : mode.escapes;
  const { text, position } = input;
  const code = codeAt(text, position + 1);
  const escaped = text.slice(position + 1, position + 2);
  input.position += 1 + escaped.length;
  if (code === NEWLINE) input.respell(position, "");
  else if (code === END) addText(parts, escapes === undefined ? "quoted" : "literal", "\\");
  else if (escapes === undefined || escapes.includes(escaped)) addText(parts, "quoted", escaped);
  else addText(parts, "literal", `\\${escaped}`);
}

function readSingleQuoted(input: Input): string {
  const start = input.position + 1;
  const end = input.text.indexOf("'", start);
  if (end < 0) throw input.unmatched("'", start);
  input.position = end + 1;
  return input.text.slice(start, end);
}

function readDoubleQuoted(input: Input, outer: Mode): WordPart {
  input.position++;
  const parts = readParts(input, outer.escapes?.includes("}") ? NESTED_DOUBLE_QUOTED : DOUBLE_QUOTED, []);
  input.position++;
  return { kind: "double-quoted", parts };
}

/** Like `indexOf`, but passes over whatever follows a backslash. */
export function findUnescaped(text: string, start: number, quote: string): number {
  const wanted = quote.charCodeAt(0);
  for (let index = start; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code === wanted) return index;
    if (code === BACKSLASH) index++;
  }
  return -1;
}

/** Reads from a quote to its partner, and gives the text between them as it is. */
function readToUnescaped(input: Input, quote: string): string {
  const start = input.position + 1;
  const end = findUnescaped(input.text, start, quote);
  if (end < 0) throw input.unmatched(quote, start);
  input.position = end + 1;
  return input.text.slice(start, end);
}

function readBackticks(input: Input, mode: Mode): WordPart {
  const { line } = input;
  const escapes = mode.closer === '"' ? /\\(?:\n|([$`\\"]))/g : /\\(?:\n|([$`\\]))/g;
  return { kind: "backticks", source: readToUnescaped(input, "`").replace(escapes, "$1"), line };
}

function readDollar(input: Input, mode: Mode, parts: WordPart[], inApostrophes: boolean): void {
  const start = input.position;
  const count = input.respellingCount;
  input.position++;
  const code = input.peek();
  const quotesApply = !inApostrophes && mode.roles[DOUBLE_QUOTE] === Role.doubleQuote;
  if (code === SINGLE_QUOTE && quotesApply && mode !== HERE_OPERAND) {
    const text = decodeAnsiC(readToUnescaped(input, "'"));
    input.takeRespellings(count);
    // Between double quotes, single ones would be text.
    if (mode.escapes === undefined) input.respell(start, quoteSingle(text));
    else if (!/[$`\\"'}]/.test(text)) input.respell(start, text);
    addText(parts, "quoted", text);
  } else if (code === DOUBLE_QUOTE && quotesApply) {
    input.takeRespellings(count);
    input.respell(start, "");
  } else {
    const part = readExpansion(input, code, mode);
    if (part) parts.push(part);
    else addText(parts, "literal", "$");
  }
}

/** A NUL ends the string, as it does in C. */
export const decodeAnsiC = (text: string): string => decodeEscapes(text, "ansi-c").text.split("\0", 1)[0]!;

function readExpansion(input: Input, opener: number, mode: Mode): WordPart | undefined {
  if (opener !== OPEN_BRACE && opener !== OPEN_PAREN && opener !== OPEN_BRACKET) return readBareParameter(input);
  input.position++;
  input.enter();
  let part: WordPart;
  if (opener === OPEN_BRACE) {
    part = readBracedParameter(input, mode, readInnerWord);
  } else if (opener === OPEN_BRACKET) {
    part = { kind: "arithmetic", expression: readInnerWord(input, BRACKETED_ARITHMETIC) };
    input.position++;
  } else {
    part = input.peek() === OPEN_PAREN ? readDoubleParentheses(input) : { kind: "command", body: readCommands(input) };
  }
  input.leave();
  return part;
}

/**
 * Reads from the second parenthesis of `$((`. If that proves to open a subshell, as in `$((a); (b))`, bash only
 * matches parentheses and parses the text when it runs, as it does for backticks. So nothing is read twice.
 */
function readDoubleParentheses(input: Input): WordPart {
  const { line } = input;
  const start = input.position++;
  const expression = readInnerWord(input, ARITHMETIC);
  input.position++;
  if (input.accept(CLOSE_PAREN)) return { kind: "arithmetic", expression };
  readParts(input, GROUP, []);
  return { kind: "backticks", source: input.text.slice(start, input.position++), line };
}

/** Reads from after an opening parenthesis to after the closing one. */
function readCommands(input: Input): List {
  const { position, respellingCount } = input;
  const substitution = input.readSubstitution(input);
  input.takeRespellings(respellingCount);
  input.respell(position, substitution, input.position - 1);
  return substitution.body;
}

function readProcess(input: Input, parts: WordPart[]): boolean {
  const code = codeAt(input.text, input.position);
  if (code === OPEN_PAREN || codeAt(input.text, input.position + 1) !== OPEN_PAREN) return false;
  input.position += 2;
  input.enter();
  parts.push({ kind: "process", direction: code === LESS ? "<" : ">", body: readCommands(input) });
  input.leave();
  return true;
}

function readGroup(input: Input, { groups }: Mode, parts: WordPart[]): boolean {
  const { text, position } = input;
  if (text.charCodeAt(position) !== OPEN_PAREN) return false;
  if (groups !== "regex") {
    const last = parts.at(-1);
    const afterOperator = last !== undefined && last.kind !== "quoted" && "?*+@!".includes(text[position - 1]!);
    if (!afterOperator || (groups === "extglob" && !input.settings.extglob())) return false;
  }
  addText(parts, "literal", text[input.position++]!);
  readParts(input, GROUP, parts);
  addText(parts, "literal", text[input.position++]!);
  return true;
}
