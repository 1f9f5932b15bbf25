import { Stop } from "./meter.ts";

/** A pool hears of whole grains only, so small users cost it nothing. */
const GRAIN = 65_536;

/** What many quotas draw on together. */
export interface Pool {
  /** The quota is about to hold this much in all. Throws a `Stop` to refuse. */
  resize(quota: Quota, bytes: number): void;
}

/** A count of bytes in use, with a limit. */
export class Quota {
  used = 0;
  private grains = 0;

  constructor(
    readonly limit: number,
    /** What the bytes are, for the message. */
    private readonly subject: string,
    private readonly pool?: Pool,
  ) {}

  /** A negative charge gives bytes back. `slack` lets this charge go that far past the limit. */
  charge(bytes: number, slack = 0): void {
    if (bytes > 0) this.admit(bytes - slack);
    const grains = Math.trunc((this.used + bytes) / GRAIN);
    if (grains !== this.grains) {
      this.pool?.resize(this, grains * GRAIN);
      this.grains = grains;
    }
    this.used += bytes;
  }

  admit(bytes: number): void {
    if (this.used + bytes <= this.limit) return;
    throw new Stop("limit", `${this.subject} would pass the limit of ${this.limit} bytes; maxMemory raises it`);
  }
}
