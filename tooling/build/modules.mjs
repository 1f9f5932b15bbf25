// A bundler can drop a file that nobody imports, but not part of one: it cannot tell that `builtin({ … })` is harmless.
// So bundlers get dist/modules, with one file for each source file. They set `module`, or at least do not set `node`.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const keepFilesApart = {
  name: "keep-files-apart",
  setup({ onResolve }) {
    onResolve({ filter: /^\..*\.ts$/ }, ({ path, kind }) =>
      kind === "entry-point" ? undefined : { path: path.replace(/\.ts$/, ".js"), external: true },
    );
  },
};

export async function buildModules(settings) {
  const entryPoints = readdirSync("src", { recursive: true })
    .filter((name) => name.endsWith(".ts") && !name.endsWith(".test.ts"))
    .map((name) => join("src", name));
  rmSync("dist/modules", { recursive: true, force: true });
  // Minifying would strip the comments that mark a call as pure.
  await build({ ...settings, entryPoints, outdir: "dist/modules", minify: false, plugins: [keepFilesApart] });
}
