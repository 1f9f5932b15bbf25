// With no terminal to page on, less and more print their files whole, and their options change nothing.
import type { Task } from "@sandshell/bashkit-base";
import { builtin, type Context } from "@sandshell/bashkit-core";
import { asSystemError, type SystemError } from "@sandshell/bashkit-vfs";
import { copy } from "./lines.ts";

const NOTES = "There is no paging here, so all options are accepted and ignored.";
const RULE = "::::::::::::::\n";

export const less = builtin({
  name: "less",
  summary: "print files",
  matches: "GNU less 590",
  notes: NOTES,
  *run(ctx, { operands }) {
    const names = namesAmong(operands, /^-[^-]*[bDhjkoOpPtTxyz#]$/);
    for (const name of names.length > 0 ? names : ["-"]) {
      const problem = yield* print(ctx, name, "");
      if (problem)
        yield* ctx.write(problem.code === "EISDIR" ? `${name} is a directory\n` : `${name}: ${problem.message}\n`);
    }
  },
});

export const more = builtin({
  name: "more",
  summary: "print files, each under its name",
  matches: "util-linux 2.38.1",
  notes: NOTES,
  *run(ctx, { operands }) {
    yield* print(ctx, "-", "");
    for (const name of namesAmong(operands, /^(-n|--lines)$/)) {
      const problem = yield* print(ctx, name, `${RULE}${name}\n${RULE}`);
      if (problem?.code === "EISDIR") yield* ctx.write(`\n*** ${name}: directory ***\n\n`);
      else if (problem) yield* ctx.warn(`cannot open ${name}: ${problem.message}`);
    }
  },
});

/** Options, and commands such as `+G`, come before the names. */
function namesAmong(words: readonly string[], takesValue: RegExp): readonly string[] {
  let at = 0;
  while (/^[-+]./.test(words[at] ?? "") && words[at++] !== "--") if (takesValue.test(words[at - 1]!)) at++;
  return words.slice(at);
}

function* print(ctx: Context, name: string, heading: string): Task<SystemError | undefined> {
  try {
    const input = yield* ctx.openInput(name);
    const start = yield* input.read();
    yield* ctx.write(heading + start);
    yield* copy(input, ctx.stdout);
    yield* ctx.close(input);
    return undefined;
  } catch (thrown) {
    return asSystemError(thrown);
  }
}
