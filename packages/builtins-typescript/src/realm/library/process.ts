import { NODE_VERSION, type Startup } from "../../invocation.ts";
import { attempt, invalidType } from "../errors.ts";
import { host } from "../host.ts";
import { exit, process } from "../lifetime.ts";
import { nextTick, now } from "../loop.ts";
import { builtinModule, isBuiltin } from "../modules/builtins.ts";
import { identity, USER_ID } from "./os.ts";
import { path } from "./path.ts";
import { stderr, stdin, stdout } from "./stdio.ts";

let workingFolder: string | undefined;

const nanoseconds = (): bigint => BigInt(Math.round(now() * 1e6));

function hrtime([seconds, nanos] = [0, 0]): [number, number] {
  const passed = nanoseconds() - BigInt(seconds) * 1_000_000_000n - BigInt(nanos);
  return [Number(passed / 1_000_000_000n), Number(passed % 1_000_000_000n)];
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
  uptime: (): number => now() / 1000,
  emitWarning(warning: string | Error, type: unknown = "Warning"): void {
    const text = typeof warning === "string" ? `${typeof type === "string" ? type : "Warning"}: ${warning}` : warning;
    nextTick(() => stderr.write(`(node:${identity.pid}) ${text}\n`));
  },
  getBuiltinModule: (name: string): object | undefined => (isBuiltin(name) ? builtinModule(name) : undefined),
});

/** Adds what differs from run to run. */
export function describeProcess({ command, code, operands, env, username, hostname, pid }: Startup): void {
  Object.assign(identity, { username, hostname, pid });
  const execPath = `/usr/bin/${command}`;
  const namesFile = code === undefined && (operands[0] ?? "-") !== "-";
  Object.assign(process, {
    pid,
    execPath,
    argv0: command,
    argv: [execPath, ...operands.map((word, at) => (at === 0 && namesFile ? path.resolve(word) : word))],
    execArgv: code === undefined ? [] : ["-e", code],
    env: new Proxy(Object.fromEntries(env), {
      set(variables, name: string, value): boolean {
        if (name === "TZ") host.setZone(`${value}`);
        return Reflect.set(variables, name, `${value}`);
      },
    }),
  });
  host.setZone(process.env.TZ);
}
