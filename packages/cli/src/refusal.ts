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

const FLAG_FOR_OPTION = [
  ["allowedMountPaths", "--allow-mount"],
  ["hostKeys or knownHosts", "--ssh-known-hosts"],
  ["no passphrase given", "BASHKIT_SSH_PASSPHRASE is not set"],
] as const;

/** What the library refuses to make is a mistake in the flags. */
export function refusing<T>(make: () => T): T {
  try {
    return make();
  } catch (error) {
    const { message } = error as Error;
    throw new Refusal(
      FLAG_FOR_OPTION.reduce((text, [option, flag]) => text.replaceAll(option, flag), message),
      2,
    );
  }
}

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
