// awk, as gawk 5.2 has it. syntax/ parses a program, compile/ turns it into instructions, and runtime/ runs them.
import { type Task, TextCache } from "@sandshell/bashkit-base";
import {
  type Arguments,
  type Builtin,
  builtin,
  type Context,
  isKnown,
  longNamesOf,
  type Option,
  UsageError,
} from "@sandshell/bashkit-core";
import { compileProgram } from "./compile/program.ts";
import { Fatal } from "./errors.ts";
import { assignFromCommandLine } from "./io/assignments.ts";
import { runProgram } from "./runtime/flow.ts";
import type { Program } from "./runtime/instruction.ts";
import { Runtime } from "./runtime/runtime.ts";
import { IN_PLACE, ProgramParser, startsCommands } from "./syntax/parser.ts";

const OPTIONS = {
  file: { short: "f", value: "FILE", help: "read program text from FILE" },
  fieldSeparator: { short: "F", value: "FS", help: "split records at FS" },
  assign: { short: "v", value: "NAME=VALUE", help: "set a variable before the program starts" },
  source: { short: "e", value: "PROGRAM", help: "add PROGRAM to the program text" },
  exec: { short: "E", value: "FILE", help: "the same as -f, but ends the options" },
  include: { short: "i", value: "FILE", help: 'read a library; "inplace" makes the output replace each input file' },
  charactersAsBytes: { short: "b", help: "treat each byte as a character" },
  reInterval: { short: "r", help: "ignored: intervals are always on" },
  useLcNumeric: { short: "N", help: "ignored: the decimal point is always a full stop" },
  optimize: { short: "O", help: "ignored" },
  noOptimize: { short: "s", help: "ignored" },
  help: { short: "h", help: "show this help and exit" },
  version: { short: "V", help: "show the version and exit" },
  bignum: { short: "M", unsupported: true, help: "use arbitrary precision" },
  copyright: { short: "C", unsupported: true, help: "show the licence" },
  debug: { short: "D", value: "FILE", optional: true, unsupported: true, help: "run the debugger" },
  dumpVariables: { short: "d", value: "FILE", optional: true, unsupported: true, help: "list the globals at the end" },
  genPot: { short: "g", unsupported: true, help: "list the strings to translate" },
  lint: { short: "L", value: "HOW", optional: true, unsupported: true, help: "warn of doubtful code" },
  lintOld: { short: "t", unsupported: true, help: "warn of what the first awk lacked" },
  load: { short: "l", value: "LIBRARY", unsupported: true, help: "load a compiled extension" },
  nonDecimalData: { short: "n", unsupported: true, help: "read octal and hexadecimal input" },
  posix: { short: "P", unsupported: true, help: "allow only what POSIX does" },
  prettyPrint: { short: "o", value: "FILE", optional: true, unsupported: true, help: "format the program" },
  profile: { short: "p", value: "FILE", optional: true, unsupported: true, help: "count how often each part runs" },
  sandbox: { short: "S", unsupported: true, help: "forbid commands and redirections" },
  trace: { short: "I", unsupported: true, help: "show each instruction" },
  traditional: { short: "c", unsupported: true, help: "turn off GNU's additions" },
} as const;

type CommandLine = Arguments<typeof OPTIONS>;

export const awk = command("awk");
export const gawk = command("gawk");

function command(name: string): Builtin {
  return builtin({
    name,
    summary: "scan and process records with a program",
    usage: "[OPTION]... {'PROGRAM' | -f FILE} [FILE | NAME=VALUE]...",
    matches: "GNU Awk 5.2.1",
    versionLine: "GNU Awk 5.2.1",
    troubleStatus: 2,
    options: OPTIONS,
    optionsFirst: true,
    rewrite,
    runs: (commandLine) => (mayRunCommands(commandLine) ? undefined : []),
    run,
  });
}

function rewrite(args: readonly string[]): readonly string[] {
  const [first, second, third = ""] = args;
  if (first === "-W" && second !== undefined) return [`--${second}`, ...args.slice(2)];
  // After `#!/usr/bin/awk -f`, an option that awk does not know is the script's own.
  const endsOptions = first === "-E" || first === "--exec" || (first === "-f" && isForeignOption(third));
  return endsOptions ? args.toSpliced(2, 0, "--") : args;
}

function isForeignOption(word: string): boolean {
  const [, long, short] = /^-(?:-([^=]+)|([^-]))/.exec(word) ?? [];
  const isKnown = ([key, option]: [string, Option]): boolean =>
    long === undefined ? option.short === short : longNamesOf(key, option).some((name) => name.startsWith(long));
  return (long ?? short) !== undefined && !Object.entries(OPTIONS).some(isKnown);
}

function mayRunCommands({ given, operands }: CommandLine): boolean {
  const readsFile = given.some(
    ({ name, value }) => name === "file" || name === "exec" || (name === "include" && value !== IN_PLACE),
  );
  const sources = given.flatMap(({ name, value = "" }) => (name === "source" ? [value] : []));
  return (
    readsFile ||
    (sources.length > 0 ? sources : operands.slice(0, 1)).some((text) => !isKnown(text) || startsCommands(text))
  );
}

/** One-liners come again and again, so they stay compiled. */
const compiled = new TextCache<{ program?: Program }>(() => ({}));

function* run(ctx: Context, commandLine: CommandLine): Task<number> {
  const { options, operands } = commandLine;
  const isInline = (options.file ?? options.source ?? options.exec) === undefined;
  const text = isInline ? operands[0] : undefined;
  if (isInline && text === undefined) throw new UsageError("no program text given", 1);
  const isSelfContained = text !== undefined && options.include === undefined && !text.includes("@include");
  const entry = isSelfContained ? compiled.get(text) : {};
  entry.program ??= yield* load(ctx, commandLine, text);
  const bytes = options.charactersAsBytes ?? ctx.byteLocale;
  const runtime = new Runtime(ctx, entry.program, operands.slice(isInline ? 1 : 0), bytes);
  return yield* runProgram(runtime, () => assignOptions(runtime, commandLine));
}

function* load(ctx: Context, { given }: CommandLine, text: string | undefined): Task<Program> {
  const parser = new ProgramParser(ctx);
  for (const { name, value = "" } of given) {
    if (name === "include") yield* parser.include(value);
    else if (name === "source") yield* parser.addText({ text: value });
    else if (name === "file" || name === "exec") yield* parser.addFile(value);
  }
  if (text !== undefined) yield* parser.addText({ text });
  return compileProgram(parser.tree);
}

function assignOptions(runtime: Runtime, { given }: CommandLine): void {
  if (runtime.program.editsInPlace) assignFromCommandLine(runtime, "inplace::enable=1");
  for (const { name, value = "" } of given) {
    if (name === "fieldSeparator") assignFromCommandLine(runtime, `FS=${value}`);
    if (name !== "assign" || assignFromCommandLine(runtime, value)) continue;
    if (!value.includes("=")) throw new UsageError(`\`${value}' argument to \`-v' not in \`var=value' form`, 1);
    throw new Fatal(`\`${value.split("=", 1)[0]}' is not a legal variable name`);
  }
}
