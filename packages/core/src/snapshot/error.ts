import { Failure, Stop, toUnicode } from "@sandshell/bashkit-base";

export type SnapshotErrorCode =
  | "NOT_A_SNAPSHOT"
  | "NEWER_VERSION"
  | "TRUNCATED"
  | "ALTERED"
  | "WRONG_KEY"
  | "MISSING_OBJECT"
  | "MALFORMED"
  | "TOO_LARGE"
  | "UNSUPPORTED";

/** A session could not be saved or restored, and is as it was. */
export class SnapshotError extends Error {
  override readonly name = "SnapshotError";

  constructor(
    readonly code: SnapshotErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Runs code that reads stored objects, and words for the host what the layers below throw. */
export function refusing<T>(read: () => T): T {
  try {
    return read();
  } catch (thrown) {
    if (thrown instanceof Stop) throw new SnapshotError("TOO_LARGE", thrown.message);
    if (!(thrown instanceof Failure)) throw thrown;
    throw new SnapshotError("MALFORMED", `the snapshot is malformed: ${toUnicode(thrown.message)}`);
  }
}
