import type { Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type Input, OptionParser } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { MAX_DIGITS } from "../big-integers.ts";
import type { Instruction } from "./code.ts";
import { Compiler, Quit } from "./compiler.ts";
import { Mistake } from "./expressions.ts";
import { Lexer, lineOf, TOKEN_BYTES } from "./lexer.ts";
import { LIBRARY } from "./library.ts";
import { Machine } from "./machine.ts";

const OPTIONS = {
  help: { short: "h", help: "show this help and exit" },
  interactive: { short: "i", unsupported: true, help: "act as on a terminal" },
  mathlib: { short: "l", help: "define s, c, a, l, e and j, and set the scale to 20" },
  quiet: { short: "q", help: "ignored: there is no greeting" },
  standard: { short: "s", unsupported: true, help: "refuse what POSIX lacks" },
  warn: { short: "w", unsupported: true, help: "warn of what POSIX lacks" },
  version: { short: "v", help: "show the version and exit" },
} as const;

const LIBRARY_SCALE = 20;

export const bc = builtin({
  name: "bc",
  summary: "calculate to any precision, from the files and then from standard input",
  matches: "GNU bc 1.07.1",
  options: OPTIONS,
  notes: `A number may have up to ${MAX_DIGITS} digits. BC_LINE_LENGTH=0 keeps long ones on one line.`,
  *run(ctx, { options, operands }) {
    const words = ctx.env.get("BC_ENV_ARGS")?.match(/[^ ]+/g);
    const preset = words ? new OptionParser(OPTIONS, {}).parse(words) : undefined;
    const machine = new Machine(ctx);
    if (options.mathlib || preset?.options.mathlib) {
      machine.math.scale = LIBRARY_SCALE;
      for (const [name, definition] of LIBRARY) machine.functions.set(name, definition);
    }
    for (const name of [...(preset?.operands ?? []), ...operands]) {
      try {
        if (!(yield* runFile(ctx, machine, yield* ctx.openInput(name)))) return 0;
      } catch (thrown) {
        asSystemError(thrown);
        yield* ctx.writeError(`File ${name} is unavailable.\n`);
        return 1;
      }
    }
    yield* runFile(ctx, machine, ctx.stdin);
    return 0;
  },
});

/** False after `quit` or `halt`. A mistake costs only the statements of its line, and does not change the status. */
function* runFile(ctx: Context, machine: Machine, input: Input): Task<boolean> {
  const lexer = new Lexer(ctx, input);
  for (let unit = yield* lexer.nextUnit(); unit; unit = yield* lexer.nextUnit()) {
    const { tokens } = unit;
    let code: readonly Instruction[] = [];
    try {
      code = new Compiler(tokens, machine.functions, ctx.meter).compile();
    } catch (thrown) {
      if (thrown instanceof Quit) return false;
      if (!(thrown instanceof Mistake)) throw thrown;
      yield* lexer.report(lineOf(unit, thrown.at), thrown.message);
    }
    if (!unit.isSpoiled && !(yield* machine.run(code))) return false;
    // A function's code stays.
    if (!tokens.includes("define"))
      ctx.meter.release(tokens.reduce((sum, { length }) => sum + TOKEN_BYTES + length, 0));
  }
  yield* ctx.close(input);
  return true;
}
