import { quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, FOR_APPENDING, FOR_WRITING, type OpenFile, Signal } from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";

const ERROR_MODES = ["warn", "warn-nopipe", "exit", "exit-nopipe"] as const;

export const tee = builtin({
  name: "tee",
  summary: "copy standard input to files and to standard output",
  options: {
    append: { short: "a", help: "add to the files instead of replacing them" },
    ignoreInterrupts: { short: "i", help: "ignore the interrupt signal" },
    outputError: {
      short: "p",
      value: "MODE",
      optional: "long",
      choices: ERROR_MODES,
      help: "outlive a closed pipe, and treat write errors as MODE says",
    },
  },
  *run(ctx, { options, operands }) {
    const mode = options.outputError === true ? "warn-nopipe" : options.outputError;
    if (options.ignoreInterrupts) ctx.process.dispose(Signal.INT, "ignore");
    if (mode) ctx.process.dispose(Signal.PIPE, "ignore");
    const exits = mode?.startsWith("exit");
    const targets = new Set<Target>([{ name: "standard output", file: ctx.stdout.file }]);
    for (const name of operands) {
      const opening = ctx.openOutput(name, options.append ? FOR_APPENDING : FOR_WRITING);
      const output = yield* ctx.attempt(opening, () => quoteNameIfNeeded(name));
      if (output) targets.add({ name, file: output.file });
      else if (exits) return;
    }
    while (targets.size > 0) {
      const chunk = yield* ctx.require(ctx.stdin.read(), () => "read error");
      if (chunk === "") return;
      for (const target of targets) {
        const error = yield* send(ctx, target, chunk);
        if (!error) continue;
        targets.delete(target);
        if (error.code === "EPIPE" && mode !== "warn" && mode !== "exit") continue;
        yield* ctx.fail(`${quoteNameIfNeeded(target.name)}: ${error.message}`);
        if (exits) return;
      }
    }
  },
});

interface Target {
  readonly name: string;
  readonly file: OpenFile | undefined;
}

function* send(ctx: Context, { file }: Target, chunk: string): Task<SystemError | undefined> {
  if (!file) return new SystemError("EBADF");
  try {
    yield* ctx.process.write(file, chunk);
    return undefined;
  } catch (thrown) {
    return asSystemError(thrown);
  }
}
