import { Failure, parseSize, quoteValue } from "@sandshell/bashkit-base";
import { builtin, runsOperands, UsageError } from "@sandshell/bashkit-core";
import { LAUNCHER_TROUBLE, launch } from "./launch.ts";

/** Commands already flush their output before they wait for input, which is what scripts use stdbuf for. */
export const stdbuf = builtin({
  name: "stdbuf",
  summary: "run a command whose output is not held back",
  usage: "OPTION... COMMAND [ARG]...",
  options: {
    input: { short: "i", value: "MODE", help: "how to buffer standard input: 0 or a size" },
    output: { short: "o", value: "MODE", help: "how to buffer standard output: L for lines, 0 or a size" },
    error: { short: "e", value: "MODE", help: "the same for standard error" },
  },
  optionsFirst: true,
  operands: [1],
  troubleStatus: LAUNCHER_TROUBLE,
  runs: runsOperands,
  run(ctx, { options, operands, given }) {
    if (options.input === "L") throw new UsageError("line buffering stdin is meaningless");
    for (const { value = "" } of given)
      if (value !== "L" && parseSize(value, "kKMGTPEZY") === undefined)
        throw new Failure(`invalid mode ${quoteValue(value)}`);
    if (given.length === 0) throw new UsageError("you must specify a buffering mode option");
    return launch(ctx.exec(operands), `failed to run command ${quoteValue(operands[0]!)}`);
  },
});
