// declare, typeset, local, export and readonly: one builtin under five names, with different defaults.

import { DONE, Failure, quoteIfNeeded, type Task } from "@sandshell/bashkit-base";
import { trace } from "../../interpreter/trace.ts";
import type { Arguments } from "../../kit/options.ts";
import { ARRAY_ATTRIBUTES, ATTRIBUTE_LETTERS, Attribute, type Cell } from "../../state/cell.ts";
import { describeVariable, sortedVariables } from "../../state/describe.ts";
import type { ArrayArguments, ShellBuiltin } from "../../state/interpreter.ts";
import type { Shell } from "../../state/shell.ts";
import { shellBuiltin } from "../define.ts";
import { eachOperand } from "../report.ts";
import { listVariables } from "../set.ts";
import { declareFunctions } from "./functions.ts";
import { declareVariable, type Request } from "./variable.ts";

// An attribute's key is its letter.
const OPTIONS = {
  a: { short: "a", help: "make indexed arrays" },
  A: { short: "A", help: "make associative arrays" },
  i: { short: "i", help: "evaluate what is assigned as arithmetic" },
  n: { short: "n", help: "make namerefs" },
  r: { short: "r", help: "make them readonly" },
  t: { short: "t", help: "let functions inherit the DEBUG and RETURN traps" },
  x: { short: "x", help: "export them" },
  c: { short: "c", help: "capitalize what is assigned" },
  l: { short: "l", help: "turn what is assigned to lower case" },
  u: { short: "u", help: "turn what is assigned to upper case" },
  functions: { short: "f", help: "act on functions" },
  functionNames: { short: "F", help: "print only the names of functions" },
  global: { short: "g", help: "make global variables, even in a function" },
  inherit: { short: "I", help: "start a local as a copy of the variable that it hides" },
  print: { short: "p", help: "print each as a command that would make it again" },
} as const;

const PLAIN_LOCAL: Request = { add: 0, remove: 0, scope: "local", inherit: false };

function requestOf({ given, options }: Arguments<typeof OPTIONS>): Request {
  if (given.length === 0) return PLAIN_LOCAL;
  const attributes = (sign: boolean): number =>
    given.reduce(
      (bits, { name, negated }) =>
        name.length === 1 && negated === sign ? bits | (1 << ATTRIBUTE_LETTERS.indexOf(name)) : bits,
      0,
    );
  return {
    add: attributes(false),
    remove: attributes(true),
    scope: options.global ? "global" : "local",
    inherit: options.inherit === true,
  };
}

function declare(
  shell: Shell,
  name: string,
  request: Request,
  args: Arguments<typeof OPTIONS>,
  arrays?: ArrayArguments,
): Task<number> {
  const { options, operands } = args;
  if (options.functions || options.functionNames) {
    return declareFunctions(shell, name, request, operands, {
      namesOnly: options.functionNames === true,
      reusable: options.print === true,
    });
  }
  if (operands.length === 0) return list(shell, name, request, options.print === true);
  if (options.print && request.scope !== "visible")
    return eachOperand(shell, name, operands, (operand) => print(shell, operand, name === "local"));
  return eachOperand(shell, name, operands, (operand, position) =>
    operand === "-" && name === "local"
      ? saveOptions(shell)
      : declareVariable(shell, request, operand, arrays?.get(position)),
  );
}

function print(shell: Shell, name: string, localOnly: boolean): Task<void> {
  const cell = localOnly ? shell.variables.findAt(name, shell.variables.localDepth) : shell.variables.find(name);
  if (!cell) throw new Failure(`${name}: not found`);
  return shell.print(`${describeVariable(shell, name, cell)}\n`);
}

function* list(shell: Shell, builtin: string, { add }: Request, reusable: boolean): Task<number> {
  if (add === 0 && !reusable && builtin !== "local") {
    yield* listVariables(shell);
    return 0;
  }
  if (builtin === "local" && shell.frame?.savedOptions) yield* shell.print("local -\n");
  const matches = (cell: Cell, attributes: number): boolean => attributes === 0 || cell.has(attributes);
  for (const [name, cell] of sortedVariables(shell)) {
    const selected =
      builtin === "local"
        ? cell.depth === shell.variables.localDepth
        : matches(cell, add & ARRAY_ATTRIBUTES) && matches(cell, add & ~ARRAY_ATTRIBUTES);
    if (selected) yield* shell.print(`${describeVariable(shell, name, cell)}\n`);
  }
  return 0;
}

/** `local -` */
function saveOptions(shell: Shell): Task<void> {
  shell.frame!.savedOptions ??= shell.options;
  return DONE;
}

function declaring(name: string, usage: string, summary: string): ShellBuiltin {
  return shellBuiltin({
    name,
    usage,
    summary,
    options: OPTIONS,
    plus: true,
    run(shell, args, arrays) {
      if (name === "local" && shell.variables.localDepth === 0) throw new Failure("can only be used in a function");
      return declare(shell, name, requestOf(args), args, arrays);
    },
  });
}

function marking(name: string, attribute: number, usage: string, summary: string): ShellBuiltin {
  const { a, A, functions, print } = OPTIONS;
  return shellBuiltin({
    name,
    usage,
    summary,
    special: true,
    options: { a, A, functions, print, undo: { short: "n", help: "take the attribute away" } },
    *run(shell, { options, operands }, arrays) {
      const assigns = operands.length === 0 || operands.some((operand) => operand.includes("="));
      const kind = assigns ? (options.a ? Attribute.Indexed : 0) | (options.A ? Attribute.Associative : 0) : 0;
      const undo = options.undo && operands.length > 0;
      const request: Request = {
        add: undo ? kind : kind | attribute,
        remove: undo ? attribute & Attribute.Exported : 0,
        scope: "visible",
        inherit: false,
      };
      if (shell.options.xtrace && !arrays) for (const operand of operands) yield* traceOperand(shell, operand);
      return yield* declare(shell, name, request, { options, operands, given: [] }, arrays);
    },
  });
}

function traceOperand(shell: Shell, operand: string): Task<void> {
  const [, target, value] = /^(\w+\+?=)(.*)$/s.exec(operand) ?? [];
  return target ? trace(shell, target + (value && quoteIfNeeded(value))) : DONE;
}

const DECLARE_SUMMARY = "Set variables and their attributes, or print them. In a function they are local.";

export const DECLARATION_BUILTINS: readonly ShellBuiltin[] = [
  declaring("declare", "[-aAfFgiIlnrtux] [name[=value] ...] or declare -p [-aAfFilnrtux] [name ...]", DECLARE_SUMMARY),
  declaring("typeset", "[-aAfFgiIlnrtux] name[=value] ... or typeset -p [-aAfFilnrtux] [name ...]", DECLARE_SUMMARY),
  declaring("local", "[option] name[=value] ...", "Make variables that last until the function returns."),
  marking(
    "export",
    Attribute.Exported,
    "[-fn] [name[=value] ...] or export -p",
    "Pass variables or functions on to commands.",
  ),
  marking(
    "readonly",
    Attribute.Readonly,
    "[-aAf] [name[=value] ...] or readonly -p",
    "Keep variables or functions from changing.",
  ),
];
