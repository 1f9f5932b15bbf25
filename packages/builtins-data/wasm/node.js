import { readFileSync } from "node:fs";

export const loadModule = () => new WebAssembly.Module(readFileSync(new URL("../dist/jq.wasm", import.meta.url)));
