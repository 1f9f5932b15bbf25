import { CallError } from "@sandshell/bashkit-guest/worker";
import { Exit } from "./exit.ts";
import type { System } from "./system.ts";

/** A write is a round trip to another thread, so after this many in a row they are gathered. */
const BURST = 32;
const MAX_DELAY_MS = 5;
const MAX_LENGTH = 65_536;

/** Standard output and error. Only a flood of writes is ever held back, and never past another system call. */
export class OutputBuffer {
  /** The system calls, each of which first sends what is held. */
  readonly system: System;
  private descriptor = 1;
  private held = "";
  private heldSince = 0;
  private lastWrite = 0;
  private inRow = 0;

  constructor(private readonly direct: System) {
    const get = (_: System, name: keyof System): unknown => {
      this.flush();
      return direct[name];
    };
    this.system = new Proxy(direct, { get });
  }

  write(descriptor: number, data: string): void {
    if (descriptor !== this.descriptor) this.flush();
    const now = performance.now();
    this.inRow = now - this.lastWrite < MAX_DELAY_MS ? this.inRow + 1 : 0;
    this.descriptor = descriptor;
    if (this.held === "") this.heldSince = now;
    this.held += data;
    if (this.inRow < BURST || this.held.length >= MAX_LENGTH) this.flush();
    this.lastWrite = this.held === "" ? performance.now() : now;
  }

  flushIfStale(): void {
    if (this.held !== "" && performance.now() - this.heldSince >= MAX_DELAY_MS) this.flush();
  }

  flush(): void {
    const { held } = this;
    this.held = "";
    try {
      this.direct.write(this.descriptor, held);
    } catch (thrown) {
      throw thrown instanceof CallError ? new Exit(1, `write error: ${thrown.message}`) : thrown;
    }
  }
}
