export interface Limits {
  /** How long one call may take, in real time. */
  readonly timeoutMs: number;
  /** Bytes of files and variables that the session keeps. A call's working memory gets as much again. */
  readonly maxMemory: number;
  /** Bytes captured from each of stdout and stderr. The rest is discarded and flagged, and the script goes on. */
  readonly maxOutputBytes: number;
  /** Simple commands run by one call. */
  readonly maxCommands: number;
  /** Turns of any one shell loop. */
  readonly maxLoopIterations: number;
  /** How deep functions, `eval`, `source`, traps and subshells may nest. */
  readonly maxCallDepth: number;
  /** Processes alive at once. */
  readonly maxProcesses: number;
}

export const ExecutionProfile = { Standard: "standard", Hardened: "hardened", Interactive: "interactive" } as const;
export type ExecutionProfile = (typeof ExecutionProfile)[keyof typeof ExecutionProfile];

const MIB = 2 ** 20;
const NONE = Number.POSITIVE_INFINITY;

const standard: Limits = {
  timeoutMs: 30_000,
  maxMemory: 256 * MIB,
  maxOutputBytes: 16 * MIB,
  maxCommands: NONE,
  maxLoopIterations: NONE,
  maxCallDepth: 1000,
  maxProcesses: 1024,
};

export const PROFILES: Readonly<Record<ExecutionProfile, Limits>> = {
  standard,
  hardened: {
    timeoutMs: 5000,
    maxMemory: 64 * MIB,
    maxOutputBytes: MIB,
    maxCommands: 1_000_000,
    maxLoopIterations: 1_000_000,
    maxCallDepth: 200,
    maxProcesses: 64,
  },
  interactive: { ...standard, timeoutMs: NONE, maxMemory: 1024 * MIB },
};
