// Runs each example, which must print what the comment on its `console.log` says.
import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";

const folder = join(import.meta.dirname, "../../apps/examples");

test.for(readdirSync(folder).filter((name) => name.endsWith(".mjs")))("examples/%s", async (name) => {
  const path = join(folder, name);
  const [, promised] = /^console\.log\(.*\); \/\/ (.*)$/m.exec(readFileSync(path, "utf8"));
  // With no variables, no framework finds a key or turns on its tracing.
  const { stdout } = await promisify(execFile)(process.execPath, [path], { env: {} });
  expect(stdout.trim()).toBe(promised);
});
