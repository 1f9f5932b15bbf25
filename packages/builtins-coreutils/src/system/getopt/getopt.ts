import { chargeQuoting, ENTRY_BYTES, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { type Argument, type Grammar, Scanner } from "./scanner.ts";

const OPTIONS = {
  alternative: { short: "a", help: "let long options start with one dash" },
  longoptions: { short: "l", value: "NAMES", repeats: true, help: "the long options, such as 'all,file:,color::'" },
  name: { short: "n", value: "NAME", help: "the name to start error messages with" },
  options: { short: "o", value: "LETTERS", help: "the short options, such as 'af:c::'" },
  quiet: { short: "q", help: "print no errors" },
  quietOutput: { short: "Q", help: "print no output" },
  shell: { short: "s", value: "SHELL", help: "quote for this shell: sh or bash" },
  test: { short: "T", help: "exit with 4, which tells a script that long options work" },
  unquoted: { short: "u", help: "do not quote the output" },
  help: { short: "h", help: "show this help and exit" },
  version: { short: "V", help: "show the version and exit" },
} as const;

const ENHANCED = 4;

export const getopt = builtin({
  name: "getopt",
  summary: "put a script's options in a standard form",
  usage: "[OPTION]... -o LETTERS -- [WORD]...",
  matches: "util-linux 2.38.1",
  options: OPTIONS,
  optionsFirst: true,
  troubleStatus: 2,
  // The old form, `getopt LETTERS WORD...`, does not quote.
  rewrite: ([first, ...rest]) =>
    first === undefined
      ? []
      : first[0] === "-"
        ? [first, ...rest]
        : ["-uo", first.replace(/^[-+]+/, ""), "--", ...rest],
  *run(ctx, { options, operands }) {
    if (options.test) return ENHANCED;
    if (!/^(?:ba)?sh$/.test(options.shell ?? "sh"))
      throw new UsageError(
        /^t?csh$/.test(options.shell!)
          ? "quoting for csh is not supported in this sandbox"
          : "unknown shell after -s or --shell argument",
      );
    const letters = options.options ?? operands[0];
    if (letters === undefined) throw new UsageError("missing optstring argument");
    const stopsEarly = ctx.env.get("POSIXLY_CORRECT") !== undefined && !/^[-+]/.test(letters);
    const grammar = {
      shorts: stopsEarly ? `+${letters}` : letters,
      longs: readLongs(options.longoptions ?? [], ctx.meter),
      singleDash: options.alternative ?? false,
    };
    return yield* normalize(ctx, grammar, options.options === undefined ? operands.slice(1) : operands, options);
  },
});

function readLongs(lists: readonly string[], meter: Meter): Map<string, Argument> {
  const longs = new Map<string, Argument>();
  for (const [item] of lists.join(",").matchAll(/[^, \t\n]+/g)) {
    const name = item.replace(/::?$/, "");
    if (name === "") throw new UsageError("empty long option after -l or --long argument");
    meter.hold(ENTRY_BYTES);
    meter.step();
    longs.getOrInsert(name, item.endsWith("::") ? "optional" : item.endsWith(":") ? "required" : "none");
  }
  return longs;
}

function* normalize(
  ctx: Context,
  grammar: Grammar,
  words: readonly string[],
  options: OptionValues<typeof OPTIONS>,
): Task<number> {
  const isQuiet = options.quiet || /^[-+]?:/.test(grammar.shorts);
  const spell = (word: string): string => {
    chargeQuoting(word, ctx.meter);
    return ` ${options.unquoted ? word : `'${word.replaceAll("'", "'\\''")}'`}`;
  };
  let [found, operands, status] = ["", "", 0];
  for (const item of new Scanner(grammar, words).items()) {
    if (item.kind === "option") found += ` ${item.spelling}${item.value === undefined ? "" : spell(item.value)}`;
    else if (item.kind === "operand" && item.inPlace) found += spell(item.word);
    else if (item.kind === "operand") operands += spell(item.word);
    else {
      status = 1;
      if (!isQuiet) yield* ctx.writeError(`${options.name ?? ctx.name}: ${item.message}\n`);
    }
    ctx.meter.hold(ENTRY_BYTES);
    if (ctx.meter.step(1 + grammar.longs.size + (grammar.shorts.length >> 6))) yield PAUSE;
  }
  if (!options.quietOutput) yield* ctx.write(`${found} --${operands}\n`);
  return status;
}
