import { append, DONE, detach, type Quota, ready, type Task } from "@sandshell/bashkit-base";
import { type Stat, SystemError } from "@sandshell/bashkit-vfs";
import { anonymousStat, OpenFile } from "./open-file.ts";
import type { Process } from "./process.ts";
import { Signal } from "./signals.ts";
import { WaitQueue } from "./wait-queue.ts";

const LINUX_CAPACITY = 65_536;
/** A write of this size or less is never split. */
const ATOMIC_WRITE = 4096;

/** A bounded buffer between processes: a `|`, or a FIFO while anyone has it open. */
export class Pipe {
  capacity = LINUX_CAPACITY;
  buffer = "";
  readers = 0;
  writers = 0;
  /** How often an end was opened, so that a FIFO's opener notices a partner who came and went. */
  opens = 0;
  readonly changed = new WaitQueue();
  private memory: Quota | undefined = undefined;
  private charged = 0;

  constructor(public identity?: Stat) {}

  /** Charges what it holds now to the call that last wrote to it. */
  settle(memory = this.memory): void {
    memory?.charge(this.buffer.length - this.charged);
    this.memory = memory;
    this.charged = memory ? this.buffer.length : 0;
  }

  open(readable: boolean, writable: boolean): PipeEnd {
    this.readers += Number(readable);
    this.writers += Number(writable);
    this.opens++;
    this.changed.wakeAll();
    return new PipeEnd(this, readable, writable);
  }
}

export function openPipe(): [reader: PipeEnd, writer: PipeEnd] {
  const pipe = new Pipe();
  return [pipe.open(true, false), pipe.open(false, true)];
}

export class PipeEnd extends OpenFile {
  constructor(
    readonly pipe: Pipe,
    private readonly readable: boolean,
    private readonly writable: boolean,
  ) {
    super();
  }

  override get hasInput(): boolean {
    return this.pipe.buffer !== "" || this.pipe.writers === 0;
  }

  override read(process: Process, length: number): Task<string> {
    if (!this.readable) throw new SystemError("EBADF");
    return this.hasInput ? ready(this.take(length)) : this.readLater(process, length);
  }

  override unread(bytes: string): void {
    this.pipe.buffer = bytes + this.pipe.buffer;
  }

  override *gather(process: Process): Task<boolean> {
    const { pipe } = this;
    while (pipe.writers > 0) {
      pipe.capacity = Math.max(pipe.capacity, 2 * pipe.buffer.length);
      pipe.changed.wakeAll();
      yield pipe.changed.join(process);
    }
    return true;
  }

  override write(process: Process, data: string): Task<void> {
    const { pipe } = this;
    if (!this.writable) throw new SystemError("EBADF");
    if (pipe.readers === 0 || pipe.buffer.length + data.length > pipe.capacity) return this.writeInParts(process, data);
    this.put(process, data);
    return DONE;
  }

  override stat(): Task<Stat> {
    this.pipe.identity ??= anonymousStat("fifo");
    return ready(this.pipe.identity);
  }

  protected override close(): void {
    const { pipe } = this;
    pipe.readers -= Number(this.readable);
    pipe.writers -= Number(this.writable);
    if (pipe.readers + pipe.writers === 0) {
      pipe.buffer = "";
      pipe.settle();
    }
    // What a writer leaves behind may be a slice of something large, which is no longer charged to anyone.
    if (this.writable) pipe.buffer = detach(pipe.buffer);
    pipe.changed.wakeAll();
  }

  private take(length: number): string {
    const { buffer, changed } = this.pipe;
    this.pipe.buffer = buffer.length > length ? buffer.slice(length) : "";
    this.pipe.settle();
    changed.wakeAll();
    return buffer.length > length ? buffer.slice(0, length) : buffer;
  }

  private put(process: Process, data: string): void {
    this.pipe.buffer = this.pipe.buffer === "" ? data : append(this.pipe.buffer, data);
    this.pipe.settle(process.budget.memory);
    this.pipe.changed.wakeAll();
  }

  private *readLater(process: Process, length: number): Task<string> {
    while (!this.hasInput) yield this.pipe.changed.join(process);
    return this.take(length);
  }

  private *writeInParts(process: Process, data: string): Task<void> {
    const { pipe } = this;
    for (let done = 0; done < data.length;) {
      if (pipe.readers === 0) {
        process.signal(Signal.PIPE);
        throw new SystemError("EPIPE");
      }
      const room = pipe.capacity - pipe.buffer.length;
      if (room < Math.min(data.length - done, ATOMIC_WRITE)) {
        yield pipe.changed.join(process);
      } else {
        this.put(process, data.slice(done, done + room));
        done += room;
      }
    }
  }
}
