// The ways to leave a command early, named for what they end.
import { ready, type Task } from "@sandshell/bashkit-base";

/** `break`, `continue` or `return`, waiting in `shell.jump` for its loop or function. A throw would cost far more. */
export type Jump = { readonly kind: "return" } | { readonly kind: "break" | "continue"; readonly loops: number };

export const RETURN: Jump = { kind: "return" };

/** Thrown to drop the rest of the line, as after `$((1/0))`. The message has been printed. */
export class LineAbort {
  readonly status = 1;

  /** Bash lets a script go on after bad arithmetic, even under `set -e`. */
  constructor(readonly isFatalUnderErrexit = true) {}
}

/** Thrown to end the shell or subshell. */
export class ShellExit {
  constructor(readonly status: number) {}
}

export const SUCCESS: Task<number> = ready(0);
export const FAILURE: Task<number> = ready(1);
