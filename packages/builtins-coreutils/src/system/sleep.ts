import { parseDuration, quoteValue } from "@sandshell/bashkit-base";
import { builtin, UsageError } from "@sandshell/bashkit-core";

export const sleep = builtin({
  name: "sleep",
  summary: "wait for some time",
  usage: "NUMBER[smhd]...",
  options: {},
  operands: [1],
  run(ctx, { operands }) {
    const problems = operands
      .filter((it) => parseDuration(it) === undefined)
      .map((it) => `invalid time interval ${quoteValue(it)}`);
    if (problems.length > 0) throw new UsageError(problems.join("\nsleep: "));
    return ctx.process.sleep(1000 * operands.reduce((seconds, operand) => seconds + parseDuration(operand)!, 0));
  },
});
