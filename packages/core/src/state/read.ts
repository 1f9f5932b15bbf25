import { add, type Int, plainDecimal } from "../arithmetic/int64.ts";
import { Attribute, type Cell } from "./cell.ts";
import { LineAbort, ShellExit } from "./jumps.ts";
import { follow } from "./namerefs.ts";
import { OPTION_LETTERS } from "./options.ts";
import type { Shell } from "./shell.ts";
import { IndexedArray, type Key, type Value } from "./values.ts";

export function valueIn(shell: Shell, cell: Cell | undefined): Value | undefined {
  return cell?.dynamic ? cell.dynamic.get(shell) : cell?.value;
}

/** The cell that a name stands for, through any namerefs. */
export function findCell(shell: Shell, name: string): Cell | undefined {
  const cell = shell.variables.find(name);
  if (!cell?.has(Attribute.Nameref)) return cell;
  const target = follow(shell, name);
  if (!target) return undefined;
  return target.depth === undefined
    ? shell.variables.find(target.name)
    : shell.variables.findAt(target.name, target.depth);
}

export const readValue = (shell: Shell, name: string): Value | undefined => valueIn(shell, findCell(shell, name));

/** `$name`, which for an array is element 0. */
export function readVariable(shell: Shell, name: string): string | undefined {
  const value = readValue(shell, name);
  return typeof value === "object" ? value.get(0) : value;
}

export function readElement(shell: Shell, name: string, key: Key): string | undefined {
  const value = readValue(shell, name);
  if (typeof key === "string") return typeof value === "object" ? value.get(key) : undefined;
  const index = absoluteIndex(value, key);
  if (index === undefined) shell.warn(`${name}: bad array subscript`);
  if (typeof value === "object") return index === undefined ? undefined : value.get(index);
  return index === 0 ? value : undefined;
}

/** A negative index counts from the end. Undefined if that falls before the start. */
export function absoluteIndex(value: Value | undefined, index: Int): Int | undefined {
  if (index >= 0) return index;
  const fromEnd = value instanceof IndexedArray ? add(value.end, index) : -1;
  return fromEnd < 0 ? undefined : fromEnd;
}

/** A scalar is a list of one. */
export function elementsOf(value: Value | undefined): readonly string[] {
  if (value === undefined) return [];
  return typeof value === "string" ? [value] : value.values();
}

/** `$1`, `$?` and their kin, but not `$@` and `$*`. */
export function readSpecial(shell: Shell, name: string): string | undefined {
  switch (name) {
    case "?":
      return `${shell.status}`;
    case "#":
      return `${shell.positional.count}`;
    case "$":
      return `${shell.pid}`;
    case "!":
      return shell.lastBackground && `${shell.lastBackground.pid}`;
    case "-": {
      const letters = [...OPTION_LETTERS].flatMap(([letter, option]) => (shell.options[option] ? [letter] : []));
      return letters.join("") + { command: "c", stdin: "s", terminal: "is", file: "" }[shell.origin];
    }
    default: {
      const number = plainDecimal(name) ?? Number(name);
      return number === 0 ? shell.name : shell.positional.at(number);
    }
  }
}

/** An error that ends the shell. `bash -c` gives 127 for these, where a script or a subshell gives 1. */
export function fatal(shell: Shell, message: string): never {
  shell.warn(message);
  if (shell.origin === "terminal" && shell.subshellDepth === 0) throw new LineAbort();
  throw new ShellExit(shell.origin === "command" && shell.subshellDepth === 0 && !shell.options.errexit ? 127 : 1);
}

export function unbound(shell: Shell, name: string): never {
  return fatal(shell, `${name}: unbound variable`);
}
