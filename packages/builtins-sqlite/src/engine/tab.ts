import type { System } from "@sandshell/bashkit-guest/worker";

const STEP = 2 ** 20;

/** Charges the call for memory outside the engine, a mebibyte at a time, since each charge is a trip to the host. */
export class Tab {
  private unpaid = 0;
  private paid = 0;

  constructor(private readonly system: System) {}

  add(bytes: number): void {
    this.unpaid += bytes;
    if (this.unpaid < STEP) return;
    this.system.hold(this.unpaid);
    this.paid += this.unpaid;
    this.unpaid = 0;
  }

  clear(): void {
    if (this.paid > 0) this.system.release(this.paid);
    this.paid = this.unpaid = 0;
  }

  [Symbol.dispose](): void {
    this.clear();
  }
}
