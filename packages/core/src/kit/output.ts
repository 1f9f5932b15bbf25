import { DONE, Failure, failing, isReady, later, type Task } from "@sandshell/bashkit-base";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import { CHUNK_SIZE, type OpenFile } from "../kernel/open-file.ts";
import type { Process } from "../kernel/process.ts";

/** A huge text goes in pieces of this size, so that it does not hold up other processes or the host. */
const PIECE = 16 * CHUNK_SIZE;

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
    if (buffer === "") return DONE;
    if (buffer.length > PIECE) return this.sendInPieces(buffer);
    try {
      const sending = this.send(buffer);
      return isReady(sending) ? sending : finishSending(sending);
    } catch (thrown) {
      return finishSending(failing(thrown));
    }
  }

  private send(data: string): Task<void> {
    if (!this.file) throw new SystemError("EBADF");
    return this.process.write(this.file, data);
  }

  private *sendInPieces(data: string): Task<void> {
    for (let at = 0; at < data.length; at += PIECE)
      yield* finishSending(later(() => this.send(data.slice(at, at + PIECE))));
  }
}

function* finishSending(sending: Task<void>): Task<void> {
  try {
    yield* sending;
  } catch (thrown) {
    throw new WriteError(`write error: ${asSystemError(thrown).message}`);
  }
}
