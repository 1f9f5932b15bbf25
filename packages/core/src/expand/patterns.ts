import { compileGlob, type Glob } from "@sandshell/bashkit-base";
import type { Shopt } from "../state/options.ts";
import type { Shell } from "../state/shell.ts";

/**
 * Compiles the patterns of one place in a script, which are mostly the same each time. `nocasematch` reaches `case`,
 * `[[` and `${x/a/b}`, but not `${x#a}`; `[[` always has extglob.
 */
export function globCache(heedsNocasematch: boolean, alwaysExtglob = false): (shell: Shell, pattern: string) => Glob {
  let last:
    | { readonly pattern: string; readonly shopt: Shopt; readonly bytes: boolean; readonly glob: Glob }
    | undefined;
  return ({ shopt, byteLocale: bytes }, pattern) => {
    if (last?.pattern === pattern && last.shopt === shopt && last.bytes === bytes) return last.glob;
    const glob = compileGlob(pattern, {
      extglob: alwaysExtglob || shopt.extglob,
      ignoreCase: heedsNocasematch && shopt.nocasematch,
      bytes,
    });
    // Only a short one is kept, since nobody is charged for it.
    last = pattern.length < 13 ? { pattern, shopt, bytes, glob } : undefined;
    return glob;
  };
}
