// Variables as shell source that would make them again.
import { hasShellSyntax, hasUnprintable, quoteDouble } from "@sandshell/bashkit-base";
import { type Cell, lettersOf } from "./cell.ts";
import { valueIn } from "./read.ts";
import type { Shell } from "./shell.ts";
import { AssociativeArray, type ShellArray } from "./values.ts";

export const quoteKey = (key: string): string =>
  hasShellSyntax(key) || hasUnprintable(key) || key === "@" ? quoteDouble(key) : key;

/** `([0]="a" [1]="b")` */
export function describeArray(array: ShellArray): string {
  if (array instanceof AssociativeArray) {
    return `(${array
      .keys()
      .map((key) => `[${quoteKey(key)}]=${quoteDouble(array.get(key)!)} `)
      .join("")})`;
  }
  return `(${array
    .keys()
    .map((index) => `[${index}]=${quoteDouble(array.get(index)!)}`)
    .join(" ")})`;
}

/** As `declare -p` prints it, with no newline. */
export function describeVariable(shell: Shell, name: string, cell: Cell): string {
  const value = valueIn(shell, cell);
  shell.process.step(cell.bytes >> 4);
  const declaration = `declare -${lettersOf(cell.attributes) || "-"} ${name}`;
  if (value === undefined) return declaration;
  return `${declaration}=${typeof value === "string" ? quoteDouble(value) : describeArray(value)}`;
}

/** The visible variables, by name. */
export const sortedVariables = (shell: Shell): [string, Cell][] =>
  [...shell.variables.visible()].sort(([a], [b]) => (a < b ? -1 : 1));
