import { ENTRY_BYTES, Failure, quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import {
  type Arguments,
  builtin,
  type Context,
  type Launches,
  MAX_SIGNAL,
  parseSignal,
  SEVERAL,
  signalName,
  UsageError,
} from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { expandSplitStrings } from "./split-string.ts";

const OPTIONS = {
  ignoreEnvironment: { short: "i", help: "start with no variables; so does a lone -" },
  null: { short: "0", help: "end each variable with NUL, not a newline" },
  unset: { short: "u", value: "NAME", repeats: true, help: "remove a variable" },
  chdir: { short: "C", value: "DIR", help: "run the command in DIR" },
  splitString: { short: "S", value: "S", help: "split S into arguments, for a shebang line" },
  blockSignal: { value: "SIG", optional: true, unsupported: true, help: "hold signals back" },
  defaultSignal: { value: "SIG", optional: true, help: "give signals their default effect" },
  ignoreSignal: { value: "SIG", optional: true, help: "ignore signals" },
  listSignalHandling: { help: "name the ignored signals on standard error" },
  debug: { short: "v", help: "describe each step on standard error" },
} as const;

type EnvArguments = Arguments<typeof OPTIONS>;

export const env = builtin({
  name: "env",
  summary: "run a command with other variables, or print the variables",
  usage: "[OPTION]... [-] [NAME=VALUE]... [COMMAND [ARG]...]",
  options: OPTIONS,
  optionsFirst: true,
  troubleStatus: 125,
  rewrite: expandSplitStrings,
  runs: launchesOf,
  *run(ctx, args) {
    const { options, operands } = args;
    const { chdir } = options;
    const start = startOfCommand(operands);
    const variables = yield* variablesFor(ctx, start < 0 ? operands : operands.slice(0, start), options);
    if (start < 0) {
      if (chdir !== undefined) throw new UsageError("must specify command with --chdir (-C)");
      for (const [name, value] of variables) yield* ctx.write(`${name}=${value}${options.null ? "\0" : "\n"}`);
      return 0;
    }
    if (options.null) throw new UsageError("cannot specify --null (-0) with command");
    yield* handleSignals(ctx, args);
    if (chdir !== undefined) {
      if (options.debug) yield* ctx.writeError(`chdir:    ${quoteName(chdir)}\n`);
      yield* ctx.require(ctx.fs.changeFolder(chdir), () => `cannot change directory to ${quoteName(chdir)}`);
    }
    return yield* become(ctx, operands.slice(start), variables, options.debug);
  },
});

const startOfCommand = (operands: readonly string[]): number =>
  operands.findIndex((word, index) => !word.includes("=") && (index > 0 || word !== "-"));

function launchesOf({ options, operands }: EnvArguments): Launches {
  const start = startOfCommand(operands);
  const settings = operands.slice(0, start < 0 ? undefined : start).filter((word) => word !== "-");
  if (options.splitString !== undefined || settings.some((word) => word.endsWith(SEVERAL))) return undefined;
  const variables = settings.map((word) => word.slice(0, word.indexOf("=")));
  return start < 0 ? [] : [{ argv: operands.slice(start), variables }];
}

function* variablesFor(
  ctx: Context,
  words: readonly string[],
  options: EnvArguments["options"],
): Task<Map<string, string>> {
  const startsEmpty = options.ignoreEnvironment || words[0] === "-";
  const variables = new Map(startsEmpty ? [] : ctx.env);
  ctx.meter.hold(variables.size * ENTRY_BYTES);
  const steps = startsEmpty ? ["cleaning environ\n"] : [];
  for (const name of (!startsEmpty && options.unset) || []) {
    if (name === "" || name.includes("=")) throw new Failure(`cannot unset ${quoteValue(name)}: Invalid argument`);
    variables.delete(name);
    steps.push(`unset:    ${name}\n`);
  }
  for (const word of words.filter((it) => it !== "-")) {
    const equals = word.indexOf("=");
    variables.set(word.slice(0, equals), word.slice(equals + 1));
    steps.push(`setenv:   ${word}\n`);
  }
  if (options.debug) yield* ctx.writeError(steps.join(""));
  return variables;
}

function* handleSignals(ctx: Context, { options, given }: EnvArguments): Task<void> {
  const { process } = ctx;
  for (const { name, value } of given) {
    if (name !== "ignoreSignal" && name !== "defaultSignal") continue;
    for (const signal of signalsIn(value)) process.dispose(signal, name === "ignoreSignal" ? "ignore" : undefined);
  }
  if (!options.listSignalHandling) return;
  for (const signal of signalsIn(undefined).filter((it) => process.dispositions?.get(it) === "ignore"))
    yield* ctx.writeError(`${signalName(signal)!.padEnd(10)} (${`${signal}`.padStart(2)}): IGNORE\n`);
}

function signalsIn(list: string | undefined): number[] {
  if (list === undefined) return Array.from({ length: MAX_SIGNAL }, (_, index) => index + 1).filter(signalName);
  return (list.match(/[^,]+/g) ?? []).map((word) => {
    const signal = parseSignal(word);
    if (!signal) throw new UsageError(`${quoteValue(word)}: invalid signal`);
    return signal;
  });
}

function* become(ctx: Context, argv: readonly string[], variables: Map<string, string>, debug = false): Task<number> {
  const name = argv[0]!;
  if (debug)
    yield* ctx.writeError(
      `executing: ${name}\n${argv.map((word, index) => `   arg[${index}]= ${quoteValue(word)}\n`).join("")}`,
    );
  try {
    return yield* ctx.exec(argv, variables);
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    yield* ctx.warn(`${quoteValue(name)}: ${message}`);
    if (code !== "ENOENT") return 126;
    if (/[ \t-\r]/.test(name)) yield* ctx.warn("use -[v]S to pass options in shebang lines");
    return 127;
  }
}
