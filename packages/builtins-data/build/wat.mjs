// A module as binaryen's text, which is regular enough to edit with patterns.
import binaryen from "binaryen";
import { FUNCTIONS } from "./symbols.mjs";

const SIGNATURE = /^ \(func .*\n(?: {2}\(local .*\n)*/;

export const idOf = (name) => String(FUNCTIONS[name] ?? name);

/** The text before the first function, and the functions by id. */
export function split(text) {
  const [header, ...bodies] = text.split(/^(?= \(func )/m);
  return { header, functions: new Map(bodies.map((body) => [/\$(\w+)/.exec(body)[1], body])) };
}

export const disassemble = (wasm) => split(binaryen.readBinary(wasm).emitText().replace(/\)\n$/, ""));

/** Lets code of our own call functions by name. */
export const resolveNames = (code) => code.replace(/(?<=\((?:call|func) \$)\w+/g, idOf);

export const atEntry = (body, code) => body.replace(SIGNATURE, (signature) => `${signature}${code}\n`);

/** For each function, those that it calls directly. */
export function callGraph(functions) {
  const calleesOf = (body) => new Set(body.match(/(?<=\(call \$)\w+/g)?.filter((id) => functions.has(id)));
  return new Map(Array.from(functions, ([id, body]) => [id, calleesOf(body)]));
}

export function reachable(roots, graph) {
  const found = new Set(roots);
  for (const id of found) for (const callee of graph.get(id)) found.add(callee);
  return found;
}
