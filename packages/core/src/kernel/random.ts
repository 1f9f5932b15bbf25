/** The randomness that scripts see: the platform's, or a repeatable stream if there is a seed. */
export class Random {
  constructor(public state?: number) {}

  fork(): Random {
    return new Random(this.state);
  }

  /** At most 65,536. */
  bytes(count: number): Uint8Array {
    const bytes = new Uint8Array(count);
    return this.state === undefined ? crypto.getRandomValues(bytes) : bytes.map(() => this.uint32() >>> 24);
  }

  /** Not for secrets. */
  uint32(): number {
    if (this.state === undefined) return Math.floor(Math.random() * 2 ** 32);
    // SplitMix32
    this.state = (this.state + 0x9e3779b9) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }

  /** From 0 up to, but not including, 1. */
  fraction(): number {
    return ((this.uint32() >>> 5) * 2 ** 26 + (this.uint32() >>> 6)) / 2 ** 53;
  }
}
