// Node takes about 30 ms to import a megabyte, and a script uses few of the commands. So each family (the commands
// of one source file) is also bundled by itself, and dist/lazy.js is an extension that loads each at first use.
// Bundlers get dist/modules instead, through the `module` condition.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { build } from "esbuild";

/** Each `export { … } from` of an index, through any `export * from`. */
function familiesIn(index) {
  return [...readFileSync(index, "utf8").matchAll(/^export ([^;]*?) from "([^"]*)";/gm)].flatMap(
    ([, names, specifier]) => {
      const file = join(dirname(index), specifier);
      return names === "*" && basename(file) === "index.ts" ? familiesIn(file) : { names, file };
    },
  );
}

export async function bundleFamilies(settings) {
  const extension = basename(process.cwd()).replace("builtins-", "");
  rmSync("dist/families", { recursive: true, force: true });
  const families = await Promise.all(
    familiesIn("src/commands.ts").map(async ({ names, file }) => {
      const path = `families/${relative("src", file).replace(/\.ts$/, "").replaceAll(sep, "-")}.js`;
      const stdin = { contents: `export ${names} from ${JSON.stringify(resolve(file))};`, resolveDir: "." };
      const { metafile } = await build({ ...settings, stdin, outfile: `dist/${path}`, metafile: true });
      return `  [${JSON.stringify(metafile.outputs[`dist/${path}`].exports)}, () => require("./${path}")],\n`;
    }),
  );
  writeFileSync(
    "dist/lazy.js",
    `import { lazyExtension } from "@sandshell/bashkit-core";
const require = process.getBuiltinModule("node:module").createRequire(import.meta.url);
export const ${extension} = lazyExtension("${extension}", [\n${families.join("")}]);\n`,
  );
}
