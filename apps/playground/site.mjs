// node site.mjs [--build] [--port N]: serves the page, rebuilding it as it is edited, or only writes it to dist/.
import { join } from "node:path";
import { parseArgs } from "node:util";
import { build, context } from "esbuild";

const { values } = parseArgs({ options: { build: { type: "boolean" }, port: { type: "string" } } });
const outdir = join(import.meta.dirname, "dist");

const settings = {
  absWorkingDir: import.meta.dirname,
  entryPoints: ["src/index.html", "src/icon.svg", "src/style.css", "src/main.ts"],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  // The page is made of the built packages, as a user's would be. The root's tsconfig would lead to their sources.
  tsconfigRaw: {},
  bundle: true,
  format: "esm",
  minify: true,
  outdir,
};

if (values.build) {
  await build(settings);
  console.log(`The playground is in ${outdir}`);
} else {
  const { port } = await (await context(settings)).serve({
    host: "127.0.0.1",
    port: values.port && Number(values.port),
    servedir: outdir,
  });
  console.log(`The playground is at http://127.0.0.1:${port}/ (Ctrl-C stops it)`);
}
