// The two ways to run a kernel to its end. They differ only in how they pass the time.
import type { Kernel } from "./kernel.ts";

/** How long the host's event loop goes without a turn. */
const TURN_MS = 10;
/** The same in slices, for runtimes that freeze the clock while code runs. */
const TURN_SLICES = 200;
/** Once busy calls have had this long between two turns of the event loop, any others get one slice each. */
const CROWDED_MS = 30;
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function runSync(kernel: Kernel): void {
  for (let until = kernel.advance(); until !== undefined; until = kernel.advance()) {
    if (until > 0) sleepSync(until - performance.now());
  }
}

let mayBlock = true;

function sleepSync(milliseconds: number): void {
  try {
    if (mayBlock) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
  } catch {
    // Pages and Cloudflare Workers may not block, so there the caller's loop spins.
    mayBlock = false;
  }
}

/** Returns no promise if the call ends within its first slice, as most do. */
export function runAsync(kernel: Kernel): Promise<void> | undefined {
  kernel.scheduler.onWake = ignore;
  const startedAt = kernel.budget.checkedAt;
  const until = kernel.advance();
  return until === undefined ? undefined : keepRunning(kernel, until, startedAt);
}

function ignore(): void {}

async function keepRunning(kernel: Kernel, firstWait: number, startedAt: number): Promise<void> {
  let turnStart = startedAt;
  let slices = 0;
  // One timer serves any number of waits for promises, since they all end at the same deadline.
  let alarm: { readonly at: number; readonly timer: ReturnType<typeof setTimeout> } | undefined;
  const ring = (): void => {
    alarm = undefined;
    kernel.scheduler.onWake?.();
  };
  for (let until: number | undefined = firstWait; until !== undefined; until = kernel.advance()) {
    if (until > 0 && !kernel.stop) {
      if (alarm?.at !== until) {
        clearTimeout(alarm?.timer);
        alarm = {
          at: until,
          timer: setTimeout(ring, Math.min(Math.max(until - performance.now(), 0), LONGEST_TIMER_MS)),
        };
      }
      await new Promise<void>((wake) => {
        kernel.scheduler.onWake = wake;
      });
    }
    const elapsed = kernel.budget.checkedAt - turnStart;
    if (++slices >= TURN_SLICES || elapsed >= TURN_MS || busyMs >= CROWDED_MS) {
      busyMs += Math.min(elapsed, TURN_MS);
      await nextTurn();
      turnStart = performance.now();
      slices = 0;
    }
  }
  clearTimeout(alarm?.timer);
}

const waitingForTurn: (() => void)[] = [];
let busyMs = 0;

/** Busy calls queue up, and one goes on for each turn of the event loop: many of them hold it no longer than one. */
function nextTurn(): Promise<void> {
  return new Promise((resume) => {
    if (waitingForTurn.push(resume) === 1) scheduleTurn();
  });
}

function scheduleTurn(): void {
  (globalThis.setImmediate ?? setTimeout)(() => {
    busyMs = 0;
    waitingForTurn.shift()!();
    if (waitingForTurn.length > 0) scheduleTurn();
  });
}
