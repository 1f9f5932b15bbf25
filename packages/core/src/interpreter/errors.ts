import { Failure } from "@sandshell/bashkit-base";
import { ArithmeticError } from "../arithmetic/compile.ts";
import { LineAbort } from "../state/jumps.ts";
import type { Shell } from "../state/shell.ts";
import { ParseError } from "../syntax/index.ts";

/**
 * An expansion or an assignment that fails drops the rest of the line. Whoever is about to undo a redirection
 * calls this first, so that the message goes where the script sent it. Returns what to throw on.
 */
export function reported(shell: Shell, thrown: unknown): unknown {
  if (thrown instanceof Failure) shell.warn(thrown.message);
  else if (thrown instanceof ParseError) shell.warn(thrown.messages[0]!);
  else return thrown;
  return new LineAbort(!(thrown instanceof ArithmeticError));
}
