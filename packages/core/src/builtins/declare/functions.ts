// `declare -f`, `declare -F`, `export -f` and `readonly -f`
import { Failure, type Task } from "@sandshell/bashkit-base";
import { lettersOf } from "../../state/cell.ts";
import type { Shell, ShellFunction } from "../../state/shell.ts";
import { printFunction } from "../../syntax/index.ts";
import type { Request } from "./variable.ts";

export interface FunctionListing {
  readonly namesOnly: boolean;
  /** -p */
  readonly reusable: boolean;
}

export function* declareFunctions(
  shell: Shell,
  builtin: string,
  { add, remove, scope }: Request,
  names: readonly string[],
  listing: FunctionListing,
): Task<number> {
  if (names.length === 0) {
    for (const [name, found] of shell.functions.sorted()) {
      if (add === 0 || found.attributes & add)
        yield* shell.print(describe(shell, name, found, { ...listing, reusable: true }));
    }
    return 0;
  }
  let status = 0;
  for (const name of names) {
    const found = shell.functions.get(name);
    if (found && (add || remove))
      shell.functions.set(name, { ...found, attributes: (found.attributes | add) & ~remove });
    else if (found) yield* shell.print(describe(shell, name, found, listing));
    else if (name.includes("=") && scope !== "visible") throw new Failure("cannot use `-f' to make functions");
    else {
      if (scope === "visible" || listing.reusable)
        shell.warn(`${builtin}: ${name}: ${scope === "visible" ? "not a function" : "not found"}`);
      status = 1;
    }
  }
  return status;
}

function describe(
  shell: Shell,
  name: string,
  { attributes, definition, source }: ShellFunction,
  { namesOnly, reusable }: FunctionListing,
): string {
  const declaration = `declare -f${lettersOf(attributes)} ${name}\n`;
  if (!namesOnly)
    return `${printFunction(name, definition.body, shell.process)}\n${reusable && attributes ? declaration : ""}`;
  if (reusable) return declaration;
  return shell.shopt.extdebug ? `${name} ${definition.line} ${source}\n` : `${name}\n`;
}
