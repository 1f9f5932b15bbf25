// `bash` and `sh` as commands: a new shell, which gets only the exported variables and the descriptors.
import { Failure, SharedMap, type Task } from "@sandshell/bashkit-base";
import { asSystemError, isSameFile } from "@sandshell/bashkit-vfs";
import { INTERPRETER } from "../builtins/index.ts";
import { source } from "../builtins/run.ts";
import { listOptions, readFlags, setOption } from "../builtins/set.ts";
import { compileCommand } from "../interpreter/compile.ts";
import { runBuiltin } from "../interpreter/dispatch.ts";
import { runScript, runToExit } from "../interpreter/program.ts";
import { readScript } from "../interpreter/script-file.ts";
import { runStandardInput } from "../interpreter/standard-input.ts";
import type { Builtin } from "../kit/builtin.ts";
import type { Context } from "../kit/context.ts";
import { DEFAULT_PATH, searchPath } from "../kit/programs.ts";
import { Attribute } from "../state/cell.ts";
import { DEFAULT_SHOPT, isOption, isShopt } from "../state/options.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import type { Step } from "../state/shell.ts";
import { Shell } from "../state/shell.ts";
import { importVariable, startingVariables } from "../state/special-variables.ts";
import { ParseError, Parser } from "../syntax/index.ts";

const USAGE = "[OPTION]... [-c COMMANDS [NAME] | FILE] [ARGUMENT]...";
const VERSION =
  "GNU bash, version 5.2.15(1)-release (x86_64-pc-linux-gnu)\nThis is Bashkit, which behaves as that version does.\n";
/** There is no start-up file but $BASH_ENV, and no line editing here. */
const WITHOUT_EFFECT = ["--login", "--noediting", "--noprofile", "--norc"];

export const bash: Builtin = {
  name: "bash",
  summary: "run a script in a new shell",
  usage: USAGE,
  troubleStatus: 2,
  usageHint: "",
  steeredBy: ["BASH_ENV"],
  main,
};
export const sh: Builtin = { ...bash, name: "sh", summary: "run a script in a new shell, in POSIX mode" };

function* main(ctx: Context): Task<number> {
  const words = [...ctx.args];
  const shell = yield* startShell(ctx);
  if (ctx.name === "sh" || ctx.env.get("POSIXLY_CORRECT") !== undefined) setOption(shell, "posix", true);
  while (/^--./.test(words[0] ?? "")) {
    const word = words.shift()!;
    const option = word.slice(2);
    if (word === "--version" || word === "--help") {
      yield* ctx.write(
        word === "--help"
          ? `${VERSION}Usage: ${ctx.name} ${USAGE}\nThe options are those of set, and -c, -s and -O.\n`
          : VERSION,
      );
      return 0;
    }
    if (option === "posix" || option === "verbose") setOption(shell, option, true);
    else if (word === "--rcfile" || word === "--init-file") words.shift();
    else if (!WITHOUT_EFFECT.includes(word)) throw new Failure(`${word}: invalid option`);
  }
  const letters = new Set<string>();
  const {
    changes,
    listings,
    rest = [],
  } = readFlags(words, (letter, on, take) => {
    const name = letter === "O" ? take() : undefined;
    if (name !== undefined && !isShopt(name)) throw new Failure(`line 0: ${name}: invalid shell option name`);
    if (name !== undefined) shell.shopt = { ...shell.shopt, [name]: on };
    letters.add(letter);
    return "cilsO".includes(letter);
  });
  for (const [name, on] of changes) setOption(shell, name, on);
  for (const sign of listings) yield* shell.print(listOptions(shell, sign === "+"));
  if (letters.has("i")) shell.shopt = { ...shell.shopt, expand_aliases: true };

  const [first, ...others] = rest;
  if (letters.has("c")) {
    if (first === undefined) throw new Failure("-c: option requires an argument");
    shell.name = others[0] ?? shell.name;
    shell.setPositional(others.slice(1));
    importVariable(shell.variables, "BASH_EXECUTION_STRING", first, 0);
    return yield* start(shell, () => runScript(shell, first));
  }
  if (first === undefined || letters.has("s")) {
    shell.origin = "stdin";
    shell.setPositional(rest);
    return yield* start(shell, runStandardInput);
  }
  const text = yield* loadScript(ctx, first);
  if (text === undefined) return 126;
  shell.origin = "file";
  shell.name = first;
  shell.setPositional(others);
  return yield* start(shell, () => runScript(shell, text));
}

