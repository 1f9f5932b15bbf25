// `$name` and `${…}`.

import { isDigit } from "@sandshell/bashkit-base";
import { BANG, CLOSE_BRACE, CLOSE_BRACKET, COLON, codeAt, HASH, OPEN_BRACKET, SLASH } from "./characters.ts";
import type { Input } from "./input.ts";
import {
  BRACED_SUBSCRIPT,
  HERE_DOCUMENT,
  HERE_OPERAND,
  type Mode,
  OFFSET,
  OPERAND,
  POSIX_QUOTED_OPERAND,
  QUOTED_OPERAND,
  SEARCH,
} from "./modes.ts";
import { isName, startsName } from "./names.ts";
import { addParts, EMPTY_WORD, makeWord } from "./parts.ts";
import type { Operator, Parameter, Subscript, Word, WordPart } from "./tree.ts";

type WordReader = (input: Input, mode: Mode) => Word;

const isOneOf = (characters: string, code: number): boolean => characters.includes(String.fromCharCode(code));
const isSpecialParameter = (code: number): boolean => isOneOf("@*#?-$!", code);

function parameter(
  name: string,
  braced: boolean,
  prefix?: Parameter["prefix"],
  subscript?: Subscript,
  operator?: Operator,
): Parameter {
  return { kind: "parameter", name, subscript, prefix, operator, braced };
}

/** Reads what follows a `$`, if that names a parameter. */
export function readBareParameter(input: Input): Parameter | undefined {
  const code = input.peek();
  if (startsName(code)) return parameter(input.takeName(), false);
  return isDigit(code) || isSpecialParameter(code) ? parameter(input.text[input.position++]!, false) : undefined;
}

/** Reads from after `${` to after its `}`. */
export function readBracedParameter(input: Input, outer: Mode, readWord: WordReader): WordPart {
  const start = input.position;
  const part = readInsideBraces(input, outer, readWord);
  if (part && input.accept(CLOSE_BRACE)) return part;
  readWord(input, OPERAND);
  return { kind: "bad-substitution", text: `\${${input.text.slice(start, ++input.position)}` };
}

function readInsideBraces(input: Input, outer: Mode, readWord: WordReader): WordPart | undefined {
  const prefix = readPrefix(input);
  const name = readName(input);
  if (name === "") return undefined;

  let subscript: Subscript | undefined;
  if (isName(name) && input.accept(OPEN_BRACKET)) {
    const word = readWord(input, BRACED_SUBSCRIPT);
    if (!input.accept(CLOSE_BRACKET) || word.text === "") return undefined;
    subscript = word.text === "@" || word.text === "*" ? word.text : word;
  } else if (prefix === "!" && isName(name) && codeAt(input.text, input.position + 1) === CLOSE_BRACE) {
    const all = input.text[input.position];
    if (all === "@" || all === "*") {
      input.position++;
      return { kind: "names", prefix: name, all };
    }
  }

  if (input.peek() === CLOSE_BRACE) return parameter(name, true, prefix, subscript);
  const operator = prefix === "#" ? undefined : readOperator(input, outer, readWord);
  return operator && parameter(name, true, prefix, subscript, operator);
}

/** `#` and `!` are also parameters: `${#-}` is the length of `$-`, but `${#-x}` is `$#` with a default. */
function readPrefix(input: Input): Parameter["prefix"] {
  const code = input.peek();
  if (code !== HASH && code !== BANG) return undefined;
  const next = codeAt(input.text, input.position + 1);
  const isLast = codeAt(input.text, input.position + 2) === CLOSE_BRACE;
  const special = code === HASH ? isSpecialParameter(next) && isLast : isOneOf("#?@*", next);
  if (!special && !startsName(next) && !isDigit(next)) return undefined;
  input.position++;
  return code === HASH ? "#" : "!";
}

function readName(input: Input): string {
  if (isSpecialParameter(input.peek()) && !startsExpansion(input)) return input.text[input.position++]!;
  const name = input.takeName();
  return isDigit(codeAt(name, 0)) && !/^\d+$/.test(name) ? "" : name;
}

/** `${${x}}` is an error, but one that ends at the second brace. */
const startsExpansion = ({ text, position }: Input): boolean =>
  text[position] === "$" && isOneOf("{('", codeAt(text, position + 1));

function readOperator(input: Input, outer: Mode, readWord: WordReader): Operator | undefined {
  const colon = input.accept(COLON);
  const code = input.peek();
  const symbol = input.text[input.position];
  if (symbol === "-" || symbol === "=" || symbol === "?" || symbol === "+") {
    input.position++;
    return { kind: "default", action: symbol, colon, word: readWord(input, operandMode(input, outer)) };
  }
  if (colon) return code === CLOSE_BRACE ? undefined : readSlice(input, readWord);

  switch (symbol) {
    case "#":
    case "%":
      input.position++;
      return { kind: "strip", side: symbol, longest: input.accept(code), pattern: readWord(input, OPERAND) };
    case "^":
    case ",":
    case "~":
      input.position++;
      return { kind: "case", to: symbol, all: input.accept(code), pattern: readWord(input, OPERAND) };
    case "/":
      input.position++;
      return readReplacement(input, readWord);
    case "@":
      input.position++;
      if (!isOneOf("QEPAKakUuL", input.peek())) return undefined;
      return { kind: "transform", letter: input.text[input.position++]! };
    default:
      return undefined;
  }
}

function operandMode(input: Input, outer: Mode): Mode {
  if (outer.escapes === undefined) return OPERAND;
  if (input.settings.posix()) return POSIX_QUOTED_OPERAND;
  return outer === HERE_DOCUMENT || outer === HERE_OPERAND ? HERE_OPERAND : QUOTED_OPERAND;
}

function readSlice(input: Input, readWord: WordReader): Operator {
  const offset = readWord(input, OFFSET);
  return { kind: "slice", offset, length: input.accept(COLON) ? readWord(input, QUOTED_OPERAND) : undefined };
}

function readReplacement(input: Input, readWord: WordReader): Operator {
  const where = isOneOf("/#%", input.peek()) ? (input.text[input.position++] as "/" | "#" | "%") : "";
  // In `${x///}` the third slash is the pattern.
  const slashFirst = where === "/" && input.accept(SLASH);
  let pattern = readWord(input, SEARCH);
  if (slashFirst) {
    const parts: WordPart[] = [{ kind: "literal", text: "/" }];
    addParts(parts, pattern.parts);
    pattern = makeWord(parts, `/${pattern.text}`);
  }
  return { kind: "replace", where, pattern, by: input.accept(SLASH) ? readWord(input, OPERAND) : EMPTY_WORD };
}
