/** The time that scripts see. Deadlines never depend on it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Present if time is virtual: waiting moves it on, and takes no real time. */
  advance?(milliseconds: number): void;
}

export const REAL_CLOCK: Clock = { now: Date.now };
