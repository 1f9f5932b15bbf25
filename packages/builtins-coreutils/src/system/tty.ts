import { builtin } from "@sandshell/bashkit-core";

export const tty = builtin({
  name: "tty",
  summary: "name the terminal on standard input, of which a sandbox has none",
  usage: "[OPTION]...",
  options: { silent: { short: "s", long: ["silent", "quiet"], help: "print nothing: the status tells" } },
  operands: [0, 0],
  troubleStatus: 2,
  *run(ctx, { options }) {
    if (!options.silent) yield* ctx.write("not a tty\n");
    return 1;
  },
});
