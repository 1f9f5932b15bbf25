// The spec cases, on the runtimes other than Node, which `npm test` covers.
import { execFile } from "node:child_process";
import { cpSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { drivers, driversFor } from "../check/spec/drivers.mjs";
import { loadSpecs } from "../check/spec/files.mjs";
import { outcomeLines } from "../check/spec/format.mjs";
import { launchChromium, serve } from "./chromium.mjs";
import { program } from "./programs.mjs";
import { startWorkerd } from "./workerd.mjs";

const hosts = join(import.meta.dirname, "hosts");
const scratch = mkdtempSync(join(tmpdir(), "bashkit-runtimes-"));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** These print compressed sizes, which may differ by a byte between one runtime's deflate and another's. */
const TIED_TO_ZLIB = ["sizes are listed", "entries are added, listed and checked", "zipinfo describes entries"];

const allCases = loadSpecs()
  .flatMap(({ label, cases }) =>
    cases.map(({ name, script, expected }) => ({ label, name, script, wanted: outcomeLines(expected).join("\n") })),
  )
  .filter(({ label, name }) => !(label.startsWith("spec-cases/archive/") && TIED_TO_ZLIB.includes(name)));
const portableCases = allCases.filter(({ label }) => driversFor(label) === drivers);

const allPassed = (cases) => ({ failures: [], passed: cases.length });

function saved(cases, folder) {
  writeFileSync(join(folder, "cases.json"), JSON.stringify(cases));
  return join(folder, "cases.json");
}

test.for([
  ["bun", "--no-install"],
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
    await esbuild.build({ entryPoints, outdir, outExtension: { ".js": ".mjs" }, bundle: true, format: "esm" });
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
