// Every assignment passes here, so that namerefs and attributes act alike in `x=1`, `read`, `declare` and `(( ))`.

import {
  andThen,
  charSize,
  DONE,
  Failure,
  mapPieces,
  PAUSE,
  ready,
  stepsFor,
  type Task,
  toLowerCase,
  toUpperCase,
} from "@sandshell/bashkit-base";
import { add, type Int, plainDecimal } from "../arithmetic/int64.ts";
import { parseReference } from "../syntax/index.ts";
import { ARRAY_ATTRIBUTES, Attribute, CASE_ATTRIBUTES, type Cell } from "./cell.ts";
import { LineAbort } from "./jumps.ts";
import { follow, type Reference } from "./namerefs.ts";
import { proceed } from "./proceed.ts";
import { absoluteIndex } from "./read.ts";
import { keyOfOperand } from "./references.ts";
import type { Shell } from "./shell.ts";
import { AssociativeArray, type IndexedArray, type Key } from "./values.ts";

/** Bash prints these without the name of the builtin that made the assignment. */
export class AssignmentError extends Failure {}

/** An element of `name=(…)`, expanded. */
export type ArrayItem = string | { readonly key: string; readonly append: boolean; readonly value: string };

/** `name=text`, or `name+=text`. */
export function assign(shell: Shell, name: string, text: string, append = false): Task<void> {
  const cell = shell.variables.find(name);
  if (cell?.takesAnything && !shell.options.allexport)
    return storeText(shell, shell.variables.edit(name, cell), text, append);
  if (cell?.has(Attribute.Nameref) && cell.value) return assignReference(shell, target(shell, name), text, append);
  return assignCell(shell, name, editable(shell, name, cell), text, append);
}

/** The same for the result of arithmetic. */
export function assignInteger(shell: Shell, name: string, integer: Int): Task<void> {
  const cell = shell.variables.find(name);
  if (!cell?.takesAnything || typeof integer !== "number" || shell.options.allexport)
    return assign(shell, name, `${integer}`);
  shell.variables.setInteger(shell.variables.edit(name, cell), integer);
  return DONE;
}

export function assignElement(shell: Shell, name: string, key: Key, text: string, append = false): Task<void> {
  return storeElement(shell, name, editableArray(shell, name), key, text, append);
}

export function assignReference(
  shell: Shell,
  { name, subscript, depth }: Reference,
  text: string,
  append = false,
): Task<void> {
  if (depth !== undefined) return assignCell(shell, name, shell.variables.editAt(name, depth), text, append);
  if (subscript === undefined) return assign(shell, name, text, append);
  return andThen(keyOfOperand(shell, name, subscript), (key) => assignElement(shell, name, key, text, append));
}

/** For a builtin that was given a variable's name, such as `read` and `printf -v`. */
export function referenceIn(text: string): Reference {
  const reference = parseReference(text);
  if (!reference) throw new Failure(`\`${text}': not a valid identifier`);
  return reference;
}

/** `name=(…)`, or `name+=(…)`. */
export function assignArray(shell: Shell, name: string, items: readonly ArrayItem[], append = false): Task<void> {
  return fillArray(shell, name, editableArray(shell, name), items, append);
}

// The functions below take a cell that is ready to be changed.

export function assignCell(shell: Shell, name: string, cell: Cell, text: string, append: boolean): Task<void> {
  if (shell.options.allexport) cell.attributes |= Attribute.Exported;
  if (cell.has(ARRAY_ATTRIBUTES)) return storeElement(shell, name, cell, 0, text, append);
  if (cell.has(Attribute.Nameref) && !append && !parseReference(text))
    throw new AssignmentError(`\`${text}': not a valid identifier`);
  if (!cell.has(Attribute.Integer | CASE_ATTRIBUTES)) return storeText(shell, cell, text, append);
  const old = append ? (cell.value as string | undefined) : undefined;
  return proceed(convert(shell, cell, old, text), storeText, shell, cell);
}

export function storeElement(
  shell: Shell,
  name: string,
  cell: Cell,
  key: Key,
  text: string,
  append: boolean,
): Task<void> {
  if (cell.dynamic) return (cell.dynamic.setElement?.(shell, `${key}`, text) ?? DONE) as Task<void>;
  const array = shell.variables.arrayOf(cell);
  const place = array instanceof AssociativeArray ? key : absoluteIndex(array, key as Int);
  if (place === undefined || place === "") throw new AssignmentError(`${name}[${key}]: bad array subscript`);
  return proceed(convert(shell, cell, append ? array.get(place) : undefined, text), putElement, shell, { cell, place });
}

