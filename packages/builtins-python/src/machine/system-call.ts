// The ways in which an import tells the C library of a failure.
import { CallError } from "@sandshell/bashkit-guest/worker";
import { ERRORS, type ErrorName } from "./errno.ts";

export type Imports = Record<string, (...args: never[]) => unknown>;

class Refusal {
  constructor(readonly code: ErrorName) {}
}

export function fail(code: ErrorName): never {
  throw new Refusal(code);
}

/** The C library's number for what was thrown. Anything else is thrown on. */
function errnoOf(thrown: unknown): number {
  if (!(thrown instanceof Refusal || thrown instanceof CallError) || !thrown.code) throw thrown;
  // Linux's EFBIG is this library's EINTR, on which Python would try the write again for ever.
  return ERRORS[thrown.code === "EFBIG" ? "ENOSPC" : thrown.code][0];
}

/** Makes each call give its result, or 0 if it has none, or else what `report` makes of its errno. */
function reporting(report: (errno: number) => number, calls: Imports): Imports {
  const guarded = Object.entries(calls).map(([name, call]) => [
    name,
    (...args: never[]) => {
      try {
        return call(...args) ?? 0;
      } catch (thrown) {
        return report(errnoOf(thrown));
      }
    },
  ]);
  return Object.fromEntries(guarded);
}

export const linuxCalls = (calls: Imports): Imports => reporting((errno) => -errno, calls);
export const wasiCalls = (calls: Imports): Imports => reporting((errno) => errno, calls);
