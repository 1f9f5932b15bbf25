import { NODE_VERSION, type Startup } from "../../invocation.ts";
import { attempt, invalidType } from "../errors.ts";
import { host } from "../host.ts";
import { exit, process } from "../lifetime.ts";
import { nextTick, now } from "../loop.ts";
import { builtinModule, isBuiltin } from "../modules/builtins.ts";
import { readFileSync } from "./fs/contents.ts";
import { identity, USER_ID } from "./os.ts";
import { path } from "./path.ts";
import { signalNumber } from "./signals.ts";
import { stderr, stdin, stdout } from "./stdio.ts";

/** The one that scripts get would show when printed. */
const PlainProxy = Proxy;

let workingFolder: string | undefined;

const nanoseconds = (): bigint => BigInt(Math.round(now() * 1e6));

function hrtime([seconds, nanos] = [0, 0]): [number, number] {
  const passed = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
  return [Number(passed / 1_000_000_000n), Number(passed % 1_000_000_000n)];
}

/** Later files win, but none over a variable that is already set. */
export function loadEnvFiles(files: readonly string[]): void {
  const loaded = Object.assign({}, ...files.map((file) => host.parseEnv(`${readFileSync(file, "utf8")}`)));
  for (const name of Object.keys(loaded)) process.env[name] ??= loaded[name];
}

/** The engine does not count more finely than the size of its memory. */
function memoryUsage(): object {
  const size = host.memorySize();
  return { rss: size, heapTotal: size, heapUsed: size, external: 0, arrayBuffers: 0 };
}

Object.assign(process, {
  title: "node",
  version: `v${NODE_VERSION}`,
  versions: { node: NODE_VERSION },
  release: { name: "node" },
  platform: "linux",
  arch: "x64",
  stdin,
  stdout,
  stderr,
  nextTick,
  exit(code?: number | string): never {
    if (!Number.isInteger(Number(code ?? 0)) || typeof code === "boolean")
      throw invalidType("code", "of type number", code);
    return exit(code);
  },
  cwd: (): string => (workingFolder ??= host.workingFolder()),
  chdir(folder: string): void {
    attempt(() => host.changeFolder(folder), "chdir", path.resolve(), folder);
    workingFolder = undefined;
  },
  umask: (mask?: number | string): number => host.umask(typeof mask === "string" ? Number.parseInt(mask, 8) : mask),
  getuid: (): number => USER_ID,
  getgid: (): number => USER_ID,
  geteuid: (): number => USER_ID,
  getegid: (): number => USER_ID,
  hrtime: Object.assign(hrtime, { bigint: nanoseconds }),
  kill(pid: number, signal?: string | number): true {
    attempt(() => host.kill(pid, signalNumber(signal)), "kill");
    return true;
  },
  loadEnvFile: (file = ".env"): void => loadEnvFiles([file]),
  memoryUsage,
  uptime: (): number => now() / 1000,
  emitWarning(warning: string | Error, type: unknown = "Warning"): void {
    const text = typeof warning === "string" ? `${typeof type === "string" ? type : "Warning"}: ${warning}` : warning;
    nextTick(() => stderr.write(`(node:${identity.pid}) ${text}\n`));
  },
  getBuiltinModule: (name: string): object | undefined => (isBuiltin(name) ? builtinModule(name) : undefined),
});

/** Adds what differs from run to run. */
export function describeProcess({ command, code, operands, env, username, hostname, pid, ppid }: Startup): void {
  Object.assign(identity, { username, hostname, pid });
  const execPath = `/usr/bin/${command}`;
  const namesFile = code === undefined && (operands[0] ?? "-") !== "-";
  Object.assign(process, {
    pid,
    ppid,
    execPath,
    argv0: command,
    argv: [execPath, ...operands.map((word, at) => (at === 0 && namesFile ? path.resolve(word) : word))],
    execArgv: code === undefined ? [] : ["-e", code],
    env: new PlainProxy(Object.fromEntries(env), {
      set(variables, name: string, value): boolean {
        if (name === "TZ") host.setZone(`${value}`);
        return Reflect.set(variables, name, `${value}`);
      },
    }),
  });
  host.setZone(process.env.TZ);
}
