import { archive } from "@sandshell/bashkit-builtins-archive/extension";
import { coreutils } from "@sandshell/bashkit-builtins-coreutils/extension";
import { data } from "@sandshell/bashkit-builtins-data/extension";
import { net } from "@sandshell/bashkit-builtins-net/extension";
import { type Extension, Bash as Shell } from "@sandshell/bashkit-core";

/** The commands that `Bash` comes with. */
export const DEFAULT_EXTENSIONS: readonly Extension[] = [coreutils, data, archive, net];

/** A sandboxed shell with the GNU toolbox. Its variables, functions, folder and files last from one call to the next. */
export class Bash extends Shell {
  protected static override readonly extensions: readonly Extension[] = DEFAULT_EXTENSIONS;

  /** A `BashTool` counts as a `Bash`, though it descends from the shell by way of another package. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    // biome-ignore lint/complexity/noThisInStatic: subclasses inherit this method, and keep the usual test
    return Function.prototype[Symbol.hasInstance].call(this === Bash ? Shell : this, value);
  }
}
