import { Failure, quoteInStyle, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";

/** What tar cannot go on from. */
export class Fatal extends Failure {
  constructor(message: string) {
    super(`${message}\ntar: Error is not recoverable: exiting now`);
  }
}

/** A name as tar prints it. */
export const shown = (name: string): string => (/[^ -[\]-~]/.test(name) ? quoteInStyle(name, "escape") : name);

/** Opens what tar cannot do without. */
export function* mustOpen<T>(name: string, opening: Task<T>, verb = "open"): Task<T> {
  try {
    return yield* opening;
  } catch (thrown) {
    throw new Fatal(`${shown(name)}: Cannot ${verb}: ${asSystemError(thrown).message}`);
  }
}
