import type { Startup } from "../invocation.ts";
import { hidden } from "./globals/define.ts";
import { host, print, toUtf8 } from "./host.ts";
import { describeProcess } from "./library/process.ts";
import { exit, process } from "./lifetime.ts";
import { isAlive, runLoop, runTask } from "./loop.ts";
import { isMainPending, runMain } from "./modules/entry.ts";

/** Node's status when a module's top-level `await` never ends. */
const UNSETTLED = 13;

export function start(json: string): void {
  const startup: Startup = JSON.parse(json);
  describeProcess(startup);
  for (const name of startup.functions) hidden(globalThis, { [globalName(name)]: hostFunction(name) });
  runTask(() => runMain(startup));
  do {
    runLoop();
    runTask(() => process.emit("beforeExit", process.exitCode ?? 0));
  } while (isAlive());
  if (isMainPending() && process.exitCode === undefined) {
    print(2, "Warning: Detected unsettled top-level await\n");
    process.exitCode = UNSETTLED;
  }
  runTask(() => exit());
  host.exit(1);
}

/** The host may replace a plain function such as `fetch`, but not `process` or a class. */
function globalName(name: string): string {
  const isPlainFunction = typeof Reflect.get(globalThis, name) === "function" && /^[a-z]/.test(name);
  return name in globalThis && !isPlainFunction ? `${name}_` : name;
}

function hostFunction(name: string): (...args: unknown[]) => unknown {
  const refuseLossy = (_key: string, value: unknown): unknown => {
    const isOpaque = value instanceof Map || value instanceof Set || ArrayBuffer.isView(value);
    if (isOpaque || typeof value === "function" || (typeof value === "number" && !Number.isFinite(value)))
      throw new TypeError(`${name}: an argument is not a JSON value`);
    return value;
  };
  return (...args) => {
    const request = JSON.stringify(args, refuseLossy);
    try {
      return JSON.parse(host.callFunction(toUtf8(request), name));
    } catch (thrown) {
      throw new Error(`${name}: ${(thrown as Error).message}`);
    }
  };
}
