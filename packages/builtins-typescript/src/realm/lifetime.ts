// The bare `process`, which libraries expect to find as they load, and the way that it ends.
import { EventEmitter } from "events";
import { host } from "./host.ts";

export const process = Object.assign(new (class process extends EventEmitter {})(), {
  env: {} as Record<string, string | undefined>,
  exitCode: undefined as number | string | undefined,
});

Object.assign(globalThis, { global: globalThis });
Object.defineProperty(globalThis, "process", { value: process, writable: true, configurable: true });

let isExiting = false;

export function exit(code?: number | string): never {
  process.exitCode = code ?? process.exitCode;
  if (!isExiting) {
    isExiting = true;
    process.emit("exit", Number(process.exitCode ?? 0));
  }
  return host.exit(Number(process.exitCode ?? 0));
}
