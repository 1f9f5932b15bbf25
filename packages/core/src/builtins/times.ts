import { printed, shellBuiltin } from "./define.ts";

const NO_TIME = "0m0.000s 0m0.000s\n";

export const times = shellBuiltin({
  name: "times",
  usage: "",
  summary:
    "Print the processor time of the shell and of its children. The sandbox does not measure it, so all are zero.",
  special: true,
  options: {},
  run: (shell) => printed(shell, NO_TIME + NO_TIME),
});
