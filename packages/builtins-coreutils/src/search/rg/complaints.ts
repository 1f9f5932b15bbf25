import { DONE, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import type { SystemError } from "@sandshell/bashkit-vfs";
import type { Options } from "./options.ts";

const LINUX_NUMBERS: Readonly<Record<string, number>> = {
  EPERM: 1,
  ENOENT: 2,
  EIO: 5,
  ENXIO: 6,
  EBADF: 9,
  EACCES: 13,
  ENOTDIR: 20,
  EISDIR: 21,
  EINVAL: 22,
  EMFILE: 24,
  ENAMETOOLONG: 36,
  ELOOP: 40,
};

/** As Rust words it. */
export function describeError(path: string, { code, message }: SystemError): string {
  return `${path}: ${message}${code in LINUX_NUMBERS ? ` (os error ${LINUX_NUMBERS[code]})` : ""}`;
}

/** Makes the status 2. ripgrep 13 does not put its name before a message. */
export function complain(ctx: Context, options: Options, message: string): Task<void> {
  ctx.status = 2;
  return options.noMessages ? DONE : ctx.writeError(`${message}\n`);
}
