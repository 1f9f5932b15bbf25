// Behind every root script. It has no dependencies, so that a fresh clone needs only Node and npm:
// it fetches the pinned pnpm, installs when the lockfile has changed, and builds what the verb needs.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "..");
const at = (...parts) => join(root, ...parts);
const readIfPresent = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
const { packageManager } = JSON.parse(readFileSync(at("package.json"), "utf8"));
const pnpmHome = at(".cache", packageManager);

// What npm tells a script about its own run would misdirect the installs below.
const npmsOwn =
  /^npm_(package_|lifecycle_|config_(global|prefix|local_prefix|loglevel|force|dry_run|omit|include|user_agent)$)/i;
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !npmsOwn.test(name))),
  TURBO_TELEMETRY_DISABLED: "1",
  TURBO_NO_UPDATE_NOTIFIER: "1",
  PATH: [join(pnpmHome, "node_modules/.bin"), at("node_modules/.bin"), process.env.PATH].join(delimiter),
};

function run(command, args, options = {}) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { cwd: root, env, stdio: "inherit", ...options });
  if (status === 0) return;
  process.stderr.write(`${stdout ?? ""}${stderr ?? error ?? ""}`);
  process.exit(status ?? 1);
}

/** Shows output only on failure, and leaves stdin for the script that comes after. */
const quietly = (command, args) => run(command, args, { stdio: ["ignore", "pipe", "pipe"] });

function fetchPnpm() {
  if (existsSync(join(pnpmHome, "node_modules/.bin/pnpm"))) return;
  quietly("npm", ["install", "--prefix", pnpmHome, "--no-audit", "--no-fund", packageManager]);
}

/** An install from git only builds, and need not wait for the test tools. */
const FOR_BUILDING = ["--filter", "./packages/*", "--filter", "./tooling/build"];

function install(filters) {
  const stamp = at("node_modules/.installed");
  const wanted = createHash("sha256")
    .update(packageManager + filters)
    .update(readIfPresent(at("pnpm-lock.yaml")))
    .digest("hex");
  // An `npm install`, typed from habit, removes the hoisted tools and leaves pnpm's records.
  const isIntact = existsSync(at("node_modules/turbo"));
  if (isIntact && readIfPresent(stamp) === wanted) return;
  if (!isIntact) rmSync(at("node_modules"), { recursive: true, force: true });
  quietly("pnpm", ["install", "--frozen-lockfile", ...filters]);
  writeFileSync(stamp, wanted);
}

const build = (...tasks) => quietly("turbo", ["run", ...tasks]);
const node = (script, args, options) => run(process.execPath, [at(script), ...args], options);

const verbs = {
  build: () => build("bundle", "types"),
  start(args) {
    build("bundle");
    node("packages/cli/bin.js", args, { cwd: process.env.INIT_CWD });
  },
  playground(args) {
    build("bundle");
    node("apps/playground/site.mjs", args);
  },
  test(args) {
    build("bundle", "types");
    run("vitest", ["run", ...args]);
  },
  e2e(args) {
    build("bundle", "types");
    run("vitest", ["run", "--mode", "e2e", ...args]);
  },
  check() {
    run("biome", ["check", "--error-on-warnings"]);
    run("tsc", []);
    node("tooling/check/layers.mjs", []);
    run(at("tooling/packaging/node_modules/.bin/knip"), ["--config", "tooling/packaging/knip.jsonc", "--no-progress"]);
  },
  format: (args) => run("biome", ["check", "--write", ...args]),
  spec(args) {
    build("bundle");
    node("tooling/check/spec/try.mjs", args);
  },
  fuzz(args) {
    build("bundle");
    node("tooling/check/fuzz/long.mjs", args);
  },
  bench(args) {
    build("bundle");
    node("tooling/bench/run.mjs", args);
  },
  sizes() {
    build("bundle");
    node("tooling/packaging/bundles.mjs", []);
  },
  tarballs([folder = "."]) {
    build("bundle", "types");
    const destination = resolve(process.env.INIT_CWD ?? ".", folder);
    quietly("pnpm", ["--recursive", "--filter", "./packages/*", "pack", "--pack-destination", destination]);
  },
  assemble() {
    build("bundle", "types");
    node("tooling/packaging/assemble.mjs", []);
  },
  prepare: () => verbs.assemble(),
  record: (args) => node("tooling/check/spec/record.mjs", args),
  changeset: (args) => run("changeset", args),
  pnpm: (args) => run("pnpm", args),
};

const [verb, ...args] = process.argv.slice(2);
// `prepare` is for npm to build what it takes from git. It also runs at each install in the clone itself, for nothing.
const isOwnInstall = process.env.INIT_CWD === root || process.env.npm_config_user_agent?.startsWith("pnpm");
if (verb === "prepare" && isOwnInstall) process.exit();
fetchPnpm();
if (verb !== "pnpm") install(["prepare", "assemble"].includes(verb) ? FOR_BUILDING : []);
verbs[verb](args);
