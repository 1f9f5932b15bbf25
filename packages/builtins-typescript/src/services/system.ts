// A script can put any JSON in a request, so these check or convert what goes on to the host's thread.
import { fromBytes, fromUnicode } from "@sandshell/bashkit-base";
import type { System as CommonCalls, Remote } from "@sandshell/bashkit-guest/worker";
import type { ProcessCalls } from "../process-calls.ts";

export type System = CommonCalls & Remote<ProcessCalls>;

export function realBytes(bytes: Uint8Array): Uint8Array {
  if (!(bytes instanceof Uint8Array)) throw new TypeError("The argument must be bytes");
  return bytes;
}

/** The sandbox's byte string for what a script writes. */
export const byteString = (data: string | Uint8Array): string =>
  typeof data === "string" ? fromUnicode(data) : fromBytes(realBytes(data));

/** The same for a path, an argument or a variable. */
export function word(text: string): string {
  if (typeof text === "string" && !text.includes("\0")) return fromUnicode(text);
  const error = new TypeError("The argument must be a string without null bytes");
  throw Object.assign(error, { code: "ERR_INVALID_ARG_VALUE" });
}

export const numberOrNone = (value: number | undefined): number | undefined =>
  value === undefined ? value : Number(value);
