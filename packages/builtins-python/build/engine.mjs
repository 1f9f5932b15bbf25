// Writes the sealed interpreter and its library to dist/. Each takes seconds to make, so each is cached by all that goes into it.
import { createHash } from "node:crypto";
import { copyFileSync, existsSync, globSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** Another build of Pyodide has other imports and addresses, and needs the seal looked over again. */
const STOCK_SHA256 = "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329";

const here = import.meta.dirname;
const sha256 = (...parts) => parts.reduce((hash, part) => hash.update(part), createHash("sha256")).digest("hex");

const stock = readFileSync(new URL(import.meta.resolve("pyodide/pyodide.asm.wasm")));
if (sha256(stock) !== STOCK_SHA256) throw new Error("pyodide.asm.wasm is not the build that seal.mjs was written for");

async function write(name, sources, make) {
  const { devDependencies } = JSON.parse(readFileSync(join(here, "../package.json"), "utf8"));
  const key = sha256(JSON.stringify(devDependencies), ...sources.map((source) => readFileSync(join(here, source))));
  const cached = join(here, "../../../.cache/python", `${key}-${name}`);
  if (!existsSync(cached)) {
    mkdirSync(join(cached, ".."), { recursive: true });
    writeFileSync(`${cached}.${process.pid}`, await make());
    renameSync(`${cached}.${process.pid}`, cached);
  }
  mkdirSync(join(here, "../dist"), { recursive: true });
  copyFileSync(cached, join(here, "../dist", name));
}

async function compileLibrary() {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide();
  pyodide.FS.mkdir("/package");
  pyodide.mountNodeFS("/package", join(here, ".."));
  pyodide.runPython(readFileSync(join(here, "library.py"), "utf8"));
  return pyodide.FS.readFile("/library.bin");
}

const ownModules = globSync("../library/**/*.py", { cwd: here }).sort();
await write("python.wasm", ["seal.mjs", "allowed-imports.mjs"], async () => (await import("./seal.mjs")).seal(stock));
await write("library.bin", ["library.py", ...ownModules], compileLibrary);
