import { fromBytes, type Meter, toBytes } from "@sandshell/bashkit-base";

/** The latest output, which matches copy from. It grows with the data, whatever size a header claims. */
export class Window {
  bytes = new Uint8Array(0);
  end = 0;
  /** How much has slid out at the front. */
  dropped = 0;

  constructor(
    private readonly reach: number,
    private readonly meter: Meter,
  ) {}

  reset(): void {
    this.end = this.dropped = 0;
  }

  makeRoom(size: number): void {
    if (this.end + size <= this.bytes.length) return;
    const kept = Math.min(this.end, this.reach);
    const history = this.bytes.subarray(this.end - kept, this.end);
    const capacity = Math.ceil(Math.min(2 * kept, 1.25 * this.reach)) + size;
    if (capacity > this.bytes.length) {
      this.meter.hold(capacity);
      this.free();
      this.bytes = new Uint8Array(capacity);
    }
    this.bytes.set(history);
    this.dropped += this.end - kept;
    this.end = kept;
  }

  append(text: string): void {
    this.bytes.set(toBytes(text), this.end);
    this.end += text.length;
  }

  latest(size: number): string {
    return fromBytes(this.bytes.subarray(this.end - size, this.end));
  }

  free(): void {
    this.meter.release(this.bytes.length);
  }
}
