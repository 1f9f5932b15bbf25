// Node's own modules: those that we have, and an error that names each one that we lack.
import { unavailable } from "../errors.ts";
import { addMissing, type Member } from "../missing.ts";

/** From the build: every module of Node's, with its members. */
declare const NODE_MEMBERS: Readonly<Record<string, readonly Member[]>>;

const IN_NODE = new Map(Object.entries(NODE_MEMBERS));
const NETWORK = /^(dgram|dns|http|http2|https|net|tls)$/;

const modules = new Map<string, object>();

export const builtinNames = (): string[] => [...modules.keys()].filter((name) => IN_NODE.has(name));

export const isBuiltin = (specifier: string): boolean =>
  modules.has(builtinName(specifier)?.slice("node:".length) ?? "");

export function addBuiltin(name: string, module: object): void {
  addMissing(name, module, IN_NODE.get(name) ?? []);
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
