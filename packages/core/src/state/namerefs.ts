import { parseReference } from "../syntax/index.ts";
import { Attribute } from "./cell.ts";
import type { Shell } from "./shell.ts";

const MAX_NAMEREFS = 8;

/** A variable, or one element of it, whose subscript is still text. */
export interface Reference {
  readonly name: string;
  readonly subscript?: string;
  /** A local nameref with its own name as the target means the variable that it hides, at this depth. */
  readonly depth?: number;
}

/** What a name stands for, through any namerefs. Undefined, with a warning, if they form a circle. */
export function follow(shell: Shell, name: string): Reference | undefined {
  let reference: Reference = { name };
  for (let hops = 0; hops <= MAX_NAMEREFS; hops++) {
    const cell = shell.variables.find(reference.name);
    if (!cell?.has(Attribute.Nameref) || typeof cell.value !== "string" || reference.subscript !== undefined)
      return reference;
    if (cell.value === reference.name && cell.depth > 0) {
      shell.warn(`warning: ${name}: circular name reference`);
      return { name: cell.value, depth: 0 };
    }
    const next = parseReference(cell.value);
    if (!next) return reference;
    reference = next;
  }
  shell.warn(`warning: ${name}: circular name reference`);
  return undefined;
}

/** The name of the variable that a name stands for. */
export function followName(shell: Shell, name: string): string {
  return shell.variables.find(name)?.has(Attribute.Nameref) ? (follow(shell, name)?.name ?? name) : name;
}
