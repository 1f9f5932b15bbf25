import { parseDuration, quoteValue } from "@sandshell/bashkit-base";
import { builtin, UsageError } from "@sandshell/bashkit-core";

export const sleep = builtin({
  name: "sleep",
  summary: "wait for some time",
  usage: "NUMBER[smhd]...",
  options: {},
  operands: [1],
  run(ctx, { operands }) {
    let seconds = 0;
    for (const operand of operands) {
      const duration = parseDuration(operand);
      if (duration === undefined) throw new UsageError(`invalid time interval ${quoteValue(operand)}`);
      seconds += duration;
    }
    return ctx.process.sleep(seconds * 1000);
  },
});
