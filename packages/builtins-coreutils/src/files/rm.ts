import { quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { type Arguments, type Builtin, builtin, type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { baseName } from "@sandshell/bashkit-vfs";
import { confirm } from "./confirm.ts";
import { refusesRoot } from "./preserve-root.ts";
import { Remover } from "./remover.ts";

const OPTIONS = {
  force: { short: "f", help: "never ask, and say nothing of a file that is missing" },
  always: { short: "i", long: false, help: "ask before each removal" },
  once: { short: "I", long: false, help: "ask once, before removing a tree or more than three files" },
  interactive: {
    value: "WHEN",
    optional: true,
    choices: [["never", "no", "none"], "once", ["always", "yes"]],
    help: "when to ask",
  },
  oneFileSystem: { help: "keep out of other mounts" },
  noPreserveRoot: { help: "allow removing /" },
  preserveRoot: { value: "all", optional: true, choices: ["all"], help: "refuse /, and with all, any mount" },
  recursive: { short: "rR", help: "remove folders and all that they hold" },
  dir: { short: "d", help: "remove empty folders" },
  verbose: { short: "v", help: "name each file removed" },
} as const;

type RmArguments = Arguments<typeof OPTIONS>;

const plainRm = builtin({
  name: "rm",
  summary: "remove files and folders",
  options: OPTIONS,
  *run(ctx, args) {
    const { options, operands } = args;
    const { recursive } = options;
    const asking = whenToAsk(args);
    const ignoreMissing = options.force && asking === "never";
    if (operands.length === 0 && !ignoreMissing) throw new UsageError("missing operand");
    if (asking === "once" && (recursive || operands.length > 3)) {
      const what = `${operands.length} argument${operands.length === 1 ? "" : "s"}${recursive ? " recursively" : ""}`;
      if (!(yield* confirm(ctx, `rm: remove ${what}? `))) return;
    }
    const remover = new Remover(ctx, {
      recursive,
      emptyFolders: options.dir,
      ignoreMissing,
      interactive: asking === "always",
      oneFileSystem: options.oneFileSystem,
      verbose: options.verbose,
    });
    for (const path of operands)
      if (!recursive || !(yield* refuses(ctx, path, args))) yield* remover.remove(path.replace(/(?<=[^/]\/)\/+$/, ""));
  },
});

export const rm: Builtin = { ...plainRm, main: withAdvice };

/** A bad option may be meant as a file's name. */
function* withAdvice(ctx: Context): Task<number | undefined> {
  try {
    return (yield* plainRm.main(ctx)) ?? undefined;
  } catch (thrown) {
    if (!(thrown instanceof UsageError && /^(invalid|unrecognized) option/.test(thrown.message))) throw thrown;
    for (const word of ctx.args) {
      if (!/^-./.test(word) || !(yield* ctx.fs.find(word))) continue;
      const advice = `Try 'rm ./${quoteNameIfNeeded(word)}' to remove the file ${quoteName(word)}.`;
      throw new UsageError(`${thrown.message}\n${advice}`);
    }
    throw thrown;
  }
}

function whenToAsk(args: RmArguments): "never" | "once" | "always" {
  const last = lastGiven(args, "force", "always", "once", "interactive") ?? "force";
  if (last !== "interactive") return last === "force" ? "never" : last;
  return args.options.interactive === true ? "always" : args.options.interactive!;
}

function* refuses(ctx: Context, path: string, args: RmArguments): Task<boolean> {
  if (/^\.\.?$/.test(baseName(path)) && (yield* ctx.fs.find(path))) {
    yield* ctx.fail(`refusing to remove '.' or '..' directory: skipping ${quoteName(path)}`);
    return true;
  }
  if (lastGiven(args, "preserveRoot", "noPreserveRoot") === "noPreserveRoot") return false;
  if (yield* refusesRoot(ctx, path)) return true;
  if (args.options.preserveRoot !== "all") return false;
  const above = yield* ctx.fs.find(`${path}/..`);
  if (!above || above.device === (yield* ctx.fs.lstat(path)).device) return false;
  yield* ctx.fail(`skipping ${quoteName(path)}, since it's on a different device`);
  yield* ctx.fail("and --preserve-root=all is in effect");
  return true;
}
