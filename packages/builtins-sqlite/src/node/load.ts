import { readFileSync } from "node:fs";

export const loadModule = (): WebAssembly.Module =>
  new WebAssembly.Module(readFileSync(new URL("./sqlite3.wasm", import.meta.url)));
