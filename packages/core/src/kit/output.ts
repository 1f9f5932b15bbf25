import { DONE, Failure, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { CHUNK_SIZE, type OpenFile } from "../kernel/open-file.ts";
import type { Process } from "../kernel/process.ts";

/** Not a `SystemError`, so that it passes the handlers for unreadable inputs and ends the command. */
export class WriteError extends Failure {}

/** Buffered writing. What is left is flushed when the command ends. */
export class Output {
  private buffer = "";

  constructor(
    private readonly process: Process,
    /** Undefined for a closed descriptor. */
    readonly file: OpenFile | undefined,
  ) {}

  get isFull(): boolean {
    return this.buffer.length >= CHUNK_SIZE;
  }

  /** Only buffers, so plain code may call it. The next `write`, `flush` or read of an `Input` sends it on. */
  add(text: string): void {
    this.buffer += text;
    if (this.isFull) this.process.admit(this.buffer.length);
  }

  /** Buffers, and flushes when the buffer is full. */
  write(text: string): Task<void> {
    this.add(text);
    return this.isFull ? this.flush() : DONE;
  }

  flush(): Task<void> {
    const { buffer } = this;
    this.buffer = "";
    return buffer === "" ? DONE : this.send(buffer);
  }

  private *send(data: string): Task<void> {
    if (!this.file) throw new WriteError("write error: Bad file descriptor");
    try {
      // In pieces, so that a huge text does not hold up other processes or the host.
      for (let at = 0; at < data.length; at += 16 * CHUNK_SIZE)
        yield* this.process.write(this.file, data.slice(at, at + 16 * CHUNK_SIZE));
    } catch (thrown) {
      throw new WriteError(`write error: ${asSystemError(thrown).message}`);
    }
  }
}
