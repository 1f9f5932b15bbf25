import { Failure, PAUSE, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, CHUNK_SIZE, type Context, type Input } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { openOrFail, terminatorOf, ZERO_TERMINATED } from "./lines.ts";

export const paste = builtin({
  name: "paste",
  summary: "print the lines of files side by side",
  options: {
    delimiters: { short: "d", value: "LIST", help: "put the bytes of LIST between lines in turn, instead of tabs" },
    serial: { short: "s", help: "make one line of each file" },
    zeroTerminated: ZERO_TERMINATED,
  },
  run(ctx, { options, operands }) {
    const delimiters = parseDelimiters(options.delimiters ?? "\t");
    const terminator = terminatorOf(options);
    if (options.serial) return ctx.eachInput(operands, (input) => pasteSerially(ctx, input, delimiters, terminator));
    return pasteInParallel(ctx, operands.length > 0 ? operands : ["-"], delimiters, terminator);
  },
});

const ESCAPES: Readonly<Record<string, string>> = { 0: "", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };

function parseDelimiters(list: string): string[] {
  return (list.match(/\\?./gs) ?? ["\\0"]).map((item) => {
    if (item === "\\") throw new Failure(`delimiter list ends with an unescaped backslash: ${list}`);
    return item.length === 1 ? item : (ESCAPES[item[1]!] ?? item[1]!);
  });
}

function* pasteSerially(ctx: Context, input: Input, delimiters: readonly string[], terminator: string): Task<void> {
  let count = 0;
  yield* input.eachLine((line) => {
    ctx.stdout.add(count === 0 ? line : delimiters[(count - 1) % delimiters.length] + line);
    count++;
  }, terminator);
  ctx.stdout.add(terminator);
}

function* pasteInParallel(
  ctx: Context,
  names: readonly string[],
  delimiters: readonly string[],
  terminator: string,
): Task<void> {
  const inputs: (Input | undefined)[] = [];
  for (const name of names) inputs.push(yield* openOrFail(ctx, name));
  for (;;) {
    let row = "";
    let found = false;
    for (let column = 0; column < inputs.length; column++) {
      const input = inputs[column];
      let line: string | undefined;
      try {
        line = input && (yield* input.readLine(terminator));
      } catch (thrown) {
        yield* ctx.fail(`${quoteNameIfNeeded(input!.name)}: ${asSystemError(thrown).message}`);
      }
      if (line === undefined) inputs[column] = undefined;
      else found = true;
      row += (line ?? "") + (column === inputs.length - 1 ? terminator : delimiters[column % delimiters.length]);
      if (row.length > CHUNK_SIZE) ctx.meter.admit(row.length);
    }
    if (!found) return;
    if (ctx.meter.step(inputs.length)) yield PAUSE;
    yield* ctx.write(row);
  }
}
