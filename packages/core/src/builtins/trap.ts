import { DONE, Failure, quoteSingle, type Task, toUpperCase } from "@sandshell/bashkit-base";
import { MAX_SIGNAL, parseSignal, signalName } from "../kernel/signals.ts";
import { UsageError } from "../kit/usage-error.ts";
import type { Shell } from "../state/shell.ts";
import { shellBuiltin } from "./define.ts";
import { eachOperand } from "./report.ts";

const EVENTS = ["DEBUG", "ERR", "RETURN"];

export const trap = shellBuiltin({
  name: "trap",
  usage: "[-lp] [[arg] signal_spec ...]",
  summary: "Run a command on a signal, or on EXIT, ERR, DEBUG or RETURN. An empty one ignores it, and - resets it.",
  special: true,
  options: {
    list: { short: "l", help: "list the signals" },
    print: { short: "p", help: "print the traps that are set" },
  },
  run(shell, { options, operands }) {
    if (options.list) return shell.interpreter.builtins.get("kill")!.main(shell, ["-l"]);
    const [first, ...rest] = operands;
    if (options.print || first === undefined)
      return eachOperand(shell, "trap", first ? operands : allNames(), (spec) => print(shell, nameOf(spec)));
    // A lone signal, or a list that starts with a number, is reset.
    const resets =
      parseSignal(first) !== undefined
        ? rest.length === 0 || /^[0-9]+$/.test(first)
        : rest.length === 0 && EVENTS.includes(toUpperCase(first));
    if (!resets && rest.length === 0) throw new UsageError("");
    const action = resets || first === "-" ? undefined : first;
    return eachOperand(shell, "trap", resets ? operands : rest, (spec) => setTrap(shell, nameOf(spec), action));
  },
});

const allNames = (): string[] => [
  ...Array.from({ length: MAX_SIGNAL + 1 }, (_, signal) => signalName(signal) ?? []).flat(),
  ...EVENTS,
];

function nameOf(spec: string): string {
  const signal = parseSignal(spec);
  const name = signal === undefined ? EVENTS.find((event) => event === toUpperCase(spec)) : signalName(signal);
  if (name === undefined) throw new Failure(`${spec}: invalid signal specification`);
  return name;
}

function print(shell: Shell, name: string): Task<void> {
  const action = (shell.parentTraps ?? shell.traps).get(name);
  const prefix = name === "EXIT" || EVENTS.includes(name) || shell.options.posix ? "" : "SIG";
  return action === undefined ? DONE : shell.print(`trap -- ${quoteSingle(action)} ${prefix}${name}\n`);
}

export function setTrap(shell: Shell, name: string, action: string | undefined): Task<void> {
  const traps = new Map(shell.traps);
  shell.process.release(traps.get(name)?.length ?? 0);
  shell.process.hold(action?.length ?? 0);
  if (action === undefined) traps.delete(name);
  else traps.set(name, action);
  shell.traps = traps;
  shell.parentTraps = undefined;
  const signal = parseSignal(name);
  if (signal) shell.process.dispose(signal, action === undefined ? undefined : action === "" ? "ignore" : "catch");
  return DONE;
}
