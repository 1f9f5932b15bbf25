import { readFileSync } from "node:fs";

/** QuickJS with the realm already loaded, as build/wasm.mjs leaves it. */
export const loadModule = (): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(new URL("./node.wasm", import.meta.url)));
