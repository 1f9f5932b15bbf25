import { Failure } from "@sandshell/bashkit-base";

const DESCRIPTIONS = {
  E2BIG: "Argument list too long",
  EACCES: "Permission denied",
  EBADF: "Bad file descriptor",
  EBUSY: "Device or resource busy",
  EEXIST: "File exists",
  EFBIG: "File too large",
  EINTR: "Interrupted system call",
  EINVAL: "Invalid argument",
  EIO: "Input/output error",
  EISDIR: "Is a directory",
  ELOOP: "Too many levels of symbolic links",
  EMFILE: "Too many open files",
  ENAMETOOLONG: "File name too long",
  ENOENT: "No such file or directory",
  ENOEXEC: "Exec format error",
  ENOLCK: "No locks available",
  ENOSPC: "No space left on device",
  ENOTDIR: "Not a directory",
  ENOTEMPTY: "Directory not empty",
  ENXIO: "No such device or address",
  EPERM: "Operation not permitted",
  EPIPE: "Broken pipe",
  EROFS: "Read-only file system",
  ESPIPE: "Illegal seek",
  ESRCH: "No such process",
  EXDEV: "Invalid cross-device link",
} as const;

export type Errno = keyof typeof DESCRIPTIONS;

export const isErrno = (code: unknown): code is Errno => typeof code === "string" && Object.hasOwn(DESCRIPTIONS, code);

/** What a system call fails with. Its message is Linux's text for the code. */
export class SystemError extends Failure {
  constructor(readonly code: Errno) {
    super(DESCRIPTIONS[code]);
  }
}

/** For a `catch` that answers only system errors: anything else is thrown on. */
export function asSystemError(thrown: unknown): SystemError {
  if (thrown instanceof SystemError) return thrown;
  throw thrown;
}
