import { quoteName } from "@sandshell/bashkit-base";
import { builtin, runsOperands, Signal } from "@sandshell/bashkit-core";
import { LAUNCHER_TROUBLE, launch } from "./launch.ts";

/** No descriptor is a terminal, so nothing is sent to nohup.out. */
export const nohup = builtin({
  name: "nohup",
  summary: "run a command that ignores hangups",
  usage: "COMMAND [ARG]...",
  options: {},
  optionsFirst: true,
  operands: [1],
  troubleStatus: LAUNCHER_TROUBLE,
  runs: runsOperands,
  run(ctx, { operands }) {
    ctx.process.dispose(Signal.HUP, "ignore");
    return launch(ctx.exec(operands), `failed to run command ${quoteName(operands[0]!)}`);
  },
});
