// jq 1.8.2 itself, compiled to wasm. It reads its own command line, so there is no option table here.
import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Builtin, type Context, WriteError } from "@sandshell/bashkit-core";
import { runJq } from "./run.ts";

export const jq: Builtin = {
  name: "jq",
  summary: "query and transform JSON",
  usage: "[OPTION]... FILTER [FILE]...",
  troubleStatus: 2,
  main: (ctx) =>
    runJq(ctx, {
      args: ctx.args,
      stdin: ctx.stdin,
      stdout: (text) => print(ctx, text),
      stderr: (text) => ctx.writeError(text),
    }),
};

function* print(ctx: Context, text: string): Task<void> {
  try {
    ctx.stdout.add(text);
    yield* ctx.stdout.flush();
  } catch (thrown) {
    if (!(thrown instanceof WriteError)) throw thrown;
    throw new Failure(thrown.message.replace("write error", "error: writing output failed"));
  }
}
