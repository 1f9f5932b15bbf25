import type { Task } from "@sandshell/bashkit-base";
import type { OpenFile } from "./open-file.ts";
import type { Process } from "./process.ts";
import { WaitQueue } from "./wait-queue.ts";

export interface Lock {
  /** The file's `fileKey`. */
  readonly key: string;
  readonly shared: boolean;
}

/** As flock(2): a lock belongs to an open file, and lasts until its last descriptor is closed. */
export class Locks {
  private readonly held = new Map<OpenFile, Lock>();
  private readonly dropped = new WaitQueue();

  tryTake(file: OpenFile, wanted: Lock): boolean {
    for (const { key, shared } of this.held.values())
      if (key === wanted.key && !(shared && wanted.shared)) return false;
    this.held.set(file, wanted);
    file.afterClose = () => this.drop(file);
    return true;
  }

  *take(process: Process, file: OpenFile, wanted: Lock): Task<true> {
    while (!this.tryTake(file, wanted)) {
      process.step(this.held.size);
      yield this.dropped.join(process);
    }
    return true;
  }

  drop(file: OpenFile): void {
    if (this.held.delete(file)) this.dropped.wakeAll();
  }
}
