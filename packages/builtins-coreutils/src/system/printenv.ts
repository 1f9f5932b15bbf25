import { builtin } from "@sandshell/bashkit-core";

export const printenv = builtin({
  name: "printenv",
  summary: "print environment variables",
  usage: "[OPTION]... [VARIABLE]...",
  options: { null: { short: "0", help: "end each line with NUL" } },
  optionsFirst: true,
  troubleStatus: 2,
  *run(ctx, { options, operands }) {
    const end = options.null ? "\0" : "\n";
    if (operands.length === 0) for (const [name, value] of ctx.env) yield* ctx.write(`${name}=${value}${end}`);
    for (const name of operands) {
      const value = ctx.env.get(name);
      if (value === undefined) ctx.status = 1;
      else yield* ctx.write(value + end);
    }
  },
});
