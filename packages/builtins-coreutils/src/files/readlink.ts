import { quoteNameIfNeeded } from "@sandshell/bashkit-base";
import { builtin, lastGiven } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { canonicalPath } from "./canonical-path.ts";

const EXISTENCE = { canonicalize: "all but last", canonicalizeExisting: "all", canonicalizeMissing: "none" } as const;

export const readlink = builtin({
  name: "readlink",
  summary: "print where a symlink points",
  usage: "[OPTION]... FILE...",
  options: {
    canonicalize: { short: "f", help: "follow every symlink in the path; all but its last name must exist" },
    canonicalizeExisting: { short: "e", help: "the same, but all of it must exist" },
    canonicalizeMissing: { short: "m", help: "the same, but none of it need exist" },
    noNewline: { short: "n", help: "print no newline" },
    quiet: { short: "qs", long: ["quiet", "silent"], help: "print no errors (the default)" },
    verbose: { short: "v", help: "print errors" },
    zero: { short: "z", help: "end each path with NUL, not a newline" },
  },
  operands: [1],
  *run(ctx, args) {
    const { options, operands } = args;
    const mode = lastGiven(args, "canonicalize", "canonicalizeExisting", "canonicalizeMissing");
    if (options.noNewline && operands.length > 1) yield* ctx.warn("ignoring --no-newline with multiple arguments");
    const end = options.noNewline && operands.length === 1 ? "" : options.zero ? "\0" : "\n";
    for (const path of operands) {
      try {
        yield* ctx.write((yield* mode ? canonicalPath(ctx, path, EXISTENCE[mode]) : ctx.fs.readLink(path)) + end);
      } catch (thrown) {
        const { message } = asSystemError(thrown);
        ctx.status = 1;
        if (lastGiven(args, "quiet", "verbose") === "verbose")
          yield* ctx.warn(`${quoteNameIfNeeded(path)}: ${message}`);
      }
    }
  },
});
