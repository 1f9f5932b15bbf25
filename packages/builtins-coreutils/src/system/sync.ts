import { Failure, quoteName } from "@sandshell/bashkit-base";
import { builtin } from "@sandshell/bashkit-core";

/** Every write reaches its backend at once, so there is nothing to do but check the operands. */
export const sync = builtin({
  name: "sync",
  summary: "make sure that what was written is stored",
  options: {
    data: { short: "d", help: "only the files' contents" },
    fileSystem: { short: "f", help: "the whole filesystems that hold the files" },
  },
  *run(ctx, { options, operands }) {
    if (options.data && options.fileSystem) throw new Failure("cannot specify both --data and --file-system");
    if (options.data && operands.length === 0) throw new Failure("--data needs at least one argument");
    for (const path of operands) yield* ctx.attempt(ctx.fs.stat(path), () => `error opening ${quoteName(path)}`);
  },
});
