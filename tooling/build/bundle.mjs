// Bundles the package in the current folder: each dist/NAME.js that its manifest mentions, from src/NAME.ts.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const manifest = readFileSync("package.json", "utf8");
const names = new Set(Array.from(manifest.matchAll(/"\.\/dist\/([\w-]+)\.js"/g), ([, name]) => name));

await build({
  entryPoints: Array.from(names, (name) => `src/${name}.ts`),
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "neutral",
  packages: "external",
  target: "es2023",
  logLevel: "warning",
});
