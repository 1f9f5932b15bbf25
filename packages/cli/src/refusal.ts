/** Why the command cannot start a script, and the status to end with. */
export class Refusal extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export const usageError = (message: string): Refusal =>
  new Refusal(`${message}\nTry 'bashkit --help' for more information.`, 2);

const REASONS = new Map([
  ["ENOENT", "No such file or directory"],
  ["ENOTDIR", "Not a directory"],
  ["EISDIR", "Is a directory"],
  ["EACCES", "Permission denied"],
]);

/** Node's own messages repeat the path and name the system call. */
export function reasonOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return REASONS.get(code) ?? message;
}
