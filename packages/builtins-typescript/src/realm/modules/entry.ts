// Runs what the command line names: a file, the code of -e, or standard input.
import { EvalFlag } from "../../engine/contract.ts";
import type { Startup } from "../../invocation.ts";
import { codedError } from "../errors.ts";
import { console } from "../globals/console.ts";
import { hidden } from "../globals/define.ts";
import { engine, host } from "../host.ts";
import { path } from "../library/path.ts";
import { handleUncaught } from "../uncaught.ts";
import { builtinModule, builtinNames } from "./builtins.ts";
import { Module, requireFor, requireMain } from "./commonjs.ts";
import { entry } from "./esm.ts";
import { guessFile, sourceAt } from "./resolve.ts";
import { isTypeScript, prepare, unlessModule } from "./sources.ts";

let pending = 0;

export const isMainPending = (): boolean => pending > 0;

export function runMain(startup: Startup): void {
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
  Object.assign(entry, { name, code, hasTypes, isOnlyChecked: check });
  if (check) engine.evaluate(code, name, EvalFlag.module | EvalFlag.compileOnly);
  else follow(import(name));
}

function runText(name: string, text: string, startup: Startup): void {
  const code = prepare(name, text, startup.isTypeScript);
  const file = path.resolve(name);
  exposeBuiltins();
  const compile = (): unknown => [engine.evaluate(code, name, EvalFlag.compileOnly)];
  if (!unlessModule(code, startup.format, compile)) {
    if (startup.print) throw codedError("ERR_EVAL_ESM_CANNOT_PRINT", "--print cannot be used with ESM input");
    prepare(file, text, false);
    runModule(file, code, startup.isTypeScript, startup);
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
    if (startup.print) console.log(value);
  }
}

/** Code that is in no file can use `fs`, `path` and the rest without asking for them. */
function exposeBuiltins(): void {
  for (const name of builtinNames())
    if ((name === "crypto" || !(name in globalThis)) && !name.includes("/"))
      hidden(globalThis, { [name]: builtinModule(`node:${name}`) });
}
