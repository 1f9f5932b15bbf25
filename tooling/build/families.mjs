// Node takes about 30 ms to import a megabyte, and a script uses few of the commands. So each line of a package's
// src/commands.ts is also bundled by itself, and dist/lazy.js is an extension that loads each at first use.
// Bundlers get dist/index.js instead, through the `module` condition.
import { readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

export async function bundleFamilies(settings) {
  const extension = basename(process.cwd()).replace("builtins-", "");
  const lines = readFileSync("src/commands.ts", "utf8").matchAll(/^export [^;]*? from "\.\/([\w-]+)[^"]*";/gm);
  const families = await Promise.all(
    Array.from(lines, async ([contents, family]) => {
      const outfile = `dist/${family}.family.js`;
      const { metafile } = await build({
        ...settings,
        stdin: { contents, resolveDir: "src" },
        outfile,
        metafile: true,
      });
      return `  [${JSON.stringify(metafile.outputs[outfile].exports)}, () => require("./${basename(outfile)}")],\n`;
    }),
  );
  writeFileSync(
    "dist/lazy.js",
    `import { createRequire } from "node:module";
import { lazyExtension } from "@sandshell/bashkit-core";
const require = createRequire(import.meta.url);
export const ${extension} = lazyExtension("${extension}", [\n${families.join("")}]);\n`,
  );
}
