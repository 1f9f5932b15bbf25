// Calling the host's code: its errors are kept from scripts, and it cannot call the session that is waiting for it.
import { awaited, Failure, ready, type Task } from "@sandshell/bashkit-base";
import { distrustFolders } from "@sandshell/bashkit-vfs";
import type { Kernel } from "../kernel/kernel.ts";
import { asyncScope } from "./node.ts";

/** The kernels on whose behalf the running code was called, innermost last. */
const callers = asyncScope<readonly Kernel[]>();

/** Whether this code was called by that kernel. After an `await`, only runtimes with AsyncLocalStorage can tell. */
export const isCalledBy = (kernel: Kernel): boolean => callers.get()?.includes(kernel) === true;

/** What a script is told when the host's code throws. The host gets the error itself, through `onError`. */
export class HostFailure extends Failure {
  constructor() {
    super("failed in the host");
  }
}

/** Runs a callback of the host's to its result. `explain` may turn an error that it throws into a result. */
export function callHost<T>(
  kernel: Kernel,
  callback: () => T | PromiseLike<T>,
  explain?: (error: unknown) => T | undefined,
): Task<T> {
  const fail = (error: unknown): T => {
    const explained = explain?.(error);
    if (explained !== undefined) return explained;
    kernel.machine.report(error);
    throw new HostFailure();
  };
  distrustFolders();
  try {
    const result = callers.run([...(callers.get() ?? []), kernel], callback);
    return isThenable(result) ? awaited(Promise.resolve(result).catch(fail)) : ready(result);
  } catch (error) {
    return ready(fail(error));
  }
}

export const isThenable = <T>(value: T | PromiseLike<T>): value is PromiseLike<T> =>
  typeof (value as PromiseLike<T> | undefined)?.then === "function";
