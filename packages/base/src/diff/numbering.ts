import { type Meter, stepsFor } from "../meter.ts";
import { PAUSE, type Task } from "../task.ts";

/**
 * Gives equal lines the same number, so that the later stages compare no text. The number is the index of the first
 * such line, counting through both texts. A `Map` would take several times as long, and keep a string for each line.
 */
export class Numbering {
  /** Open addressing. A slot holds a number plus one, or 0 if it is free. */
  private readonly slots: Int32Array;
  private readonly hashes: Int32Array;

  constructor(
    private readonly count: number,
    private readonly keyAt: (index: number) => string,
    private readonly meter: Meter,
  ) {
    this.slots = new Int32Array(2 ** (33 - Math.clz32(count)));
    this.hashes = new Int32Array(count);
  }

  *numberAll(oldCount: number): Task<Int32Array> {
    const ids = new Int32Array(this.count);
    // Most new lines are the old line after the one last seen, which is quicker to check than to hash.
    for (let index = 0, likely = 0; index < ids.length; index++, likely++) {
      const key = this.keyAt(index);
      const isNew = index >= oldCount;
      if (isNew && likely < oldCount && key === this.keyAt(likely)) ids[index] = ids[likely]!;
      else {
        ids[index] = this.idOf(key, index);
        if (isNew && ids[index]! < oldCount) likely = ids[index]!;
      }
      if (this.meter.step(2 * stepsFor(key.length))) yield PAUSE;
    }
    return ids;
  }

  private idOf(key: string, index: number): number {
    const { slots, hashes } = this;
    const hash = hashOf(key);
    for (let slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
      const id = slots[slot]! - 1;
      if (id < 0) {
        slots[slot] = index + 1;
        hashes[index] = hash;
        return index;
      }
      if (hashes[id] === hash && this.keyAt(id) === key) return id;
      this.meter.step();
    }
  }
}

/** FNV-1a, with its high bits folded in. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash ^ (hash >>> 15);
}
