import { quoteName } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";

export const unlink = builtin({
  name: "unlink",
  summary: "remove one file",
  usage: "FILE",
  options: {},
  operands: [1, 1],
  run(ctx, { operands: [path = ""] }) {
    return ctx.require(ctx.fs.unlink(path), () => `cannot unlink ${quoteName(path)}`);
  },
});
