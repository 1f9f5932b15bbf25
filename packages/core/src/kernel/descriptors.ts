import { SystemError } from "@sandshell/bashkit-vfs";
import { MAX_DESCRIPTORS } from "./devices.ts";
import type { OpenFile } from "./open-file.ts";

/** A process's numbered references to open files. */
export class Descriptors {
  constructor(private readonly files: (OpenFile | undefined)[]) {}

  copy(): Descriptors {
    return new Descriptors(this.files.map((file) => file?.retain()));
  }

  find(descriptor: number): OpenFile | undefined {
    return this.files[descriptor];
  }

  get(descriptor: number): OpenFile {
    const file = this.files[descriptor];
    if (!file) throw new SystemError("EBADF");
    return file;
  }

  /** Takes over the caller's reference to `file`, and hands over the one that was there. */
  swap(descriptor: number, file: OpenFile | undefined): OpenFile | undefined {
    if (descriptor >= MAX_DESCRIPTORS) {
      file?.release();
      throw new SystemError("EBADF");
    }
    const old = this.files[descriptor];
    this.files[descriptor] = file;
    return old;
  }

  /** Takes over the caller's reference to `file`, and closes what was there. */
  set(descriptor: number, file: OpenFile | undefined): void {
    this.swap(descriptor, file)?.release();
  }

  /** The first unused number from `start`, going up or down. */
  free(start: number, direction: 1 | -1 = 1): number {
    let descriptor = start;
    while (this.files[descriptor]) descriptor += direction;
    if (descriptor < 3) return this.free(start);
    if (descriptor >= MAX_DESCRIPTORS) throw new SystemError("EMFILE");
    return descriptor;
  }

  closeAll(): void {
    for (const file of this.files) file?.release();
    this.files.length = 0;
  }
}
