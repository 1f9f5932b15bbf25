import { compareBytes, compileGlob, Failure, hasGlobChars, type Task } from "@sandshell/bashkit-base";
import { DISABLED } from "../interpreter/lookup.ts";
import { lastGiven } from "../kit/options.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import type { Shell } from "../state/shell.ts";
import { helpText, printed, shellBuiltin } from "./define.ts";

const INTRODUCTION =
  "Bashkit, which behaves as GNU bash, version 5.2\n" +
  "These commands are built into the shell; a star marks one that is turned off.\n" +
  "`help name' tells more of one. The commands in /usr/bin answer to --help.\n\n";

const synopsis = ({ name, usage }: ShellBuiltin): string => (usage ? `${name} ${usage}` : name);

function describe(builtin: ShellBuiltin, form: "summary" | "manual" | "usage" | undefined): string {
  const { name, summary } = builtin;
  if (form === "summary") return `${name} - ${summary}\n`;
  if (form === "usage") return `${name}: ${synopsis(builtin)}\n`;
  const text = helpText(builtin);
  if (form !== "manual") return text;
  return `NAME\n    ${name} - ${summary}\n\nSYNOPSIS\n    ${synopsis(builtin)}\n\nDESCRIPTION${text.slice(text.indexOf("\n"))}`;
}

/** Those that the pattern matches; failing that, those that it begins. */
function* topicsFor(shell: Shell, all: readonly ShellBuiltin[], pattern: string): Task<ShellBuiltin[]> {
  const glob = compileGlob(pattern);
  const matched: ShellBuiltin[] = [];
  for (const builtin of all) if (yield* glob.matches(builtin.name, shell.process)) matched.push(builtin);
  return matched.length > 0 ? matched : all.filter(({ name }) => name.startsWith(pattern));
}

export const help = shellBuiltin({
  name: "help",
  usage: "[-dms] [pattern ...]",
  summary: "Describe the builtins that match a pattern, or list them all.",
  options: {
    summary: { short: "d", help: "show only what each does" },
    manual: { short: "m", help: "show each as a manual page" },
    usage: { short: "s", help: "show only how each is called" },
  },
  *run(shell, args) {
    const { operands } = args;
    const all = [...shell.interpreter.builtins.values()].sort((a, b) => compareBytes(a.name, b.name));
    if (operands.length === 0) {
      const lines = all.map((builtin) => `${DISABLED.get(shell).has(builtin.name) ? "*" : " "}${synopsis(builtin)}\n`);
      return yield* printed(shell, INTRODUCTION + lines.join(""));
    }
    if (hasGlobChars(operands[0]!, false))
      yield* shell.print(
        `Shell commands matching keyword${operands.length > 1 ? "s" : ""} \`${operands.join(", ")}'\n\n`,
      );
    const form = lastGiven(args, "summary", "manual", "usage");
    let found = false;
    for (const pattern of operands) {
      for (const builtin of yield* topicsFor(shell, all, pattern)) {
        yield* shell.print(describe(builtin, form));
        found = true;
      }
    }
    if (found) return 0;
    const last = operands.at(-1);
    throw new Failure(`no help topics match \`${last}'.  Try \`help help' or \`man -k ${last}' or \`info ${last}'.`);
  },
});
