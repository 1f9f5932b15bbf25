import type { Task } from "@sandshell/bashkit-base";
import { builtin, type Context, DEFAULT_PATH } from "@sandshell/bashkit-core";
import { EXECUTE } from "@sandshell/bashkit-vfs";

export const which = builtin({
  name: "which",
  summary: "print the file that a command would run",
  usage: "[-a] COMMAND...",
  matches: "debianutils 5.7",
  options: { all: { short: "a", long: false, help: "print every match in $PATH, not only the first" } },
  optionsFirst: true,
  troubleStatus: 2,
  *run(ctx, { options, operands }) {
    let missing = operands.length === 0;
    for (const name of operands) if (!(yield* printMatches(ctx, name, options.all))) missing = true;
    return missing ? 1 : 0;
  },
});

function* printMatches(ctx: Context, name: string, all = false): Task<boolean> {
  const folders = (ctx.env.get("PATH") ?? DEFAULT_PATH).split(":");
  let isFound = false;
  for (const path of name.includes("/") ? [name] : folders.map((folder) => `${folder || "."}/${name}`)) {
    if ((yield* ctx.fs.find(path))?.kind !== "file" || !(yield* ctx.fs.allows(path, EXECUTE))) continue;
    yield* ctx.write(`${path}\n`);
    isFound = true;
    if (!all) break;
  }
  return isFound;
}
