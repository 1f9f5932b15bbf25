// What users might import, and what a page would then load. Run by itself, it prints the table of docs/runtimes.md.
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { root } from "./tarballs.mjs";

const from = (folder, names) => `export { ${names} } from "@sandshell/bashkit-${folder}";`;
const core = from("core", "Bash");

export const CHOICES = {
  core,
  "core, cat, grep and sort": core + from("builtins-coreutils", "cat, grep, sort"),
  "core and gzip": core + from("builtins-archive", "gzip"),
  "core and jq": core + from("builtins-data", "jq"),
  "core and coreutils": core + from("builtins-coreutils", "coreutils"),
  everything: 'export { Bash } from "@sandshell/bashkit";',
};

/** The bundle's bytes, `minified` and `gzipped`, and the `files` that went into it. */
export async function bundle(contents) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: `${root}/packages/bashkit` },
    absWorkingDir: root,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
    // Or the checkout's own would lead to the sources.
    tsconfigRaw: {},
  });
  const [{ inputs }] = Object.values(metafile.outputs);
  const files = Object.keys(inputs).filter((file) => inputs[file].bytesInOutput > 0);
  const [{ contents: bytes }] = outputFiles;
  return { minified: bytes.length, gzipped: gzipSync(bytes, { level: 9 }).length, files };
}

if (import.meta.main) {
  const kB = (bytes) => Math.round(bytes / 1000).toLocaleString("en");
  console.log("| Imported | Minified, kB | Gzipped, kB |\n| --- | ---: | ---: |");
  for (const [name, contents] of Object.entries(CHOICES)) {
    const { minified, gzipped } = await bundle(contents);
    console.log(`| ${name} | ${kB(minified)} | ${kB(gzipped)} |`);
  }
}
