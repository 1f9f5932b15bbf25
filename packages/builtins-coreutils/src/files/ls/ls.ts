import { type Builtin, builtin } from "@sandshell/bashkit-core";
import { Lister } from "./lister.ts";
import { OPTIONS } from "./options.ts";
import { type Defaults, readSettings } from "./settings.ts";

export const ls = listing("ls", "list files", { layout: "single-column", quoting: "literal" });
export const dir = listing("dir", "list files, as ls -C -b does", { layout: "vertical", quoting: "escape" });
export const vdir = listing("vdir", "list files, as ls -l -b does", { layout: "verbose", quoting: "escape" });

function listing(name: string, summary: string, defaults: Defaults): Builtin {
  return builtin({
    name,
    summary,
    options: OPTIONS,
    troubleStatus: 2,
    run: (ctx, args) =>
      new Lister(ctx, readSettings(ctx, args, defaults)).list(args.operands.length > 0 ? args.operands : ["."]),
  });
}
