// A script can put any JSON in a request, so these check or convert what goes on to the host's thread.
import { fromBytes, fromUnicode } from "@sandshell/bashkit-base";
import type { System as CommonCalls, Remote } from "@sandshell/bashkit-guest/worker";
import type { ProcessCalls } from "../process-calls.ts";

export type System = CommonCalls & Remote<ProcessCalls>;

const PIECE = 2 ** 20;

/** Gives bytes as the sandbox's byte strings, none of which is large. */
export function inPieces(bytes: Uint8Array, take: (piece: string, offset: number) => void): void {
  for (let at = 0; at < bytes.length; at += PIECE) take(fromBytes(bytes.subarray(at, at + PIECE)), at);
}

/** The sandbox's byte string for a path, an argument or a variable. */
export function word(text: string): string {
  if (typeof text === "string" && !text.includes("\0")) return fromUnicode(text);
  const error = new TypeError("The argument must be a string without null bytes");
  throw Object.assign(error, { code: "ERR_INVALID_ARG_VALUE" });
}

export const numberOrNone = (value: number | undefined): number | undefined =>
  value === undefined ? value : Number(value);
