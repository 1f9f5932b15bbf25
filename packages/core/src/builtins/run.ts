// The builtins that run other code: eval, source, exec, command and builtin.

import { Failure, later, type Task } from "@sandshell/bashkit-base";
import { asSystemError, joinPath } from "@sandshell/bashkit-vfs";
import { notFound, runBuiltin, runPastFunctions } from "../interpreter/dispatch.ts";
import { findExternal, launch } from "../interpreter/external.ts";
import { findShellBuiltin } from "../interpreter/lookup.ts";
import { readScript } from "../interpreter/script-file.ts";
import { runTrap } from "../interpreter/traps.ts";
import { DEFAULT_PATH, searchPath } from "../kit/programs.ts";
import { UsageError } from "../kit/usage-error.ts";
import type { ShellBuiltin } from "../state/interpreter.ts";
import { RETURN, ShellExit, SUCCESS } from "../state/jumps.ts";
import { Positional } from "../state/positional.ts";
import type { Shell } from "../state/shell.ts";
import { shellBuiltin } from "./define.ts";
import { describeCommand } from "./type.ts";

export const evaluate = shellBuiltin({
  name: "eval",
  usage: "[arg ...]",
  summary: "Run the arguments as shell commands.",
  special: true,
  options: {},
  *run(shell, { operands }): Task<number> {
    shell.traceDepth++;
    try {
      return yield* shell.interpreter.run(shell, operands.join(" "), { label: "eval", firstLine: shell.line });
    } finally {
      shell.traceDepth--;
    }
  },
});

function sourcing(name: string): ShellBuiltin {
  return shellBuiltin({
    name,
    usage: "filename [arguments]",
    summary: "Run the commands of a file in this shell.",
    special: true,
    options: {},
    run: (shell, { operands }) => sourceFile(shell, operands),
  });
}

export const source = sourcing("source");
export const dot = sourcing(".");

function* sourceFile(shell: Shell, [name, ...args]: readonly string[]): Task<number> {
  if (name === undefined) throw new UsageError("filename argument required");
  const path = yield* findSourced(shell, name);
  let text: string;
  try {
    text = yield* readScript(shell.process, path);
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (code === "EISDIR") throw new Failure(`${path}: is a directory`);
    shell.warn(`${path}: ${message}`);
    throw new Failure("");
  }
  const { frame: caller, positional, line, traps } = shell;
  const debugTrap = shell.options.functrace ? undefined : traps.get("DEBUG");
  if (debugTrap) shell.traps = new Map(traps.entries().filter(([trap]) => trap !== "DEBUG"));
  shell.frame = {
    name: "source",
    kind: "source",
    source: path,
    line,
    caller,
    callersArguments: positional,
    savedOptions: undefined,
  };
  const own = new Positional(args);
  if (args.length > 0) shell.positional = own;
  shell.traceDepth++;
  let status: number;
  try {
    status = yield* shell.interpreter.run(shell, text.replaceAll("\0", ""), {});
  } finally {
    if (shell.jump === RETURN) shell.jump = undefined;
    // At the top level, parameters that the file itself set are kept.
    if (args.length > 0 && (shell.positional === own || shell.variables.localDepth > 0)) shell.positional = positional;
    shell.frame = caller;
    shell.traceDepth--;
    if (debugTrap) shell.traps = new Map([["DEBUG", debugTrap], ...shell.traps]);
  }
  yield* runTrap(shell, "RETURN");
  return status;
}

function* findSourced(shell: Shell, name: string): Task<string> {
  if (name.includes("/") || !shell.shopt.sourcepath) return name;
  for (const folder of (shell.setting("PATH") ?? "").split(":")) {
    const path = joinPath(folder || ".", name);
    if ((yield* shell.process.files.find(path))?.kind === "file") return path;
  }
  return name;
}

export const exec = shellBuiltin({
  name: "exec",
  usage: "[-cl] [-a name] [command [argument ...]] [redirection ...]",
  summary: "Replace the shell with a command. With none, make the redirections last.",
  special: true,
  options: {
    name: { short: "a", value: "name", help: "give the command this as its own name" },
    clean: { short: "c", help: "run it with an empty environment" },
    login: { short: "l", help: "put a dash before its name" },
  },
  *run(shell, { options, operands }): Task<number> {
    if (operands.length === 0) return 0;
    const found = yield* findExternal(shell, operands);
    if (typeof found !== "object") {
      if (found === undefined) shell.warn(`exec: ${operands[0]}: not found`);
      if (shell.shopt.execfail && shell.subshellDepth === 0) return found ?? 127;
      throw new ShellExit(found ?? 127);
    }
    const { builtin, argv } = found.program;
    const name = (options.login ? "-" : "") + (options.name ?? argv[0]);
    for (const [signal, how] of shell.process.dispositions ?? [])
      if (how === "catch") shell.process.dispose(signal, undefined);
    shell.traps = new Map();
    const replacement = {
      program: { builtin, argv: [name, ...argv.slice(1)] },
      env: options.clean ? new Map() : found.env,
    };
    throw new ShellExit(yield* shell.nested(launch(shell, replacement, true)));
  },
});

export const command = shellBuiltin({
  name: "command",
  usage: "[-pVv] command [arg ...]",
  summary: "Run a command, passing over any function of that name, or describe it.",
  options: {
    standardPath: { short: "p", help: "search the default PATH" },
    brief: { short: "v", help: "print what would run" },
    verbose: { short: "V", help: "describe what would run" },
  },
  run(shell, { options, operands }) {
    if (operands.length === 0) return SUCCESS;
    const path = options.standardPath && DEFAULT_PATH;
    if (options.brief || options.verbose) return describeAll(shell, operands, options.verbose === true, path);
    return shell.nested(runPlainly(shell, operands, path));
  },
});

/** Not even a special builtin's error ends the shell. */
function* runPlainly(shell: Shell, [name, ...args]: readonly string[], path: string | undefined): Task<number> {
  const builtin = findShellBuiltin(shell, name!);
  if (builtin?.special) return yield* runBuiltin(shell, { ...builtin, special: false }, args);
  const file = path && !builtin && !name!.includes("/") ? yield* searchPath(shell.process, name!, path) : name;
  return file === undefined ? notFound(shell, name!) : yield* runPastFunctions(shell, [file, ...args]);
}

function* describeAll(
  shell: Shell,
  names: readonly string[],
  verbose: boolean,
  path: string | undefined,
): Task<number> {
  let status = 1;
  for (const name of names) {
    const description = yield* describeCommand(shell, name, verbose, path);
    if (description !== undefined) {
      yield* shell.print(description);
      status = 0;
    } else if (verbose) shell.warn(`command: ${name}: not found`);
  }
  return status;
}

export const builtinOnly = shellBuiltin({
  name: "builtin",
  usage: "[shell-builtin [arg ...]]",
  summary: "Run a shell builtin, passing over any function of that name.",
  options: {},
  *run(shell, { operands: [name, ...args] }): Task<number> {
    if (name === undefined) return 0;
    const builtin = findShellBuiltin(shell, name);
    if (!builtin) throw new Failure(`${name}: not a shell builtin`);
    return yield* shell.nested(later(() => runBuiltin(shell, builtin, args)));
  },
});
