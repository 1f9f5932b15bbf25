import { readFileSync } from "node:fs";
import type { CommandLine } from "./command-line.ts";
import { Refusal, reasonOf, usageError } from "./refusal.ts";

/** What to run, and the `$0` and parameters to run it with. */
export interface Script {
  readonly text: string | Uint8Array;
  readonly arg0?: string;
  readonly args?: string[];
  readonly origin?: "file" | "stdin";
}

export function chooseScript({ flags, operands: [first, ...rest] }: CommandLine): Script {
  if (flags.c) {
    if (first === undefined) throw usageError("-c: option requires an argument");
    return { text: first, arg0: rest[0], args: rest.slice(1) };
  }
  if (first === undefined) return { text: "", origin: "stdin" };
  return { text: readScript(first), arg0: first, args: rest, origin: "file" };
}

function readScript(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    throw new Refusal(`${path}: ${reasonOf(error)}`, (error as NodeJS.ErrnoException).code === "ENOENT" ? 127 : 126);
  }
}
