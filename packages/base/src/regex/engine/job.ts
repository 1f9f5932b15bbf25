import type { Meter } from "../../meter.ts";
import { PAUSE, ready, type Task } from "../../task.ts";

/** Matching that keeps its own place, so that it needs a generator only when it meets the end of a slice. */
export interface Job<T> {
  /** Does a short stretch of the work, and returns the steps that it took. */
  work(meter: Meter): number;
  readonly finished: boolean;
  readonly result: T;
  /** The memory that it keeps alive while others run. */
  readonly footprint: number;
}

export function run<T>(job: Job<T>, meter: Meter): Task<T> {
  return finishesInSlice(job, meter) ? ready(job.result) : resume(job, meter);
}

function finishesInSlice(job: Job<unknown>, meter: Meter): boolean {
  while (!job.finished) if (meter.step(job.work(meter))) return false;
  return true;
}

function* resume<T>(job: Job<T>, meter: Meter): Task<T> {
  do {
    const held = job.footprint;
    meter.hold(held);
    try {
      yield PAUSE;
    } finally {
      meter.release(held);
    }
  } while (!finishesInSlice(job, meter));
  return job.result;
}

/** The result of work that is done, after a pause if its steps end the slice. */
export function charged<T>(result: T, steps: number, meter: Meter): Task<T> {
  return meter.step(steps) ? afterPause(result) : ready(result);
}

function* afterPause<T>(result: T): Task<T> {
  yield PAUSE;
  return result;
}
