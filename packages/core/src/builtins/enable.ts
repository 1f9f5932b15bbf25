import { DONE, Failure } from "@sandshell/bashkit-base";
import { DISABLED } from "../interpreter/lookup.ts";
import { shellBuiltin } from "./define.ts";
import { eachOperand } from "./report.ts";

export const enable = shellBuiltin({
  name: "enable",
  usage: "[-a] [-dnps] [-f filename] [name ...]",
  summary: "Turn builtins on or off, or list them.",
  options: {
    all: { short: "a", help: "list all, on or off" },
    unload: { short: "d", help: "remove a builtin that was loaded from a file" },
    load: { short: "f", value: "filename", unsupported: true, help: "load a builtin from a shared object" },
    off: { short: "n", help: "turn them off, or list those that are" },
    print: { short: "p", help: "list them" },
    special: { short: "s", help: "list only POSIX's special builtins" },
  },
  *run(shell, { options, operands }) {
    const { builtins } = shell.interpreter;
    const disabled = new Set(DISABLED.get(shell));
    if (operands.length === 0 || options.print) {
      for (const name of [...builtins.keys()].sort()) {
        const isListed =
          (options.all || disabled.has(name) === !!options.off) && (!options.special || builtins.get(name)!.special);
        if (isListed) yield* shell.print(`enable ${disabled.has(name) ? "-n " : ""}${name}\n`);
      }
      return 0;
    }
    DISABLED.set(shell, disabled);
    return yield* eachOperand(shell, "enable", operands, (name) => {
      if (!builtins.has(name)) throw new Failure(`${name}: not a shell builtin`);
      if (options.unload) throw new Failure(`${name}: not dynamically loaded`);
      if (options.off) disabled.add(name);
      else disabled.delete(name);
      return DONE;
    });
  },
});
