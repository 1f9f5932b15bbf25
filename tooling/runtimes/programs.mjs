// The other runtimes. Together they take 400 MB, so each is installed when a test first asks for it.
import { execFile } from "node:child_process";
import { existsSync, globSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";

const VERSIONS = { bun: "1.5.0", deno: "2.9.10", workerd: "1.20270101.1" };

/** The path of a runtime's executable. */
export async function program(name) {
  const spec = `${name}@${VERSIONS[name]}`;
  const folder = join(import.meta.dirname, "../../.cache/runtimes", spec);
  const stamp = join(folder, ".installed");
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    await promisify(execFile)("npm", ["install", "--prefix", folder, "--ignore-scripts", spec]);
  }
  // The program itself comes in a scoped package for this platform. Its wrapper would not pass on a SIGKILL.
  const [path] = globSync(`node_modules/@*/*/{,bin/}${name}`, { cwd: folder }).sort((a, b) => a.length - b.length);
  if (!path) throw new Error(`npm installed no ${name} for this platform`);
  writeFileSync(stamp, "");
  return join(folder, path);
}
