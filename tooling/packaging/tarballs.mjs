// Packs the packages, and installs them from those files. It has no dependencies: an install from git uses it too.
import { execFile } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { promisify } from "node:util";

export const root = resolve(import.meta.dirname, "../..");

/** Each package's `folder` under packages/, and its `manifest`. */
export const packages = readdirSync(join(root, "packages"))
  .filter((folder) => existsSync(join(root, "packages", folder, "package.json")))
  .map((folder) => ({
    folder,
    manifest: JSON.parse(readFileSync(join(root, "packages", folder, "package.json"), "utf8")),
  }));

/** What a package can be imported as: each `specifier`, and its `subpath`, such as "" or "/worker". */
export const entryPoints = ({ manifest }) =>
  Object.keys(manifest.exports).map((key) => ({ specifier: manifest.name + key.slice(1), subpath: key.slice(1) }));

/** Gives a program's stdout. A failure's message has that too, which is where checkers report. */
export async function run(command, args, cwd) {
  try {
    return (await promisify(execFile)(command, args, { cwd, maxBuffer: 64 << 20 })).stdout;
  } catch (error) {
    error.message += error.stdout ?? "";
    throw error;
  }
}

/** Packs the built packages into a folder, and maps each one's name to its tarball. */
export async function pack(destination) {
  const args = ["--recursive", "--filter", "./packages/*", "pack", "--pack-destination", destination];
  await run(process.execPath, [join(root, "tooling/run.mjs"), "pnpm", ...args]);
  const fileOf = ({ name, version }) => `${name.slice(1).replace("/", "-")}-${version}.tgz`;
  return new Map(packages.map(({ manifest }) => [manifest.name, join(destination, fileOf(manifest))]));
}

/** npm looks up each dependency's name even when it has the tarball. An address that is no URL stops that at once. */
const NO_REGISTRY_FOR_OURS = "--@sandshell:registry=none";

export const npmInstall = (folder, ...args) =>
  run("npm", ["install", "--prefix", folder, NO_REGISTRY_FOR_OURS, "--no-audit", "--no-fund", ...args], folder);
