import { ENTRY_BYTES, type Meter } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";

/** One cache may take this part of `maxMemory`. */
const SHARE = 1 / 32;

/** What could be read again. It is charged to the budget, and emptied when full. */
export class Cache<Key, Value> {
  private readonly values = new Map<Key, Value>();
  private readonly meter: Meter;
  private readonly room: number;
  private held = 0;

  constructor(ctx: Context) {
    this.meter = ctx.meter;
    this.room = ctx.machine.limits.maxMemory * SHARE;
  }

  get(key: Key): Value | undefined {
    return this.values.get(key);
  }

  keep(key: Key, value: Value, size: number): Value {
    const bytes = size + ENTRY_BYTES;
    if (bytes > this.room) return value;
    if (this.held + bytes > this.room) {
      this.values.clear();
      this.meter.release(this.held);
      this.held = 0;
    }
    this.meter.hold(bytes);
    this.held += bytes;
    this.values.set(key, value);
    return value;
  }
}
