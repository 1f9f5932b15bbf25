import { quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, lastGiven } from "@sandshell/bashkit-core";
import { asSystemError, isWithin, relativePath } from "@sandshell/bashkit-vfs";
import { canonicalPath, type Existence } from "./canonical-path.ts";

export const realpath = builtin({
  name: "realpath",
  summary: "print the absolute path of a file, with no symlink in it",
  usage: "[OPTION]... FILE...",
  options: {
    canonicalizeExisting: { short: "e", help: "all of the path must exist" },
    canonicalizeMissing: { short: "m", help: "none of the path need exist" },
    logical: { short: "L", help: "resolve .. before symlinks" },
    physical: { short: "P", help: "resolve symlinks as they come (the default)" },
    quiet: { short: "q", help: "print no errors" },
    relativeTo: { value: "DIR", help: "print the way from DIR" },
    relativeBase: { value: "DIR", help: "print a relative path only for what is below DIR" },
    strip: { short: "s", long: ["strip", "no-symlinks"], help: "leave symlinks as they are" },
    zero: { short: "z", help: "end each path with NUL, not a newline" },
  },
  operands: [1],
  *run(ctx, args) {
    const { relativeBase, relativeTo = relativeBase, quiet, zero } = args.options;
    const mode = lastGiven(args, "canonicalizeExisting", "canonicalizeMissing");
    const required = mode === undefined ? "all but last" : mode === "canonicalizeExisting" ? "all" : "none";
    const symlinks = lastGiven(args, "logical", "physical", "strip") ?? "physical";
    const folder = (path: string): Task<string> =>
      ctx.require(resolve(ctx, path && required === "all" ? `${path}/` : path, required, symlinks), () =>
        quoteNameIfNeeded(path),
      );
    const from = relativeTo === undefined ? undefined : yield* folder(relativeTo);
    const base = relativeBase === undefined ? "/" : yield* folder(relativeBase);
    for (const operand of args.operands) {
      try {
        const path = yield* resolve(ctx, operand, required, symlinks);
        const isRelative = from !== undefined && isWithin(from, base) && isWithin(path, base);
        yield* ctx.write((isRelative ? relativePath(from, path) : path) + (zero ? "\0" : "\n"));
      } catch (thrown) {
        const { message } = asSystemError(thrown);
        ctx.status = 1;
        if (!quiet) yield* ctx.warn(`${quoteNameIfNeeded(operand)}: ${message}`);
      }
    }
  },
});

function* resolve(
  ctx: Context,
  path: string,
  required: Existence,
  symlinks: "logical" | "physical" | "strip",
): Task<string> {
  const first = yield* canonicalPath(ctx, path, required, symlinks !== "physical");
  return symlinks === "logical" ? yield* canonicalPath(ctx, first, required) : first;
}
