// The other sandboxed shells, installed on demand, with their limits raised so that they take the work.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const HOME = "/home/user";
export const ENV = { HOME, LC_ALL: "C.UTF-8", TZ: "UTC" };

const PEERS = { "@everruns/bashkit": "0.18.2", "just-bash": "3.6.0" };
const folder = join(import.meta.dirname, "../../.cache/peers");
const MANY = 1e9;

export function installPeers() {
  if (existsSync(join(folder, "node_modules"))) return;
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: PEERS }));
  writeFileSync(join(folder, "load.mjs"), "export default (name) => import(name);\n");
  execFileSync("npm", ["install", "--prefix", folder, "--ignore-scripts", "--no-audit", "--no-fund"], {
    stdio: "ignore",
  });
}

const loadPeer = async (name) => (await import(pathToFileURL(join(folder, "load.mjs")))).default(name);

const rooted = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [`${HOME}/${path}`, text]));

/** Each loads to a function from files and further options to a session, which has `execute`, and may have `executeSync`. */
export const SHELLS = {
  async bashkit() {
    const { Bash } = await import("@sandshell/bashkit");
    return (files, options) => new Bash({ env: ENV, files, ...options });
  },
  async everruns() {
    const { Bash } = await loadPeer("@everruns/bashkit");
    const limits = { profile: "Interactive", maxCommands: MANY, maxLoopIterations: MANY, maxTotalLoopIterations: MANY };
    return (files, options) =>
      new Bash({ username: "user", cwd: HOME, env: ENV, files: rooted(files), ...limits, ...options });
  },
  async "just-bash"() {
    const { Bash } = await loadPeer("just-bash");
    const names = [
      "CommandCount",
      "LoopIterations",
      "AwkIterations",
      "SedIterations",
      "JqIterations",
      "WorkUnits",
      "GlobOperations",
    ];
    const executionLimits = Object.fromEntries(names.map((name) => [`max${name}`, MANY]));
    return (files, options) => {
      const bash = new Bash({ cwd: HOME, env: ENV, files: rooted(files), executionLimits, ...options });
      return { execute: (script) => bash.exec(script) };
    };
  },
};
