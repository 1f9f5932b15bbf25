import { quoteName } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";

export const link = builtin({
  name: "link",
  summary: "make one hard link",
  usage: "FILE NAME",
  options: {},
  operands: [2, 2],
  run(ctx, { operands: [file = "", name = ""] }) {
    return ctx.require(ctx.fs.link(file, name), () => `cannot create link ${quoteName(name)} to ${quoteName(file)}`);
  },
});
