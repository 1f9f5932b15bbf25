// Node's own modules: those that we have, and an error that names each one that we lack.
import { unavailable } from "../errors.ts";

/** From the build: every module of Node's, with the names of its functions. */
declare const NODE_FUNCTIONS: Readonly<Record<string, readonly string[]>>;

const IN_NODE = new Map(Object.entries(NODE_FUNCTIONS));
const NETWORK = /^(dgram|dns|http|http2|https|net|tls)$/;

const modules = new Map<string, object>();

export const builtinNames = (): string[] => [...modules.keys()];

export const isBuiltin = (specifier: string): boolean => modules.has(specifier.replace(/^node:/, ""));

/** Each function that Node's module has and ours lacks becomes one that says so. */
export function addBuiltin(name: string, module: object): void {
  for (const key of IN_NODE.get(name) ?? []) {
    // Not an arrow, so that `new` gets the same answer.
    function missing(): never {
      throw unavailable(`${name}.${key}`);
    }
    if (!(key in module)) Object.assign(module, { [key]: missing });
  }
  modules.set(name, module);
}

/** `node:NAME` if it is one of Node's. */
export function builtinName(specifier: string): string | undefined {
  return specifier.startsWith("node:") ? specifier : IN_NODE.has(specifier) ? `node:${specifier}` : undefined;
}

export function builtinModule(specifier: string): object {
  const name = specifier.replace(/^node:/, "");
  const module = modules.get(name);
  if (module) return module;
  throw unavailable(`The module 'node:${name}'`, NETWORK.test(name) ? "use curl for the network" : undefined);
}
