// Runs what the command line names: a file, the code of -e, or standard input.
import { EvalFlag } from "../../engine/contract.ts";
import { INVALID_ARGUMENT, type Startup } from "../../invocation.ts";
import { codedError } from "../errors.ts";
import { console } from "../globals/console.ts";
import { hidden } from "../globals/define.ts";
import { engine, host, print } from "../host.ts";
import { existsSync } from "../library/fs/names.ts";
import { path } from "../library/path.ts";
import { loadEnvFiles } from "../library/process.ts";
import { runTestFiles } from "../library/test/files.ts";
import { exit, process } from "../lifetime.ts";
import { handleUncaught } from "../uncaught.ts";
import { builtinModule, builtinNames } from "./builtins.ts";
import { Module, requireFor, requireMain } from "./commonjs.ts";
import { checkModule, entry } from "./esm.ts";
import { runPackageScript } from "./package-script.ts";
import { guessFile, sourceAt } from "./resolve.ts";
import { isTypeScript, prepare, unlessModule } from "./sources.ts";

let pending = 0;

export const isMainPending = (): boolean => pending > 0;

export function runMain(startup: Startup): void {
  loadEnvFiles(envFilesOf(startup));
  if (startup.run !== undefined) runPackageScript(startup.run, startup.operands);
  else if (startup.test) runTests(startup);
  else runScript(startup);
}

function runTests({ command, operands, required, imported }: Startup): void {
  const flags = [...required.map((name) => `--require=${name}`), ...imported.map((name) => `--import=${name}`)];
  runTestFiles(operands, [`/usr/bin/${command}`, ...flags]);
}

function envFilesOf({ command, envFiles }: Startup): string[] {
  return envFiles.flatMap(([file, isOptional]) => {
    if (existsSync(file)) return [file];
    print(2, isOptional ? `${file} not found. Continuing without it.\n` : `${command}: ${file}: not found\n`);
    return isOptional ? [] : exit(INVALID_ARGUMENT);
  });
}

function runScript(startup: Startup): void {
  const { code, operands, required, imported } = startup;
  const [first = "-"] = operands;
  const run = (): void => {
    if (code !== undefined) runText("[eval]", code, startup);
    else if (first === "-") runText("[stdin]", host.readAllText(0), startup);
    else runFile(path.resolve(first), startup);
  };
  for (const name of required) new Module("preload", path.resolve("[preload]"), null).require(name);
  if (imported.length === 0) run();
  else follow(importAll(imported).then(run));
}

async function importAll(names: readonly string[]): Promise<void> {
  for (const name of names) await import(name);
}

function follow(loading: Promise<unknown>): void {
  pending++;
  loading.catch(handleUncaught).finally(() => pending--);
}

function runFile(given: string, startup: Startup): void {
  const found = guessFile(given);
  if (!found)
    throw Object.assign(new Error(`Cannot find module '${given}'`), { code: "MODULE_NOT_FOUND", requireStack: [] });
  // /dev/stdin and the files of process substitution have no real path.
  const file = found.startsWith("/dev/") ? found : host.realPath(found);
  const hasTypes = isTypeScript(file) || (startup.isTypeScript && !/\.([cm]?js|json)$/.test(file));
  const source = file.endsWith(".json") ? undefined : sourceAt(file, hasTypes);
  if (source?.format === "module") runModule(file, source.code, hasTypes, startup);
  else if (!startup.check) requireMain(file);
}

function runModule(name: string, code: string, hasTypes: boolean, { check }: Startup): void {
  Object.assign(entry, { name, code, hasTypes });
  if (check) checkModule(name, code);
  else follow(import(name));
}

function runText(name: string, text: string, startup: Startup): void {
  const hasTypes = startup.isTypeScript || (startup.format === undefined && isOnlyTypeScript(name, text));
  const code = prepare(name, text, hasTypes);
  const file = path.resolve(name);
  exposeBuiltins();
  const compile = (): unknown => [engine.evaluate(code, name, EvalFlag.compileOnly)];
  if (!unlessModule(code, startup.format, compile)) {
    if (startup.print) throw codedError("ERR_EVAL_ESM_CANNOT_PRINT", "--print cannot be used with ESM input");
    prepare(file, text, false);
    runModule(file, code, hasTypes, startup);
  } else if (!startup.check) {
    const module = new Module(name, file, null);
    hidden(globalThis, {
      module,
      exports: module.exports,
      require: requireFor(module),
      __filename: name,
      __dirname: ".",
    });
    const value = engine.evaluate(code, name, EvalFlag.script);
    if (startup.print) process.once("exit", () => console.log(value));
  }
}

/** Code that is neither is taken as JavaScript, and gets that error. */
function isOnlyTypeScript(name: string, text: string): boolean {
  const succeeds = (attempt: () => unknown): boolean => {
    try {
      attempt();
      return true;
    } catch {
      return false;
    }
  };
  const code = prepare(name, text, false);
  return (
    !succeeds(() => engine.evaluate(code, name, EvalFlag.compileOnly)) &&
    !succeeds(() => checkModule(`${name}.check`, code)) &&
    succeeds(() => prepare(name, text, true))
  );
}

/** Code that is in no file can use `fs`, `path` and the rest without asking for them. */
function exposeBuiltins(): void {
  for (const name of builtinNames())
    if ((name === "crypto" || !(name in globalThis)) && !name.includes("/"))
      hidden(globalThis, { [name]: builtinModule(`node:${name}`) });
}
