// Words that may have the form of an assignment. One pass gives both of their readings.

import { CLOSE_BRACKET, EQUALS, OPEN_BRACKET, OPEN_PAREN, PLUS } from "./characters.ts";
import type { Input } from "./input.ts";
import { ARGUMENT_SUBSCRIPT, type Mode, SUBSCRIPT, WORD } from "./modes.ts";
import { startsName } from "./names.ts";
import { addParts, addText, makeWord } from "./parts.ts";
import type { Argument, ArrayElement, ArrayLiteral, Word, WordPart } from "./tree.ts";
import { readInnerWord, readParts, readWord } from "./words.ts";

export interface AssignmentRules {
  readonly subscript: Mode;
  readonly value: Mode;
  /** Reads from `(` to after `)`. Absent where `name=(…)` may not stand. */
  readonly readArray: ((input: Input) => ArrayLiteral) | undefined;
}

export const ARGUMENT_RULES: AssignmentRules = { subscript: ARGUMENT_SUBSCRIPT, value: WORD, readArray: undefined };

export function readArgument(input: Input, rules: AssignmentRules): Argument {
  if (!startsName(input.peek())) return readWord(input, rules.value);
  const { position: start, respellingCount } = input;
  const name = input.takeName();
  const parts: WordPart[] = [{ kind: "literal", text: name }];
  const subscript = readSubscript(input, rules.subscript, parts);
  const operator = readOperator(input, parts);
  const value = operator && readValue(input, rules, parts);
  if (!value) readParts(input, rules.value, parts);

  const text = input.text.slice(start, input.position);
  const respellings = input.takeRespellings(respellingCount, start);
  const assignment = value && { name, subscript, append: operator === "+=", value, text, respellings };
  return makeWord(value && "elements" in value ? [{ kind: "literal", text }] : parts, text, respellings, assignment);
}

export function readArrayElement(input: Input): ArrayElement {
  const { position: start, respellingCount } = input;
  const parts: WordPart[] = [];
  const key = readSubscript(input, SUBSCRIPT, parts);
  const operator = key && readOperator(input, parts);
  const value = readInnerWord(input, WORD);
  addParts(parts, value.parts);
  return {
    word: makeWord(parts, input.text.slice(start, input.position), input.takeRespellings(respellingCount, start)),
    keyed: key && operator ? { key, append: operator === "+=", value } : undefined,
  };
}

function readSubscript(input: Input, mode: Mode, parts: WordPart[]): Word | undefined {
  if (!input.accept(OPEN_BRACKET)) return undefined;
  const subscript = readInnerWord(input, mode);
  addText(parts, "literal", "[");
  addParts(parts, subscript.parts);
  if (input.accept(CLOSE_BRACKET)) addText(parts, "literal", "]");
  return subscript;
}

function readOperator(input: Input, parts: WordPart[]): "=" | "+=" | undefined {
  const append = input.accept(PLUS);
  if (append) addText(parts, "literal", "+");
  if (!input.accept(EQUALS)) return undefined;
  addText(parts, "literal", "=");
  return append ? "+=" : "=";
}

function readValue(input: Input, rules: AssignmentRules, parts: WordPart[]): Word | ArrayLiteral {
  const isArray = rules.readArray && input.peek() === OPEN_PAREN;
  const start = input.position;
  const array = isArray ? rules.readArray(input) : undefined;
  if (array) input.respell(start, array);
  let value = readInnerWord(input, rules.value);
  if (array) {
    if (value.parts.length === 0) return array;
    value = makeWord(arrayAsText(array, value), input.text.slice(start, input.position));
  }
  addParts(parts, value.parts);
  return value;
}

/** With anything after the parenthesis, as in `a=(1 2)x`, the value is a string after all. */
function arrayAsText({ elements }: ArrayLiteral, rest: Word): WordPart[] {
  const parts: WordPart[] = [{ kind: "literal", text: "(" }];
  for (const [index, { word }] of elements.entries()) {
    if (index > 0) addText(parts, "literal", " ");
    addParts(parts, word.parts);
  }
  addText(parts, "literal", ")");
  addParts(parts, rest.parts);
  return parts;
}
