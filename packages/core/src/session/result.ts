/** What a call gave. */
export interface ExecResult {
  /** Read as UTF-8; `stdoutBytes` is exact. */
  readonly stdout: string;
  readonly stderr: string;
  readonly stdoutBytes: Uint8Array;
  readonly stderrBytes: Uint8Array;
  /** The script's status. If the sandbox stopped it: 124 for the deadline, 130 for cancellation, 125 otherwise. */
  readonly exitCode: number;
  /** Whether the status is 0. */
  readonly success: boolean;
  /** Set only if the sandbox stopped the call: why, and the option that raises the limit. */
  readonly error: string | undefined;
  /** Some output was past `maxOutputBytes` or `capture`, and was discarded. */
  readonly stdoutTruncated: boolean;
  readonly stderrTruncated: boolean;
}

/** What `executeOrThrow` throws for a status other than 0. */
export class BashError extends Error {
  override readonly name = "BashError";
  readonly exitCode: number;
  readonly stdout: string;
  readonly stderr: string;

  constructor(readonly result: ExecResult) {
    super(result.error ?? (result.stderr.slice(-1000).replace(/\n$/, "") || `exit status ${result.exitCode}`));
    this.exitCode = result.exitCode;
    this.stdout = result.stdout;
    this.stderr = result.stderr;
  }
}

export function orThrow(result: ExecResult): ExecResult {
  if (!result.success) throw new BashError(result);
  return result;
}
