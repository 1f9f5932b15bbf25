import { expect, test } from "vitest";
import { bundle, CHOICES } from "./bundles.mjs";

const filesOf = async (choice) => (await bundle(CHOICES[choice])).files;
const packagesIn = (files) => new Set(files.flatMap((file) => /^packages\/([^/]+)/.exec(file)?.[1] ?? []));
const matching = (files, pattern) => files.filter((file) => pattern.test(file));

test("a package that is left out is not paid for", async () => {
  expect(packagesIn(await filesOf("core"))).toEqual(new Set(["base", "vfs", "core"]));
  expect(packagesIn(await filesOf("core and jq"))).toEqual(new Set(["base", "vfs", "core", "builtins-data"]));
});

test.for([
  ["core, cat, grep and sort", /\/grep\//, /\/(awk|sed|rg|find|ls|diff)\/|\/(head|tac|uniq|wc)\.js/],
  ["core and gzip", /\/deflate\//, /\/(tar|zip|bzip2|xz|zstd)\/|fzstd/],
  ["core and jq", /jq-base64/, /\/yq\/|js-yaml|papaparse|smol-toml/],
])("a command that is left out of %s is not paid for", async ([choice, wanted, unwanted]) => {
  const files = await filesOf(choice);
  expect(matching(files, wanted)).not.toEqual([]);
  expect(matching(files, unwanted)).toEqual([]);
  expect(matching(await filesOf("everything"), unwanted)).not.toEqual([]);
});
