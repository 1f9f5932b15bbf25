import { EvalFlag } from "../../engine/contract.ts";
import { codedError, invalidType } from "../errors.ts";
import { engine } from "../host.ts";
import { path } from "../library/path.ts";
import { fileURLToPath } from "../library/url.ts";
import { forgetRejections } from "../rejections.ts";
import { addBuiltin, builtinModule, builtinNames, isBuiltin } from "./builtins.ts";
import { forgetSource, readJson, resolve, sourceAt } from "./resolve.ts";

export class Module {
  readonly path: string;
  exports: unknown = {};
  loaded = false;

  constructor(
    readonly id: string,
    readonly filename: string,
    readonly parent: Module | null,
  ) {
    this.path = path.dirname(filename);
  }

  require(specifier: string): unknown {
    if (typeof specifier !== "string") throw invalidType("id", "of type string", specifier);
    const name = resolve(specifier, this.filename, "require");
    return name.startsWith("node:") ? builtinModule(name) : (cache[name] ?? load(new Module(name, name, this))).exports;
  }
}

const cache: Record<string, Module> = Object.create(null);
let main: Module | undefined;

export function requireFor(module: Module): (specifier: string) => unknown {
  const find = (specifier: string): string =>
    isBuiltin(specifier) ? specifier : resolve(specifier, module.filename, "require");
  const require = (specifier: string): unknown => module.require(specifier);
  return Object.assign(require, { resolve: find, main, cache });
}

export function createRequire(place: string | URL): (specifier: string) => unknown {
  const given = `${place}`.startsWith("file:") ? fileURLToPath(place) : `${place}`;
  const file = given.endsWith("/") ? `${given}noop.js` : given;
  return requireFor(new Module(file, file, null));
}

export function requireMain(file: string): void {
  main = new Module(".", file, null);
  load(main);
}

function load(module: Module): Module {
  const { filename } = module;
  cache[filename] = module;
  try {
    if (filename.endsWith(".json")) module.exports = readJson(filename);
    else {
      const source = sourceAt(filename);
      forgetSource(filename);
      if (source.format === "module") module.exports = namespaceOf(filename);
      else source.run.call(module.exports, module.exports, requireFor(module), module, filename, module.path);
    }
    module.loaded = true;
    return module;
  } finally {
    if (!module.loaded) delete cache[filename];
  }
}

function namespaceOf(file: string): unknown {
  try {
    const result = engine.evaluate(`export * as all from ${JSON.stringify(file)}`, "node:internal", EvalFlag.module);
    if (!(result instanceof Promise)) return (result as { all: unknown }).all;
  } catch (thrown) {
    forgetRejections(thrown);
    throw thrown;
  }
  throw codedError(
    "ERR_REQUIRE_ASYNC_MODULE",
    `require() cannot load ${file}, which has a top-level await: use import()`,
  );
}

addBuiltin("module", { createRequire, isBuiltin, builtinModules: builtinNames() });
