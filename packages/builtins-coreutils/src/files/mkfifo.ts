import { applyMode, Failure, parseMode, quoteName } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";
import { SELINUX_OPTIONS } from "./selinux.ts";

export const mkfifo = builtin({
  name: "mkfifo",
  summary: "make named pipes",
  usage: "[OPTION]... NAME...",
  options: { mode: { short: "m", value: "MODE", help: "give them this mode, as chmod reads it" }, ...SELINUX_OPTIONS },
  operands: [1],
  *run(ctx, { options, operands }) {
    const { fs } = ctx;
    const mode = options.mode === undefined ? undefined : fifoMode(options.mode, fs.umask);
    for (const path of operands) {
      const isMade = yield* ctx.attempt(fs.mkfifo(path), () => `cannot create fifo ${quoteName(path)}`);
      if (isMade && mode !== undefined) yield* fs.update(path, { mode });
    }
  },
});

function fifoMode(text: string, umask: number): number {
  const changes = parseMode(text);
  if (!changes) throw new Failure("invalid mode");
  const mode = applyMode(changes, 0o666, { isDirectory: false, umask });
  if (mode > 0o777) throw new Failure("mode must specify only file permission bits");
  return mode;
}
