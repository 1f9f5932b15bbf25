import { type Meter, UNMETERED } from "@sandshell/bashkit-base";
import type { ParserSettings } from "./input.ts";

export interface ParseOptions {
  /** Whether patterns such as `@(a|b)` are allowed, as after `shopt -s extglob`. */
  readonly extglob?: boolean;
  /** Whether to parse as after `set -o posix`. */
  readonly posix?: boolean;
}

/** For parsing with no shell: there are no aliases, and nobody to warn. */
export function fixedSettings(
  { extglob = false, posix = false }: ParseOptions,
  meter: Meter = UNMETERED,
): ParserSettings {
  return { meter, alias: () => undefined, extglob: () => extglob, posix: () => posix, warn() {} };
}