function putElement(shell: Shell, { cell, place }: { cell: Cell; place: Key }, text: string): Task<void> {
  shell.process.step(stepsFor(text.length));
  shell.variables.setElement(cell, place, text);
  return DONE;
}

export function* fillArray(
  shell: Shell,
  name: string,
  cell: Cell,
  items: readonly ArrayItem[],
  append: boolean,
): Task<void> {
  if (cell.dynamic) return;
  const old = cell.value;
  if (!append) shell.variables.setText(cell, undefined);
  const array = shell.variables.arrayOf(cell);
  const inPairs = typeof items[0] === "string";
  let next: Int = array instanceof AssociativeArray ? 0 : (array as IndexedArray).end;
  for (let at = 0; at < items.length; at++) {
    if (shell.process.step()) yield PAUSE;
    const item = items[at]!;
    if (!(array instanceof AssociativeArray)) {
      if (typeof item !== "string") next = yield* shell.interpreter.evaluate(shell, item.key);
      const stored = storeElement(shell, name, cell, next, textOf(item), typeof item !== "string" && item.append);
      if (stored !== DONE) yield* stored;
      next = add(absoluteIndex(array, next)!, 1);
    } else if (inPairs) {
      yield* storeElement(shell, name, cell, wordOf(item), wordOf(items[++at] ?? ""), false);
    } else if (typeof item === "string") {
      shell.warn(`${name}: ${item}: must use subscript when assigning associative array`);
    } else {
      // `m=([k]+=x)` adds to what the array held before this assignment.
      const before = item.append && old instanceof AssociativeArray ? old.get(item.key) : undefined;
      yield* storeElement(shell, name, cell, item.key, yield* convert(shell, cell, before, item.value), false);
    }
  }
}

const textOf = (item: ArrayItem): string => (typeof item === "string" ? item : item.value);
const wordOf = (item: ArrayItem): string => (typeof item === "string" ? item : `[${item.key}]=${item.value}`);

function storeText(shell: Shell, cell: Cell, text: string, append = false): Task<void> {
  shell.process.step(stepsFor(text.length));
  if (cell.dynamic) cell.dynamic.set?.(shell, text);
  else if (append) shell.variables.appendText(cell, text);
  else shell.variables.setText(cell, text);
  return DONE;
}

/** What the cell's attributes make of `text`, added to `old`. */
function convert(shell: Shell, cell: Cell, old: string | undefined, text: string): Task<string> {
  if (cell.has(Attribute.Integer))
    return old === undefined && plainDecimal(text) !== undefined ? ready(text) : sum(shell, old, text);
  const joined = old === undefined ? text : old + text;
  shell.process.budget.checkText(joined.length);
  if (cell.has(Attribute.Uppercase)) return mapPieces(shell.process, joined, toUpperCase);
  if (cell.has(Attribute.Lowercase)) return mapPieces(shell.process, joined, toLowerCase);
  if (!cell.has(Attribute.Capitalized)) return ready(joined);
  const first = charSize(joined, 0);
  return ready(toUpperCase(joined.slice(0, first)) + toLowerCase(joined.slice(first)));
}

function* sum(shell: Shell, old: string | undefined, text: string): Task<string> {
  return `${add(old ? yield* shell.interpreter.evaluate(shell, old) : 0, yield* shell.interpreter.evaluate(shell, text))}`;
}

function target(shell: Shell, name: string): Reference {
  const reference = follow(shell, name);
  if (!reference) throw new LineAbort();
  if (reference.name === name && reference.depth === undefined)
    throw new AssignmentError(`${name}: invalid variable name for name reference`);
  return reference;
}

export function editable(shell: Shell, name: string, cell = shell.variables.find(name)): Cell {
  if (cell?.has(Attribute.Readonly)) throw new AssignmentError(`${name}: readonly variable`);
  return shell.variables.edit(name, cell);
}

function editableArray(shell: Shell, name: string): Cell {
  const cell = shell.variables.find(name);
  if (!cell?.has(Attribute.Nameref)) return editable(shell, name, cell);
  if (!cell.value) {
    shell.warn(`warning: ${name}: removing nameref attribute`);
    editable(shell, name).attributes &= ~Attribute.Nameref;
    return editable(shell, name);
  }
  const { name: real, subscript, depth } = target(shell, name);
  if (subscript !== undefined) throw new AssignmentError(`\`${real}[${subscript}]': not a valid identifier`);
  return depth === undefined ? editable(shell, real) : shell.variables.editAt(real, depth);
}
