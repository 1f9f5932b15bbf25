import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const manifest = (name, dependencies) => JSON.stringify({ name: `@x/${name}`, exports: { ".": "" }, dependencies });

function check(files) {
  const root = mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const manifests = {
    "base/package.json": manifest("base"),
    "vfs/package.json": manifest("vfs"),
    "core/package.json": manifest("core", { "@x/base": "*" }),
  };
  for (const [name, text] of Object.entries({ ...manifests, ...files })) {
    const path = join(root, "packages", name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  return spawnSync(process.execPath, [join(import.meta.dirname, "layers.mjs"), root], { encoding: "utf8" });
}

test("imports that keep the rules pass", () => {
  const result = check({
    "core/src/a.ts": 'import { x } from "@x/base";\nimport { b } from "./b.ts";',
    "core/src/b.ts": 'import type { A } from "./a.ts";',
    "core/src/a.test.ts": 'import fs from "node:fs";\nimport { test } from "vitest";',
    "vfs/src/node/real.ts": 'import fs from "node:fs";',
    "vfs/src/node.ts": 'import fs from "node:fs";',
  });
  expect(result).toMatchObject({ status: 0, stderr: "" });
});

test.each([
  ['a.ts:1: "@x/core" is not in an earlier layer', { "base/src/a.ts": 'import type { A } from "@x/core";' }],
  ['"@x/vfs" is not a dependency', { "core/src/a.ts": 'export {\n  a,\n  b,\n} from "@x/vfs";' }],
  ['"vitest" is not a dependency', { "core/src/a.ts": 'await import("vitest");' }],
  ["is not a public export", { "core/src/a.ts": 'import "@x/base/src/a.ts";' }],
  ["reaches outside its package", { "core/src/a.ts": 'export * from "../../base/src/a.ts";' }],
  ['"node:fs" is only for', { "vfs/src/inode.ts": 'import fs from "node:fs";' }],
  ["import cycle", { "core/src/a.ts": 'import "./b.ts";', "core/src/b.ts": 'import { a } from "./a.ts";' }],
  ["depends on @x/core", { "base/package.json": manifest("base", { "@x/core": "*" }) }],
  ["has no row", { "extra/package.json": manifest("extra") }],
])("reports: %s", (message, files) => {
  expect(check(files)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
