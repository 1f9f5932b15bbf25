import type { System } from "./system.ts";

/** What is charged for the thread itself covers this much. */
const FREE_BYTES = 4 * 2 ** 20;
/** Half of the largest heap that a thread is given. */
const MAX_BYTES = 2 ** 30;

/** For each byte that becomes text: itself, and a character of two bytes. */
export const TEXT_BYTES = 3;

/**
 * The thread's heap, as one request uses it. A service takes room before it makes anything as large as the script likes:
 * V8 ends the whole process, not the thread, if one allocation goes far past the heap's limit.
 */
export class Room {
  private taken = 0;
  private held = 0;

  constructor(private readonly system: System) {}

  take(bytes: number): void {
    this.taken += bytes;
    if (this.taken > MAX_BYTES) throw new RangeError("The data is too large for one operation");
    if (this.taken <= this.held + FREE_BYTES) return;
    this.system.hold(this.taken - this.held);
    this.held = this.taken;
  }

  clear(): void {
    if (this.held > 0) this.system.release(this.held);
    this.taken = this.held = 0;
  }
}
