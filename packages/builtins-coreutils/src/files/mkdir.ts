import { applyMode, Failure, parseMode, quoteValue } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";
import { makeFolder } from "./make-folders.ts";
import { SELINUX_OPTIONS } from "./selinux.ts";

export const mkdir = builtin({
  name: "mkdir",
  summary: "make folders",
  usage: "[OPTION]... DIRECTORY...",
  options: {
    mode: { short: "m", value: "MODE", help: "give them this mode, as chmod reads it" },
    parents: { short: "p", help: "make missing folders above them, and accept those that exist" },
    verbose: { short: "v", help: "name each folder made" },
    ...SELINUX_OPTIONS,
  },
  operands: [1],
  *run(ctx, { options, operands }) {
    const settings = {
      parents: options.parents,
      mode: options.mode === undefined ? undefined : folderMode(options.mode, ctx.fs.umask),
      announcement: options.verbose && "created directory",
    };
    for (const path of operands) yield* makeFolder(ctx, path, settings);
  },
});

function folderMode(text: string, umask: number): number {
  const changes = parseMode(text);
  if (!changes) throw new Failure(`invalid mode ${quoteValue(text)}`);
  return applyMode(changes, 0o777, { isDirectory: true, umask });
}
