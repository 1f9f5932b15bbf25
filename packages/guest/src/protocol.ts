// What passes between the host and a worker. They take turns: a start, then a reply to each call, then an end.
import type { Task } from "@sandshell/bashkit-base";
import type { Errno } from "@sandshell/bashkit-vfs";

/**
 * Functions that run in the command's process when the guest asks. Arguments and results are copied, as by
 * `structuredClone`. A `Failure` or `SystemError` that one throws is a `CallError` in the guest.
 */
export type CallTable = Readonly<Record<string, (...args: never[]) => Task<unknown>>>;

export interface Start<Input = unknown> {
  readonly input: Input;
  readonly env: readonly (readonly [string, string])[];
  readonly functions: readonly string[];
  readonly clock: "real" | "virtual" | "custom";
}

export type Request =
  | { readonly kind: "call"; readonly name: string; readonly args: readonly unknown[] }
  | { readonly kind: "end"; readonly status: number; readonly isReusable: boolean };

export type Reply = { readonly value: unknown } | { readonly message: string; readonly code: Errno | undefined };

/** The most that one message reads or writes, so that the host never copies for long. */
export const MAX_TRANSFER = 2 ** 20;
