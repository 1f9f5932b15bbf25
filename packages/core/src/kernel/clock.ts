/** The time that scripts see. Deadlines never depend on it. */
export interface Clock {
  /** Milliseconds since 1970. */
  now(): number;
  /** Present if time is virtual: waiting moves it on, and takes no real time. */
  advance?(milliseconds: number): void;
}

const MICROSECOND = 0.001;
let lastTick = 0;
let readings = 0;

/** Many commands fit in one of the host's milliseconds, and yet after `touch a; touch b`, b must be the newer. */
export const REAL_CLOCK: Clock = {
  now() {
    const tick = Date.now();
    readings = tick === lastTick ? Math.min(readings + 1, 999) : 0;
    lastTick = tick;
    return tick + readings * MICROSECOND;
  },
};

/** Moves only when scripts wait, and then at once. */
export class VirtualClock implements Clock {
  constructor(private time: number) {}

  now(): number {
    return this.time;
  }

  advance(milliseconds: number): void {
    this.time += milliseconds;
  }
}
