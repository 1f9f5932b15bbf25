// Names that arrive as text at run time: `unset 'a[i]'`, `read 'a[1]'`, `${!x}`, namerefs, and subscripts in arithmetic.
import { andThen, ready, type Task } from "@sandshell/bashkit-base";
import { plainDecimal } from "../arithmetic/int64.ts";
import { Attribute } from "./cell.ts";
import type { Reference } from "./namerefs.ts";
import { findCell, readElement, readValue, readVariable } from "./read.ts";
import type { Shell } from "./shell.ts";
import type { Key } from "./values.ts";

export const isAssociative = (shell: Shell, name: string): boolean =>
  findCell(shell, name)?.has(Attribute.Associative) === true;

/** What an expanded subscript means for a variable: itself as a key, or its value as an index. */
export function keyOf(shell: Shell, name: string, subscript: string): Task<Key> {
  if (isAssociative(shell, name)) return ready(subscript);
  const index = plainDecimal(subscript) ?? plainDecimal(shell.variables.find(subscript)?.plainText ?? "");
  return index === undefined ? shell.interpreter.evaluate(shell, subscript) : ready(index);
}

/** The same for a subscript that has yet to be expanded. */
export function keyOfText(shell: Shell, name: string, subscript: string): Task<Key> {
  return andThen(shell.interpreter.expand(shell, subscript), (expanded) => keyOf(shell, name, expanded));
}

/** The same in a builtin's operand, which `assoc_expand_once` takes to be expanded already. */
export function keyOfOperand(shell: Shell, name: string, subscript: string): Task<Key> {
  return shell.shopt.assoc_expand_once && isAssociative(shell, name)
    ? ready(subscript)
    : keyOfText(shell, name, subscript);
}

/** As `test -v`. */
export function* isSet(shell: Shell, { name, subscript }: Reference): Task<boolean> {
  if (subscript === undefined) return readVariable(shell, name) !== undefined;
  if ((subscript === "@" || subscript === "*") && !isAssociative(shell, name)) {
    const value = readValue(shell, name);
    return typeof value === "object" ? value.size > 0 : value !== undefined;
  }
  return readElement(shell, name, yield* keyOfText(shell, name, subscript)) !== undefined;
}
