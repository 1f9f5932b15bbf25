import { Failure, quoteValue } from "@sandshell/bashkit-base";
import { builtin, type Process, runsOperands, UsageError } from "@sandshell/bashkit-core";
import { LAUNCHER_TROUBLE, launch } from "./launch.ts";

const MAX_NICENESS = 19;

/** The scheduler treats all processes alike, so only `nice` and `ps` ever look at this. */
const nicenesses = new WeakMap<Process, number>();

export const nicenessOf = (process: Process | undefined): number =>
  process ? (nicenesses.get(process) ?? nicenessOf(process.parent)) : 0;

export const nice = builtin({
  name: "nice",
  summary: "run a command with more niceness, or print the niceness",
  usage: "[OPTION] [COMMAND [ARG]...]",
  options: { adjustment: { short: "n", value: "N", help: "add this much (10); also -N" } },
  optionsFirst: true,
  troubleStatus: LAUNCHER_TROUBLE,
  rewrite: (args) => (/^-[-+]?\d/.test(args[0] ?? "") ? args.with(0, `-n${args[0]!.slice(1)}`) : args),
  runs: runsOperands,
  *run(ctx, { options, operands }) {
    const { adjustment = "10" } = options;
    const niceness = nicenessOf(ctx.process);
    if (!/^[ \t]*[-+]?\d+$/.test(adjustment)) throw new Failure(`invalid adjustment ${quoteValue(adjustment)}`);
    if (operands.length === 0 && options.adjustment) throw new UsageError("a command must be given with an adjustment");
    if (operands.length === 0) return yield* ctx.write(`${niceness}\n`);
    if (Number(adjustment) < 0) yield* ctx.warn("cannot set niceness: Permission denied");
    else nicenesses.set(ctx.process, Math.min(niceness + Number(adjustment), MAX_NICENESS));
    return yield* launch(ctx.exec(operands), quoteValue(operands[0]!));
  },
});
