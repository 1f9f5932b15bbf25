import { readFileSync } from "node:fs";
import type { CommandLine } from "./command-line.ts";
import { Refusal, usageError } from "./refusal.ts";

/** What to run, and the `$0` and parameters to run it with. */
export interface Script {
  readonly text: string | Uint8Array;
  readonly arg0?: string;
  readonly args?: string[];
  readonly origin?: "file";
}

const REASONS = new Map([
  ["ENOENT", "No such file or directory"],
  ["ENOTDIR", "Not a directory"],
  ["EISDIR", "Is a directory"],
  ["EACCES", "Permission denied"],
]);

export function chooseScript({ flags, operands: [first, ...rest] }: CommandLine): Script {
  if (flags.c) {
    if (first === undefined) throw usageError("-c: option requires an argument");
    return { text: first, arg0: rest[0], args: rest.slice(1) };
  }
  // The sandbox's own `bash` reads stdin a line at a time, so that the script's commands can read the rest.
  if (first === undefined) return { text: "bash" };
  return { text: readScript(first), arg0: first, args: rest, origin: "file" };
}

function readScript(path: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    throw new Refusal(`${path}: ${REASONS.get(code) ?? message}`, code === "ENOENT" ? 127 : 126);
  }
}
