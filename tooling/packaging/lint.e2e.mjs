// What the packages would look like on a registry.
import { globSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { pack, packages, root, run } from "./tarballs.mjs";

const scratch = mkdtempSync(join(tmpdir(), "bashkit-lint-"));
const tool = (name, ...args) => run(join(import.meta.dirname, "node_modules/.bin", name), args, root);
let tarballs;

beforeAll(async () => {
  tarballs = await pack(scratch);
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** These change what we ship, but are no part of it. */
const BUILD_TOOLS = ["binaryen"];

/** A devDependency that is named outside the tests ends up in dist/. */
function bundledLibraries(folder, { devDependencies = {}, peerDependencies = {} }) {
  const code = globSync("{src,build}/**/*.{ts,js,mjs,cjs}", { cwd: folder, exclude: ["**/*.test.*"] })
    .map((file) => readFileSync(join(folder, file), "utf8"))
    .join("\n");
  return Object.entries(devDependencies)
    .filter(([name]) => !(name in peerDependencies) && !BUILD_TOOLS.includes(name))
    .filter(([name]) => new RegExp(`["\`/]${RegExp.escape(name)}["/]`).test(code))
    .map(([name, range]) => /^npm:(.+)@/.exec(range)?.[1] ?? name);
}

describe.for(packages)("$manifest.name", ({ folder, manifest }) => {
  const here = join(root, "packages", folder);
  const tar = (action, ...files) => run("tar", [action, tarballs.get(manifest.name), ...files]);
  const listing = async () => (await tar("-tf")).split("\n");

  test("has a whole manifest, a README and the licence", async () => {
    const { license, engines } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
    expect(manifest).toMatchObject({ description: expect.any(String), license, engines, sideEffects: false });
    const files = await listing();
    expect(files).toEqual(expect.arrayContaining(["package/README.md", "package/LICENSE"]));
    expect(files.filter((file) => /\.test\.|\.tsbuildinfo$/.test(file))).toEqual([]);
  });

  test("gives notice of what it bundles", async () => {
    const notices = await tar("-xOf", ...(await listing()).filter((file) => file.includes("LICENSE")));
    expect(bundledLibraries(here, manifest).filter((name) => !notices.includes(name))).toEqual([]);
  });

  test("passes publint", () => tool("publint", "run", "--strict", tarballs.get(manifest.name)));

  test("passes attw", () =>
    tool("attw", "--profile", "esm-only", "--no-definitely-typed", tarballs.get(manifest.name)));
});
