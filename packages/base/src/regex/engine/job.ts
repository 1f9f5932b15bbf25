import type { Meter } from "../../meter.ts";
import { PAUSE, ready, type Task } from "../../task.ts";

/** Matching that keeps its own place, so that it needs a generator only when it outlasts a slice. */
export interface Job<T> {
  /** Works until it has finished, which is true, or the slice is over. */
  work(meter: Meter): boolean;
  readonly result: T;
  /** The memory that it keeps alive while others run. */
  readonly footprint: number;
}

export function run<T>(job: Job<T>, meter: Meter): Task<T> {
  return job.work(meter) ? ready(job.result) : resume(job, meter);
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
  } while (!job.work(meter));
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
