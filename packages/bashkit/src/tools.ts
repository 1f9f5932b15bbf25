import type { Extension } from "@sandshell/bashkit-core";
import * as contract from "@sandshell/bashkit-tool-contract";
import { DEFAULT_EXTENSIONS } from "./bash.ts";

/** A `Bash`, with the GNU toolbox, that can describe itself to a model and run what the model sends. */
export class BashTool extends contract.BashTool {
  protected static override readonly extensions: readonly Extension[] = DEFAULT_EXTENSIONS;
}

/** Makes the host's tools into commands, beside jq and the GNU toolbox, so that one script replaces many round trips. */
export class ScriptedTool extends contract.ScriptedTool {
  protected static override readonly Session: typeof contract.BashTool = BashTool;
}
