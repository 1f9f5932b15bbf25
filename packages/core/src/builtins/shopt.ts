import { DONE, Failure, ready, type Task } from "@sandshell/bashkit-base";
import { isOption, isShopt, type Options } from "../state/options.ts";
import type { Shell } from "../state/shell.ts";
import { shellBuiltin } from "./define.ts";
import { eachOperand } from "./report.ts";
import { setOption } from "./set.ts";

/** The options of `shopt` itself, or those of `set -o`. */
interface Family {
  values(shell: Shell): Readonly<Record<string, boolean>>;
  has(name: string): boolean;
  change(shell: Shell, name: string, on: boolean): void;
  command(name: string, on: boolean): string;
  readonly noun: string;
}

const OWN: Family = {
  values: (shell) => shell.shopt,
  has: isShopt,
  change(shell, name, on) {
    // These two tell how the shell was started.
    if (name !== "login_shell" && name !== "restricted_shell") shell.shopt = { ...shell.shopt, [name]: on };
  },
  command: (name, on) => `shopt ${on ? "-s" : "-u"} ${name}`,
  noun: "shell option",
};

const OF_SET: Family = {
  values: (shell) => shell.options,
  has: isOption,
  change: (shell, name, on) => setOption(shell, name as keyof Options, on),
  command: (name, on) => `set ${on ? "-o" : "+o"} ${name}`,
  noun: "option",
};

export const shopt = shellBuiltin({
  name: "shopt",
  usage: "[-pqsu] [-o] [optname ...]",
  summary: "Set, unset or show shell options. When showing, succeed if all that are named are on.",
  options: {
    ofSet: { short: "o", help: "work on the options of set -o" },
    print: { short: "p", help: "show them as commands" },
    quiet: { short: "q", help: "show nothing" },
    set: { short: "s", help: "turn them on, or show those that are on" },
    unset: { short: "u", help: "turn them off, or show those that are off" },
  },
  *run(shell, { options, operands }) {
    if (options.set && options.unset) throw new Failure("cannot set and unset shell options simultaneously");
    const family = options.ofSet ? OF_SET : OWN;
    const values = family.values(shell);
    const wanted = options.set ?? (options.unset && false);
    const show = (name: string): Task<void> => {
      const on = values[name]!;
      const line = options.print ? family.command(name, on) : `${name.padEnd(15)}\t${on ? "on" : "off"}`;
      return options.quiet ? DONE : shell.print(`${line}\n`);
    };
    if (operands.length === 0) {
      for (const [name, on] of Object.entries(values)) if (on === (wanted ?? on)) yield* show(name);
      return 0;
    }
    const status = yield* eachOperand(shell, "shopt", operands, (name) => {
      if (!family.has(name)) throw new Failure(`${name}: invalid ${family.noun} name`);
      return wanted === undefined ? show(name) : ready(family.change(shell, name, wanted));
    });
    if (wanted === undefined) return operands.every((name) => values[name] === true) ? 0 : 1;
    return options.ofSet ? 0 : status;
  },
});
