import { Stop } from "./meter.ts";

/** A count of bytes in use, with a limit. */
export class Quota {
  used = 0;

  constructor(
    readonly limit: number,
    /** What the bytes are, for the message. */
    private readonly subject: string,
  ) {}

  /** A negative charge gives bytes back. `slack` lets this charge go that far past the limit. */
  charge(bytes: number, slack = 0): void {
    if (bytes > 0) this.admit(bytes - slack);
    this.used += bytes;
  }

  admit(bytes: number): void {
    if (this.used + bytes <= this.limit) return;
    throw new Stop("limit", `${this.subject} would pass the limit of ${this.limit} bytes; maxMemory raises it`);
  }
}