const start = (shell: Shell, body: Step): Task<number> => runToExit(shell, () => afterStartUpFile(shell, body));

function* afterStartUpFile(shell: Shell, body: Step): Task<number> {
  const path = shell.options.posix ? undefined : shell.setting("BASH_ENV");
  if (path && (yield* shell.process.files.find(path)))
    yield* runBuiltin(shell, source, [path.includes("/") ? path : `./${path}`]);
  return yield* body(shell);
}

function* loadScript(ctx: Context, name: string): Task<string | undefined> {
  const isHere = name.includes("/") || (yield* ctx.fs.find(name));
  const path = isHere ? name : ((yield* searchPath(ctx.process, name, ctx.env.get("PATH") ?? "")) ?? name);
  let text: string;
  try {
    text = yield* readScript(ctx.process, path);
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    if (code === "EISDIR") return yield* refuse(ctx, name, message);
    throw new Failure(`${name}: ${message}`, code === "ENOENT" ? 127 : 126);
  }
  if (/^[^\n]*\0/.test(text.slice(0, 80))) return yield* refuse(ctx, name, "cannot execute binary file");
  ctx.meter.hold(text.length);
  return text.replaceAll("\0", "");
}

/** Once the file is open, bash goes by the script's name. */
function* refuse(ctx: Context, name: string, reason: string): Task<undefined> {
  yield* ctx.writeError(`${name}: ${name}: ${reason}\n`);
  return undefined;
}

function* startShell({ process, env, fs, machine }: Context): Task<Shell> {
  const variables = startingVariables(process.budget.memory);
  const { atExit } = process;
  process.atExit = () => {
    variables.release();
    atExit?.();
  };
  // PWD is believed if it leads here, which keeps the symlinks in it.
  const claimed = env.get("PWD") ?? "";
  const there = claimed.startsWith("/") && (yield* fs.find(claimed));
  const folder = there && isSameFile(there, yield* fs.stat(".")) ? claimed : fs.workingFolder;
  const state = {
    variables,
    functions: new SharedMap<never>(),
    aliases: new SharedMap<never>(),
    shopt: DEFAULT_SHOPT,
    folder,
    folderStack: [],
  };
  const shell = new Shell(process, INTERPRETER, { ...state, startedAt: machine.clock.now() });
  shell.name = process.argv[0]!;

  importVariable(variables, "PATH", DEFAULT_PATH, 0);
  importVariable(variables, "HOSTNAME", machine.hostname, 0);
  for (const [name, text] of env) {
    const [, exportedFunction] = /^BASH_FUNC_(.+)%%$/s.exec(name) ?? [];
    if (exportedFunction) yield* importFunction(shell, exportedFunction, text);
    else if (name === "SHELLOPTS")
      for (const option of text.split(":").filter(isOption)) setOption(shell, option, true);
    else if (name !== "IFS" && name !== "OPTIND") importVariable(variables, name, text);
  }
  importVariable(variables, "PWD", folder);
  importVariable(variables, "SHLVL", `${(Number.parseInt(env.get("SHLVL") ?? "", 10) || 0) + 1}`);
  return shell;
}

/** Only a definition is taken from the environment: nothing that follows it runs. */
function* importFunction(shell: Shell, name: string, text: string): Task<void> {
  try {
    const [definition] = new Parser(`${name} ${text}`, new LiveSettings(shell), 0).next() ?? [];
    if (definition?.kind !== "function") return;
    yield* compileCommand(definition)(shell);
    const defined = shell.functions.get(name);
    if (defined) shell.functions.set(name, { ...defined, attributes: Attribute.Exported });
  } catch (thrown) {
    if (!(thrown instanceof ParseError)) throw thrown;
    shell.printError(`bash: error importing function definition for \`${name}'\n`);
  }
}
