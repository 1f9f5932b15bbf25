// Promises that were rejected while nothing handled them.
import { codedError } from "./errors.ts";
import { inspect } from "./library/inspect.ts";
import { process } from "./lifetime.ts";
import { guarded, handleUncaught } from "./uncaught.ts";

const unhandled = new Map<Promise<unknown>, unknown>();
let isImporting = false;

/** A module that throws also rejects a promise of QuickJS's own, which no script can handle. */
export function expectModuleRejection(): void {
  isImporting = true;
}

export function forgetRejections(reason: unknown): void {
  for (const [promise, its] of unhandled) if (its === reason) unhandled.delete(promise);
}

export function trackRejection(promise: Promise<unknown>, reason: unknown, isHandled: number): void {
  if (!isHandled) unhandled.set(promise, reason);
  else if (unhandled.delete(promise) && isImporting) forgetRejections(reason);
}

/** Reports the first, and gives whether there was one. */
export function reportRejection(): boolean {
  isImporting = false;
  for (const [promise, reason] of unhandled) {
    unhandled.delete(promise);
    guarded(() => {
      if (!process.emit("unhandledRejection", reason, promise)) handleUncaught(asError(reason), "unhandledRejection");
    });
    return true;
  }
  return false;
}

function asError(reason: unknown): unknown {
  if (reason instanceof Error) return reason;
  const text = typeof reason === "string" ? reason : inspect(reason);
  return codedError("ERR_UNHANDLED_REJECTION", `A promise was rejected with the reason "${text}", and not handled.`);
}
