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
