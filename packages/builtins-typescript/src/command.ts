import { toUnicode } from "@sandshell/bashkit-base";
import { type Arguments, type Builtin, builtin, type Context, UsageError } from "@sandshell/bashkit-core";
import { type ExternalFunctions, runGuest } from "@sandshell/bashkit-guest";
import { INVALID_ARGUMENT, type Invocation, NODE_VERSION } from "./invocation.ts";
import { processCalls } from "./process-calls.ts";

const OPTIONS = {
  eval: { short: "e", value: "CODE", help: "run CODE instead of a file" },
  print: { short: "p", help: "print the value of the code, which may follow without -e" },
  check: { short: "c", help: "check the syntax, and run nothing" },
  require: { short: "r", value: "MODULE", repeats: true, help: "require MODULE first" },
  import: { value: "MODULE", repeats: true, help: "import MODULE first" },
  inputType: {
    value: "TYPE",
    choices: ["commonjs", "module", "commonjs-typescript", "module-typescript"],
    help: "read -e's code or standard input as TYPE",
  },
  stripTypes: {
    long: ["experimental-strip-types", "experimental-transform-types"],
    help: "read -e's code or standard input as TypeScript; .ts files always are",
  },
  envFile: { value: "FILE", repeats: true, help: "set the variables in FILE, unless they are set" },
  envFileIfExists: { value: "FILE", repeats: true, help: "the same, and go on if there is no FILE" },
  run: { value: "NAME", help: "run the script NAME of package.json" },
  test: { help: "run the tests in the files that the operands match, or that are named like tests" },
  noWarnings: {
    long: [
      "no-warnings",
      "no-deprecation",
      "trace-warnings",
      "trace-deprecation",
      "trace-uncaught",
      "enable-source-maps",
    ],
    help: "accepted, and changes nothing",
  },
  disableWarning: { value: "CODE", repeats: true, help: "accepted, and changes nothing" },
  maxOldSpaceSize: { value: "MIB", help: "accepted; the sandbox's memory limit holds instead" },
  interactive: { short: "i", unsupported: true, help: "start the REPL" },
  watch: { unsupported: true, help: "run again when a file changes" },
  showVersion: { short: "v", long: "version", help: "show the version of Node that this matches" },
  help: { short: "h", help: "show this help and exit" },
} as const;

export function command(name: string, externalFunctions: ExternalFunctions | undefined): Builtin {
  return builtin({
    name,
    summary: name === "node" ? "run JavaScript or TypeScript" : "run TypeScript or JavaScript",
    usage: "[OPTION]... [-e CODE | FILE | -] [ARGUMENT]...",
    options: OPTIONS,
    optionsFirst: true,
    matches: `Node.js ${NODE_VERSION}`,
    troubleStatus: INVALID_ARGUMENT,
    rewrite: name === "deno" || name === "bun" ? withoutSubcommand : undefined,
    // A script may use child_process.
    runs: () => undefined,
    run(ctx, args) {
      if (args.options.showVersion) return ctx.write(`v${NODE_VERSION}\n`);
      const entry = new URL("./worker.js", import.meta.url);
      return runGuest(ctx, { entry, input: invocationOf(ctx, args), externalFunctions, calls: processCalls(ctx) });
    },
  });
}

/** `deno run -A a.ts`, `deno eval CODE` and `bun run a.ts`. The sandbox decides what is allowed, not Deno's flags. */
function withoutSubcommand(args: readonly string[]): readonly string[] {
  const words = args.slice(args[0] === "run" || args[0] === "eval" ? 1 : 0);
  while (/^(-A$|--allow-)/.test(words[0] ?? "")) words.shift();
  return args[0] === "eval" && words[0] !== "-p" ? ["-e", ...words] : words;
}

function invocationOf(ctx: Context, { options, operands: words }: Arguments<typeof OPTIONS>): Invocation {
  const operands = words.map(toUnicode);
  const { print = false, check = false, inputType = "" } = options;
  const code = options.eval === undefined ? (print ? operands.shift() : undefined) : toUnicode(options.eval);
  if (check && code !== undefined) throw new UsageError("either --check or --eval can be used, not both");
  if (code === undefined && operands.length === 0 && ctx.process.descriptors.find(0)?.isTerminal)
    throw new UsageError("there is no REPL: give a file, -e CODE, or a script on standard input");
  return {
    command: ctx.name,
    code,
    operands,
    print,
    check,
    isTypeScript: ctx.name !== "node" || options.stripTypes === true || inputType.endsWith("typescript"),
    format: (["commonjs", "module"] as const).find((format) => inputType.startsWith(format)),
    required: (options.require ?? []).map(toUnicode),
    imported: (options.import ?? []).map(toUnicode),
    envFiles: [
      ...(options.envFile ?? []).map((file) => [toUnicode(file), false] as const),
      ...(options.envFileIfExists ?? []).map((file) => [toUnicode(file), true] as const),
    ],
    run: options.run && toUnicode(options.run),
    test: options.test ?? false,
    username: toUnicode(ctx.machine.username),
    hostname: toUnicode(ctx.machine.hostname),
    pid: ctx.process.pid,
    ppid: ctx.process.parent?.pid ?? 0,
  };
}
