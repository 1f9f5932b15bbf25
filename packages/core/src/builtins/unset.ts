import { DONE, Failure, quoteSingle, type Task } from "@sandshell/bashkit-base";
import type { Int } from "../arithmetic/int64.ts";
import { forgetFunction } from "../interpreter/function.ts";
import { assignArray } from "../state/assign.ts";
import { Attribute } from "../state/cell.ts";
import { follow, followName, type Reference } from "../state/namerefs.ts";
import { absoluteIndex } from "../state/read.ts";
import { isAssociative, keyOfOperand, keyOfText } from "../state/references.ts";
import type { Shell } from "../state/shell.ts";
import { AssociativeArray } from "../state/values.ts";
import { parseReference } from "../syntax/index.ts";
import { shellBuiltin } from "./define.ts";
import { eachOperand } from "./report.ts";

export const unset = shellBuiltin({
  name: "unset",
  usage: "[-f] [-v] [-n] [name ...]",
  summary: "Remove variables, array elements or functions.",
  special: true,
  options: {
    functions: { short: "f", help: "the names are functions" },
    variables: { short: "v", help: "the names are variables" },
    nameref: { short: "n", help: "remove a nameref itself, not what it points at" },
  },
  run(shell, { options, operands }) {
    if (options.functions && options.variables)
      throw new Failure("cannot simultaneously unset a function and a variable");
    return eachOperand(shell, "unset", operands, (operand) => {
      const reference = options.functions ? undefined : (parseReference(operand) ?? oddElement(shell, operand));
      if (!reference && options.variables) throw new Failure(`\`${operand}': not a valid identifier`);
      const cell = reference && shell.variables.find(reference.name);
      if (!reference || (!cell && !options.variables)) return removeFunction(shell, operand);
      if (options.nameref) return cell?.has(Attribute.Nameref) ? remove(shell, reference) : DONE;
      if (reference.subscript !== undefined)
        return remove(shell, { ...reference, name: followName(shell, reference.name) });
      return remove(shell, follow(shell, reference.name) ?? reference);
    });
  },
});

/** `unset "m[$key]"` with a quote or a bracket in the key. */
function oddElement(shell: Shell, operand: string): Reference | undefined {
  const [, name = "", key = ""] = /^(\w+)\[(.+)\]$/s.exec(operand) ?? [];
  return isAssociative(shell, name) ? { name, subscript: quoteSingle(key) } : undefined;
}

function removeFunction(shell: Shell, name: string): Task<void> {
  if ((shell.functions.get(name)?.attributes ?? 0) & Attribute.Readonly)
    throw new Failure(`${name}: cannot unset: readonly function`);
  forgetFunction(shell, name);
  return DONE;
}

function* remove(shell: Shell, { name, subscript }: Reference): Task<void> {
  const { variables } = shell;
  const cell = variables.find(name);
  if (!cell) return;
  if (cell.has(Attribute.Readonly)) throw new Failure(`${name}: cannot unset: readonly variable`);
  const { value } = cell;
  if (subscript === undefined || typeof value !== "object") {
    if (subscript !== undefined && value === undefined) return;
    if (subscript !== undefined && (subscript === "@" || (yield* keyOfText(shell, name, subscript)) !== 0)) {
      throw new Failure(`${name}: not an array variable`);
    }
    removeVariable(shell, name, cell.depth);
  } else if (!(value instanceof AssociativeArray) && (subscript === "@" || subscript === "*")) {
    yield* assignArray(shell, name, []);
  } else {
    const key = yield* keyOfOperand(shell, name, subscript);
    const place = value instanceof AssociativeArray ? key : absoluteIndex(value, key as Int);
    if (place === undefined) throw new Failure(`[${subscript}]: bad array subscript`);
    variables.setElement(variables.edit(name), place, undefined);
  }
}

/** A function's own local stays local, though unset; a caller's goes, and uncovers what it hid. */
function removeVariable({ variables, shopt }: Shell, name: string, depth: number): void {
  const staysLocal = depth > 0 && (depth === variables.localDepth || shopt.localvar_unset);
  variables.remove(name);
  if (staysLocal) variables.editAt(name, depth);
}
