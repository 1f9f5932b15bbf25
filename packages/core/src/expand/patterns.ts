import { compileGlob, type Glob } from "@sandshell/bashkit-base";
import type { Shell } from "../state/shell.ts";

/** A pattern as `case` and `${x/a/b}` read it. `nocasematch` does not reach `${x#a}`, and `[[` always has extglob. */
export function globOf(
  shell: Shell,
  pattern: string,
  ignoreCase = shell.shopt.nocasematch,
  extglob = shell.shopt.extglob,
): Glob {
  return compileGlob(pattern, { extglob, ignoreCase, bytes: shell.byteLocale });
}
