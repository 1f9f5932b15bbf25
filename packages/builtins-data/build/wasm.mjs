// Writes the instrumented jq to dist/. Instrumenting takes seconds, so the result is cached by all that goes into it.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { LAYOUT, STOCK_SHA256 } from "./symbols.mjs";

const here = import.meta.dirname;
const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

const stock = readFileSync(new URL(import.meta.resolve("jq-wasm/jq.wasm")));
if (sha256(stock) !== STOCK_SHA256) throw new Error("jq.wasm is not the build that symbols.mjs describes");

const { devDependencies } = JSON.parse(readFileSync(join(here, "../package.json"), "utf8"));
const scripts = readdirSync(here).map((name) => readFileSync(join(here, name)));
const key = sha256(devDependencies.binaryen, JSON.stringify(LAYOUT), ...scripts);
const cached = join(here, "../../../.cache/jq", `${key}.wasm`);

if (!existsSync(cached)) {
  const { instrument } = await import("./instrument.mjs");
  mkdirSync(dirname(cached), { recursive: true });
  writeFileSync(`${cached}.${process.pid}`, instrument(stock));
  renameSync(`${cached}.${process.pid}`, cached);
}

const wasm = readFileSync(cached);
mkdirSync(join(here, "../dist"), { recursive: true });
writeFileSync(join(here, "../dist/jq.wasm"), wasm);
writeFileSync(join(here, "../dist/jq-base64.js"), `export default "${wasm.toString("base64")}";\n`);
