// Errors as Node words them.

/** Linux's number for each code, and libuv's text. */
const ERRNOS: Readonly<Record<string, readonly [number, string]>> = {
  E2BIG: [7, "argument list too long"],
  EACCES: [13, "permission denied"],
  EAGAIN: [11, "resource temporarily unavailable"],
  EBADF: [9, "bad file descriptor"],
  EBUSY: [16, "resource busy or locked"],
  EEXIST: [17, "file already exists"],
  EFBIG: [27, "file too large"],
  EINVAL: [22, "invalid argument"],
  EIO: [5, "i/o error"],
  EISDIR: [21, "illegal operation on a directory"],
  ELOOP: [40, "too many symbolic links encountered"],
  EMFILE: [24, "too many open files"],
  ENAMETOOLONG: [36, "name too long"],
  ENOBUFS: [105, "no buffer space available"],
  ENOENT: [2, "no such file or directory"],
  ENOEXEC: [8, "exec format error"],
  ENOSPC: [28, "no space left on device"],
  ENOTDIR: [20, "not a directory"],
  ENOTEMPTY: [39, "directory not empty"],
  ENXIO: [6, "no such device or address"],
  EPERM: [1, "operation not permitted"],
  EPIPE: [32, "broken pipe"],
  EROFS: [30, "read-only file system"],
  ESPIPE: [29, "invalid seek"],
  ESRCH: [3, "no such process"],
  ETIMEDOUT: [110, "connection timed out"],
  EXDEV: [18, "cross-device link not permitted"],
};

export const errnoOf = (code: string): number => -ERRNOS[code]![0];

export const codeOf = (thrown: unknown): string | undefined => Object(thrown).code;

export function systemError(code: string, syscall: string, path?: string, dest?: string): Error {
  const paths = `${path === undefined ? "" : ` '${path}'`}${dest === undefined ? "" : ` -> '${dest}'`}`;
  const error = new Error(`${code}: ${ERRNOS[code]![1]}, ${syscall}${paths}`);
  const details = { errno: errnoOf(code), code, syscall };
  return Object.assign(error, details, path !== undefined && { path }, dest !== undefined && { dest });
}

/** Makes a system call, and words its failure. */
export function attempt<T>(call: () => T, syscall: string, path?: string, dest?: string): T {
  try {
    return call();
  } catch (thrown) {
    const code = codeOf(thrown) ?? "";
    throw code in ERRNOS ? systemError(code, syscall, path, dest) : thrown;
  }
}

export function codedError(code: string, message: string, Kind: ErrorConstructor = Error): Error {
  const error = new Kind(message);
  error.stack = error.stack?.replace(":", ` [${code}]:`);
  return Object.assign(error, { code });
}

export function invalidType(name: string, expected: string, value: unknown): Error {
  const message = `The "${name}" argument must be ${expected}. Received ${describe(value)}`;
  return codedError("ERR_INVALID_ARG_TYPE", message, TypeError);
}

function describe(value: unknown): string {
  if (value === undefined || value === null) return `${value}`;
  if (typeof value === "function") return `function ${value.name}`;
  if (typeof value === "object") return `an instance of ${value.constructor?.name ?? "Object"}`;
  return `type ${typeof value} (${typeof value === "string" ? `'${value}'` : String(value)})`;
}

export function requireFunction(value: unknown, name = "callback"): void {
  if (typeof value !== "function") throw invalidType(name, "of type function", value);
}

/** For what Node has and we do not. */
export const unavailable = (what: string, advice?: string): Error =>
  codedError("ERR_NOT_IN_SANDBOX", `${what} is not available in this sandbox${advice ? `: ${advice}` : ""}`);

export function abortError(signal: AbortSignal): Error {
  const error = new Error("The operation was aborted", { cause: signal.reason });
  return Object.assign(error, { code: "ABORT_ERR", name: "AbortError" });
}
