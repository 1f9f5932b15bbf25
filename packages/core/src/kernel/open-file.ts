import { type Quota, ready, type Task } from "@sandshell/bashkit-base";
import { type NodeKind, type Stat, SystemError, statOf } from "@sandshell/bashkit-vfs";
import type { Process } from "./process.ts";

/** The most that one read returns. */
export const CHUNK_SIZE = 65_536;

let anonymousFiles = 0;

/**
 * What a descriptor points at. Duplicates and child processes share one, and so share its offset.
 * Whoever opens or retains one releases it.
 */
export abstract class OpenFile {
  /** Somebody is typing into it. */
  isTerminal = false;
  afterClose: (() => void) | undefined = undefined;
  private references = 1;
  private identity: Stat | undefined = undefined;

  /** At most `length` bytes, and none only at the end. */
  read(_process: Process, _length: number): Task<string> {
    throw new SystemError("EBADF");
  }

  /** Gives back the end of what was just read, for whoever reads next. */
  unread(_bytes: string): void {}

  /** Whether a read would return at once. */
  get hasInput(): boolean {
    return true;
  }

  /** Waits, without taking any, until all the input can be read with no waiting. False if that cannot be promised. */
  gather(_process: Process): Task<boolean> {
    return ready(true);
  }

  write(_process: Process, _data: string): Task<void> {
    throw new SystemError("EBADF");
  }

  stat(): Task<Stat> {
    this.identity ??= anonymousStat("fifo");
    return ready(this.identity);
  }

  retain(): this {
    this.references++;
    return this;
  }

  release(): void {
    if (--this.references !== 0) return;
    this.close();
    this.afterClose?.();
  }

  protected close(): void {}
}

export function anonymousStat(kind: NodeKind): Stat {
  const node = { id: ++anonymousFiles, kind, mode: 0o600, size: 0, links: 1, atime: 0, mtime: 0, ctime: 0 };
  return statOf({ device: 0, system: false }, node);
}

/** Text that is all there already, such as a here-document. */
export class TextFile extends OpenFile {
  private offset = 0;

  constructor(
    private readonly text: string,
    /** Charged for as long as the file is open. */
    private readonly memory?: Quota,
  ) {
    super();
    memory?.charge(text.length);
  }

  override read(_process: Process, length: number): Task<string> {
    const chunk = this.text.slice(this.offset, this.offset + length);
    this.offset += chunk.length;
    return ready(chunk);
  }

  override unread(bytes: string): void {
    this.offset -= bytes.length;
  }

  protected override close(): void {
    this.memory?.charge(-this.text.length);
  }
}
