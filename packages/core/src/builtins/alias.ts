import { chargeQuoting, DONE, detach, ENTRY_BYTES, Failure, quoteSingle, type Task } from "@sandshell/bashkit-base";
import type { ShellBuiltin } from "../state/interpreter.ts";
import type { Shell } from "../state/shell.ts";
import { shellBuiltin } from "./define.ts";
import { eachOperand, showUsage } from "./report.ts";

const FORBIDDEN_IN_NAME = /[ \t\n()<>;&|"'`\\$/]/;

const costOf = (name: string, value: string): number => ENTRY_BYTES + name.length + value.length;

function remove(shell: Shell, name: string): boolean {
  const value = shell.aliases.get(name);
  if (value !== undefined) shell.variables.charge(-costOf(name, value));
  return shell.aliases.delete(name);
}

function defineAlias(shell: Shell, name: string, value: string): void {
  if (FORBIDDEN_IN_NAME.test(name)) throw new Failure(`\`${name}': invalid alias name`);
  shell.variables.charge(costOf(name, value));
  remove(shell, name);
  shell.aliases.set(detach(name), detach(value));
}

function show(shell: Shell, name: string, reusable: boolean): Task<void> {
  const value = shell.aliases.get(name);
  if (value === undefined) throw new Failure(`${name}: not found`);
  chargeQuoting(value, shell.process);
  const command = name.startsWith("-") ? "alias -- " : "alias ";
  return shell.print(`${reusable ? command : ""}${name}=${quoteSingle(value)}\n`);
}

export const alias = shellBuiltin({
  name: "alias",
  usage: "[-p] [name[=value] ... ]",
  summary: "Define or show aliases.",
  options: { print: { short: "p", help: "show them all, as commands" } },
  *run(shell, { options, operands }) {
    const reusable = options.print || !shell.options.posix;
    if (options.print || operands.length === 0)
      for (const [name] of shell.aliases.sorted()) yield* show(shell, name, reusable);
    return yield* eachOperand(shell, "alias", operands, (operand) => {
      const equals = operand.indexOf("=");
      if (equals <= 0) return show(shell, operand, reusable);
      defineAlias(shell, operand.slice(0, equals), operand.slice(equals + 1));
      return DONE;
    });
  },
});

export const unalias: ShellBuiltin = shellBuiltin({
  name: "unalias",
  usage: "[-a] name [name ...]",
  summary: "Remove aliases.",
  options: { all: { short: "a", help: "remove them all" } },
  run(shell, { options, operands }) {
    if (!options.all && operands.length === 0) return showUsage(shell, unalias);
    const names = options.all ? Array.from(shell.aliases.all(), ([name]) => name) : operands;
    return eachOperand(shell, "unalias", names, (name) => {
      if (!remove(shell, name)) throw new Failure(`${name}: not found`);
      return DONE;
    });
  },
});
