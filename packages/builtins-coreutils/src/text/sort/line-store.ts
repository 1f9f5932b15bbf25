import { type Meter, toBytes } from "@sandshell/bashkit-base";
import { Records } from "./records.ts";

const SLOT_BITS = 16;
/** After a block with few repeats, this many are stored without looking for any. */
const REST_BLOCKS = 15;
const SHORTEST_SEARCHED = 1 << 13;
const LONGEST_SEARCHED = 1 << 20;

/**
 * The lines to sort, each with its terminator. Input for `sort | uniq -c` is mostly repeats, so a line that was seen
 * lately is only counted. Missing a repeat does no harm: it is sorted as a line of its own.
 */
export class LineStore extends Records {
  /** How many more times each line came, or 0 past the end. */
  repeats = new Float64Array(0);
  /** By hash, the number of the last such line, plus one. */
  private slots: Int32Array | undefined = undefined;
  private resting = 0;

  constructor(
    meter: Meter,
    private readonly terminator: string,
    private readonly countsRepeats: boolean,
  ) {
    super(meter, 0, 0);
  }

  /** Takes whole lines. */
  add(block: string): void {
    const bytes = toBytes(block);
    const isWorthSearching = block.length > SHORTEST_SEARCHED && block.length < LONGEST_SEARCHED;
    if (!this.countsRepeats || !isWorthSearching || this.resting-- > 0) this.addAll(block, bytes);
    else if (this.addNew(bytes) < block.length / 8) this.resting = REST_BLOCKS;
  }

  private addAll(block: string, bytes: Uint8Array): void {
    const { size, terminator } = this;
    this.append(bytes, 0, bytes.length);
    for (let end = block.indexOf(terminator); end >= 0; end = block.indexOf(terminator, end + 1))
      this.endRecord(size + end + 1);
  }

  /** Returns how many of the bytes were repeats. */
  private addNew(bytes: Uint8Array): number {
    this.slots ??= new Int32Array(1 << SLOT_BITS);
    const { slots, size } = this;
    const terminator = this.terminator.charCodeAt(0);
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      let hash = 0;
      for (let byte = bytes[end++]!; byte !== terminator; byte = bytes[end++]!) hash = ((hash << 5) + hash + byte) | 0;
      const slot = Math.imul(hash, 0x9e3779b1) >>> (32 - SLOT_BITS);
      const seen = slots[slot]! - 1;
      if (seen >= 0 && this.equals(seen, bytes, start, end)) this.countRepeat(seen);
      else {
        this.append(bytes, start, end);
        this.endRecord();
        slots[slot] = this.count;
      }
    }
    return bytes.length - (this.size - size);
  }

  /** A line that differs does so by its terminator at the latest. */
  private equals(line: number, other: Uint8Array, start: number, end: number): boolean {
    const { bytes } = this;
    let at = this.bounds[line]!;
    for (let otherAt = start; otherAt < end; otherAt++) if (bytes[at++] !== other[otherAt]) return false;
    return true;
  }

  private countRepeat(line: number): void {
    if (line >= this.repeats.length) this.repeats = this.grown(this.repeats, Float64Array, this.count);
    this.repeats[line]!++;
  }
}
