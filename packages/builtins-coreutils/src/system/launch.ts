import { Failure, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";

/** The status of a command that runs another, when the fault is its own. */
export const LAUNCHER_TROUBLE = 125;

/** Runs `ctx.exec` or `ctx.spawn`. Unless `status` is given, a command that is missing ends this one with 127, and one that will not run with 126. */
export function* launch<T>(starting: Task<T>, what: string, status?: number): Task<T> {
  try {
    return yield* starting;
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    throw new Failure(`${what}: ${message}`, status ?? (code === "ENOENT" ? 127 : 126));
  }
}
