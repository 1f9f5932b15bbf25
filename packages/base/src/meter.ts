/**
 * Where work and memory are charged. Every method throws a `Stop` once the call's budget is spent,
 * so charge before doing the work or making the allocation.
 */
export interface Meter {
  /**
   * Charges work: a step is about 100 ns, such as one short line handled or 64 bytes scanned.
   * True means that the slice is over, so a task writes `if (meter.step()) yield PAUSE`.
   */
  step(count?: number): boolean;
  /** Makes room for a short-lived value of this size. The largest stays charged until its command ends. */
  admit(bytes: number): void;
  /** The same for one word or line. These have a lower limit, since work on a single string cannot pause. */
  admitText(length: number): void;
  /** Charges memory that stays in use, until `release` or the end of the process. */
  hold(bytes: number): void;
  release(bytes: number): void;
}

/** What one element of an array or map costs beyond its text. */
export const ENTRY_BYTES = 64;

/** The steps that scanning or copying this many bytes costs. */
export const stepsFor = (bytes: number): number => 1 + (bytes >>> 6);

export type StopReason = "deadline" | "cancelled" | "limit";

/** The sandbox ends the whole call. Nothing but the scheduler may swallow this. */
export class Stop {
  constructor(
    readonly reason: StopReason,
    readonly message: string,
  ) {}
}

/** For work whose size the host controls, and for tests. */
export const UNMETERED: Meter = { step: () => false, admit() {}, admitText() {}, hold() {}, release() {} };
