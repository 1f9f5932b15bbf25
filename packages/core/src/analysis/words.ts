// What expanding a word can run or assign.
import { isName } from "../syntax/index.ts";
import type { Assignment, Parameter, Word, WordPart } from "../syntax/tree.ts";
import { allOf, premisesOf } from "./numbers.ts";
import type { Visitor } from "./visitor.ts";

export function visitWord(visitor: Visitor, { parts }: Pick<Word, "parts">): void {
  visitor.nested(() => {
    for (const part of parts) visitPart(visitor, part);
  });
}

export function visitExpression(visitor: Visitor, word: Word): void {
  visitWord(visitor, word);
  visitor.variables.evaluate(word);
}

function visitPart(visitor: Visitor, part: WordPart): void {
  if (part.kind === "double-quoted") visitWord(visitor, part);
  else if (part.kind === "parameter") visitParameter(visitor, part);
  else if (part.kind === "command" || part.kind === "process") visitor.substitution(part.body);
  else if (part.kind === "backticks") visitor.substitution(part.source);
  else if (part.kind === "arithmetic") visitExpression(visitor, part.expression);
}

function visitParameter(visitor: Visitor, { name, subscript, prefix, operator }: Parameter): void {
  const { variables, findings } = visitor;
  variables.read(name);
  if (typeof subscript === "object") visitSubscript(visitor, name, subscript);
  const listsKeys = typeof subscript === "string" && !operator;
  if (prefix === "!" && !listsKeys) findings.doubt(`\${!${name}}`, "evaluates any subscript in the name that it finds");
  if (!operator) return;
  if (operator.kind === "transform") {
    if (operator.letter === "P") findings.doubt(`\${${name}@P}`, "runs any command in the value");
  } else if (operator.kind === "slice") {
    visitExpression(visitor, operator.offset);
    if (operator.length) visitExpression(visitor, operator.length);
  } else if (operator.kind === "default") {
    visitWord(visitor, operator.word);
    if (operator.action === "=") variables.assign(name, premisesOf(operator.word), subscript !== undefined);
  } else {
    visitWord(visitor, operator.pattern);
    if (operator.kind === "replace") visitWord(visitor, operator.by);
  }
}

function visitSubscript(visitor: Visitor, name: string, key: Word): void {
  visitWord(visitor, key);
  visitor.variables.subscript(name, key);
}

export function visitAssignment(visitor: Visitor, assignment: Assignment): void {
  const { subscript, value } = assignment;
  if (subscript) visitWord(visitor, subscript);
  for (const { word } of "elements" in value ? value.elements : [{ word: value }]) visitWord(visitor, word);
  noteAssignment(visitor, assignment);
}

/** For an assignment whose words have been visited. */
export function noteAssignment({ variables }: Visitor, { name, subscript, value }: Assignment): void {
  if (subscript) variables.subscript(name, subscript);
  if ("parts" in value) {
    variables.assign(name, premisesOf(value), subscript !== undefined);
    return;
  }
  for (const { keyed } of value.elements) if (keyed) variables.subscript(name, keyed.key);
  variables.assign(name, allOf(value.elements.map(({ word, keyed }) => premisesOf(keyed?.value ?? word, true))), true);
}

/** A variable's name as a builtin is given it, which may have a subscript to evaluate. Returns the name alone. */
export function visitReference({ variables, findings }: Visitor, outline: string): string {
  const name = outline.replace(/\[(-?\d+|[@*])\]$/, "");
  if (!isName(name)) findings.doubt(outline, "is not the plain name of a variable");
  if (name !== outline) variables.assign(name, [], true);
  variables.read(name);
  return name;
}
