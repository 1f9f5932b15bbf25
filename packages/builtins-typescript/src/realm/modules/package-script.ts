import { print } from "../host.ts";
import { spawnSync } from "../library/child-process/sync.ts";
import { path } from "../library/path.ts";
import { exit, process } from "../lifetime.ts";
import { ancestors, manifestIn } from "./resolve.ts";

const quoted = (word: string): string => `'${word.replaceAll("'", "'\\''")}'`;

/** `node --run`. */
export function runPackageScript(name: string, args: readonly string[]): never {
  const folders = ancestors(path.resolve());
  const cwd = folders.find(manifestIn);
  if (!cwd) return fail(`Can't find package.json for directory ${path.resolve()}`);
  const file = path.join(cwd, "package.json");
  const script = manifestIn(cwd)!.scripts?.[name];
  if (typeof script !== "string") return fail(`Missing script: "${name}" for ${file}`);
  const PATH = [...folders.map((folder) => path.join(folder, "node_modules/.bin")), process.env.PATH].join(":");
  const env = { ...process.env, PATH, NODE_RUN_SCRIPT_NAME: name, NODE_RUN_PACKAGE_JSON_PATH: file };
  const { status } = spawnSync([script, ...args.map(quoted)].join(" "), { shell: true, cwd, env, stdio: "inherit" });
  return exit(status === 0 ? 0 : 1);
}

function fail(message: string): never {
  print(2, `${message}\n`);
  return exit(1);
}
