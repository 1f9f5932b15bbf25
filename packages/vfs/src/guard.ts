import { Stop } from "@sandshell/bashkit-base";
import { type Backend, identify } from "./backend.ts";
import { SystemError } from "./errors.ts";

const METHODS = [
  ...["root", "stat", "lookup", "list", "read"],
  ...["create", "link", "remove", "rename", "write", "truncate", "update"],
  ...["open", "close", "clone", "usage"],
] as const satisfies readonly (keyof Backend)[];

type Method = (...args: unknown[]) => unknown;

/** The same store, but a script sees only EIO of any failure that is not a `SystemError`. `report` gets the error. */
export function guarded(backend: Backend, report: (error: unknown) => void): Backend {
  const fail = (error: unknown): never => {
    if (error instanceof SystemError || error instanceof Stop) throw error;
    report(error);
    throw new SystemError("EIO");
  };
  const guard =
    (method: Method, mustReject: boolean): Method =>
    (...args) => {
      try {
        const result = method.apply(backend, args) as PromiseLike<unknown> | undefined;
        return typeof result?.then === "function" ? Promise.resolve(result).catch(fail) : result;
      } catch (error) {
        return mustReject ? Promise.reject(error).catch(fail) : fail(error);
      }
    };
  // `close` runs while a process is being cleaned up, which nothing may interrupt.
  const methods = METHODS.map((name) => [name, backend[name] && guard(backend[name] as Method, name === "close")]);
  // Each session wraps a shared backend anew, so a file's identity must come from the backend itself.
  const identity = ["identify", guard((id) => identify(backend, id as number), false)];
  return Object.fromEntries([...methods, identity]) as Backend;
}
