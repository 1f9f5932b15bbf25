import type { Process } from "./process.ts";

export interface Timer {
  readonly due: number;
  readonly process: Process;
  readonly fire: () => void;
}

/** A call's timers, soonest first. Those due at the same time fire in the order that they were set. */
export class Timers {
  readonly pending: Timer[] = [];

  add(timer: Timer): Timer {
    this.pending.splice(this.pending.findLastIndex(({ due }) => due <= timer.due) + 1, 0, timer);
    return timer;
  }

  cancel(timer: Timer): void {
    const at = this.pending.indexOf(timer);
    if (at >= 0) this.pending.splice(at, 1);
  }

  /** Fires one at most, so that what it wakes runs before a later one, however late the host let us look. */
  fireNext(now: number): boolean {
    if (!(this.pending.length > 0 && this.pending[0]!.due <= now)) return false;
    this.pending.shift()!.fire();
    return true;
  }
}
