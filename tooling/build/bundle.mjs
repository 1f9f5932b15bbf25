// Bundles the package in the current folder: each dist/NAME.js that its manifest mentions, from src/NAME.ts,
// and the entry of its worker thread, if it has one.
import { existsSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleFamilies } from "./families.mjs";
import { buildModules } from "./modules.mjs";

const manifest = readFileSync("package.json", "utf8");
const names = new Set(Array.from(manifest.matchAll(/"\.\/dist\/([\w-]+)\.js"/g), ([, name]) => name)).add("worker");

const settings = {
  bundle: true,
  format: "esm",
  platform: "neutral",
  packages: "external",
  target: "es2025",
  minify: !process.env.READABLE,
  logLevel: "warning",
};

const entryPoints = Array.from(names, (name) => `src/${name}.ts`).filter((entry) => existsSync(entry));
await build({ ...settings, entryPoints, outdir: "dist", splitting: true });
if (names.has("lazy")) await bundleFamilies(settings);
if (manifest.includes("./dist/modules/")) await buildModules(settings);
