// The spec cases, on the runtimes other than Node, which `npm test` covers.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { driversFor } from "../check/spec/drivers.mjs";
import { allCases, allPassed, saved } from "./cases.mjs";
import { launchChromium, serve } from "./chromium.mjs";
import { program } from "./programs.mjs";
import { startWorkerd } from "./workerd.mjs";

const hosts = join(import.meta.dirname, "hosts");
const scratch = mkdtempSync(join(tmpdir(), "bashkit-runtimes-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** These print compressed sizes, which may differ by a byte between one runtime's deflate and another's. */
const TIED_TO_ZLIB = ["sizes are listed", "entries are added, listed and checked", "zipinfo describes entries"];

/** What refuses `executeSync` needs Node's worker threads. */
const portableCases = allCases
  .filter(({ label }) => driversFor(label).executeSync)
  .filter(({ label, name }) => !(label.startsWith("spec-cases/archive/") && TIED_TO_ZLIB.includes(name)));

// Bun would follow the root's tsconfig to the sources.
test.for([
  ["bun", "--no-install", `--tsconfig-override=${join(hosts, "../../build/tsconfig.base.json")}`],
  ["deno", "run", "--allow-read", "--no-lock"],
])("%s", async ([name, ...flags], { signal }) => {
  const args = [...flags, join(hosts, "process.mjs"), saved(portableCases, scratch)];
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1", DO_NOT_TRACK: "1" };
  const { stdout } = await promisify(execFile)(await program(name), args, { env, signal, maxBuffer: 64 << 20 });
  expect(JSON.parse(stdout)).toEqual(allPassed(portableCases));
});

// With the earlier date, a Worker has none of Node's modules.
test.for(["2027-01-01", "2025-06-01"])("workerd, as of %s", async (compatibility_date) => {
  const config = { main: join(hosts, "workerd.mjs"), compatibility_date };
  const { url, kill } = await startWorkerd(mkdtempSync(join(scratch, "workerd")), config);
  onTestFinished(kill);
  const response = await fetch(url, { method: "POST", body: JSON.stringify(portableCases) });
  expect(await response.json()).toEqual(allPassed(portableCases));
});

const bundlers = {
  vite: (outDir) => vite.build({ root: hosts, logLevel: "error", build: { outDir } }),
  async esbuild(outdir) {
    const entryPoints = [join(hosts, "page.mjs"), join(hosts, "web-worker.mjs")];
    const outExtension = { ".js": ".mjs" };
    // The empty tsconfig hides the checkout's own, which leads to the sources.
    await esbuild.build({ entryPoints, outdir, outExtension, bundle: true, format: "esm", tsconfigRaw: {} });
    cpSync(join(hosts, "index.html"), join(outdir, "index.html"));
  },
};

test.for([
  ["main", "vite"],
  ["worker", "vite"],
  ["main", "esbuild"],
])("Chromium's %s thread, bundled by %s", async ([thread, bundler]) => {
  const site = mkdtempSync(join(scratch, bundler));
  await bundlers[bundler](site);
  saved(portableCases, site);
  const server = await serve(site);
  onTestFinished(server.close);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());

  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.goto(`${server.url}?${thread}`, { timeout: 0 });
  const report = await page.evaluate(() => globalThis.report);
  expect(errors).toEqual([]);
  expect(report).toEqual(allPassed(portableCases));
  expect(await page.evaluate(() => globalThis.restrictions)).toEqual({ allowsEval: false, crossOriginIsolated: false });
});
