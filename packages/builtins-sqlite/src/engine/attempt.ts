import { CallError } from "@sandshell/bashkit-guest/worker";

/** Gives undefined where the system refuses. */
export function attempt<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch (thrown) {
    if (thrown instanceof CallError) return undefined;
    throw thrown;
  }
}
