import { quoteName, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";
import { asSystemError, dirName, stripTrailingSlashes } from "@sandshell/bashkit-vfs";

export const rmdir = builtin({
  name: "rmdir",
  summary: "remove empty folders",
  usage: "[OPTION]... DIRECTORY...",
  options: {
    ignoreFailOnNonEmpty: { help: "say nothing of a folder that is not empty" },
    parents: { short: "p", long: ["parents", "path"], help: "also remove each folder named above it" },
    verbose: { short: "v", help: "name each folder before removing it" },
  },
  operands: [1],
  *run(ctx, { options, operands }) {
    for (const operand of operands) {
      for (let path = operand; ; path = dirName(path)) {
        if (options.verbose) yield* ctx.write(`rmdir: removing directory, ${quoteName(path)}\n`);
        const noun = path === operand ? "" : "directory ";
        const removed = yield* remove(ctx, path, noun, options.ignoreFailOnNonEmpty);
        if (!removed || !options.parents || !stripTrailingSlashes(path).includes("/")) break;
      }
    }
  },
});

function* remove(ctx: Context, path: string, noun: string, mayHoldFiles = false): Task<boolean> {
  try {
    yield* ctx.fs.rmdir(path);
    return true;
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    const isLink = code === "ENOTDIR" && path.endsWith("/") && (yield* ctx.fs.find(path)) !== undefined;
    if (code !== "ENOTEMPTY" || !mayHoldFiles)
      yield* ctx.fail(`failed to remove ${noun}${quoteName(path)}: ${isLink ? "Symbolic link not followed" : message}`);
    return false;
  }
}
