// Makes the root's dist/, which is what an install from git gets. npm takes only one package from a repository, so all
// of ours are installed inside it, and each entry point gets a file that leads to them.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { entryPoints, npmInstall, pack, packages, root } from "./tarballs.mjs";

const dist = join(root, "dist");

function write(path, text) {
  mkdirSync(dirname(join(dist, path)), { recursive: true });
  writeFileSync(join(dist, path), text);
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(dist);
const scratch = mkdtempSync(join(tmpdir(), "bashkit-pack-"));
// The adapters' frameworks are peers, and must be the user's own copies.
await npmInstall(dist, "--no-save", "--legacy-peer-deps", "--ignore-scripts", ...(await pack(scratch)).values());
rmSync(scratch, { recursive: true });

for (const entry of packages) {
  for (const { specifier, subpath } of entryPoints(entry)) {
    for (const extension of [".js", ".d.ts"])
      write(entry.folder + subpath + extension, `export * from "${specifier}";\n`);
  }
}
write("bin.js", '#!/usr/bin/env node\nimport "./node_modules/@sandshell/bashkit-cli/bin.js";\n');
