import type { Task } from "@sandshell/bashkit-base";
import { builtin, type Context, UsageError } from "@sandshell/bashkit-core";
import { launchesOf } from "./archive-file.ts";
import { FATAL, OPTIONS, type TarOptions, unbundle } from "./options.ts";
import { Reading } from "./read.ts";
import { Selection } from "./selection.ts";
import { Writing } from "./write.ts";

const OPERATIONS = ["create", "list", "extract", "append", "update", "concatenate", "diff", "delete"] as const;
const BAD_OPTION = 64;

const command = /* @__PURE__ */ builtin({
  name: "tar",
  summary: "pack files into an archive, or list or extract them",
  matches: "GNU tar 1.34",
  troubleStatus: FATAL,
  usageHint: "Try 'tar --help' or 'tar --usage' for more information.",
  options: OPTIONS,
  rewrite: unbundle,
  runs: ({ options }) => launchesOf(options),
  *run(ctx, args) {
    checkOperation(args.options);
    yield* operate(ctx, args.options, yield* Selection.read(ctx, args));
    if (ctx.status === FATAL) yield* ctx.warn("Exiting with failure status due to previous errors");
  },
});

/** What the option parser refuses has a status of its own. */
export const tar: typeof command = {
  ...command,
  runs: (args) => command.runs!(unbundle(args)),
  main(ctx) {
    try {
      return command.main(ctx);
    } catch (thrown) {
      throw thrown instanceof UsageError ? new UsageError(thrown.message, thrown.status ?? BAD_OPTION) : thrown;
    }
  },
};

function checkOperation(options: TarOptions): void {
  const count = OPERATIONS.filter((operation) => options[operation]).length;
  if (count === 0) throw new UsageError("You must specify one of the '-Acdtrux', '--delete' or '--test-label' options");
  if (count > 1)
    throw new UsageError("You may not specify more than one '-Acdtrux', '--delete' or  '--test-label' option");
}

function operate(ctx: Context, options: TarOptions, selection: Selection): Task<void> {
  if (options.list || options.extract || options.diff) return new Reading(ctx, options, selection).run();
  const writing = new Writing(ctx, options, selection);
  return options.create ? writing.create() : options.delete ? writing.delete() : writing.append();
}
