import { builtin } from "@sandshell/bashkit-core";
import { dirName } from "@sandshell/bashkit-vfs";

export const dirname = builtin({
  name: "dirname",
  summary: "print a path without its last name",
  usage: "[OPTION] NAME...",
  options: { zero: { short: "z", help: "end each path with NUL, not a newline" } },
  operands: [1],
  run(ctx, { options, operands }) {
    return ctx.write(operands.map((path) => dirName(path) + (options.zero ? "\0" : "\n")).join(""));
  },
});
