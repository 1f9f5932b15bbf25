import { Failure } from "@sandshell/bashkit-base";
import type { System } from "@sandshell/bashkit-guest/worker";

const CHUNK_SIZE = 65_536;

/** Runs before each read or write, since either may block. */
type BeforeWaiting = () => void;

export class Sink {
  private buffer = "";
  private marked = 0;

  constructor(
    private readonly system: System,
    readonly descriptor: number,
    readonly name: string,
    private readonly beforeWaiting: BeforeWaiting,
  ) {}

  write(text: string): void {
    this.buffer += text;
    if (this.buffer.length >= CHUNK_SIZE || this.descriptor === 2) this.flush();
  }

  /** Piece by piece, since an escaped value can be many times its own size. */
  writeAs(text: string, change: (piece: string) => string): void {
    for (let at = 0; at < text.length; at += CHUNK_SIZE) this.write(change(text.slice(at, at + CHUNK_SIZE)));
  }

  repeat(text: string, count: number): void {
    for (let left = count; left > 0; left -= CHUNK_SIZE) this.write(text.repeat(Math.min(left, CHUNK_SIZE)));
  }

  /** Notes where sqlite3 would flush. That shows only in the order of output and errors, so the write can wait. */
  mark(): void {
    this.marked = this.buffer.length;
  }

  flushMarked(): void {
    this.flush(this.marked);
  }

  flush(length = this.buffer.length): void {
    if (length === 0) return;
    const text = this.buffer.slice(0, length);
    this.buffer = this.buffer.slice(length);
    this.marked = 0;
    this.beforeWaiting();
    this.system.write(this.descriptor, text);
  }

  close(): void {
    this.flush();
    if (this.descriptor > 2) this.system.close(this.descriptor);
  }
}

export class Source {
  /** The byte that ended the last `readUntil`, or "" for the end of the input. */
  terminator = "";
  private buffer = "";
  private at = 0;
  private isOver = false;

  constructor(
    private readonly system: System,
    private readonly descriptor: number,
    private readonly longestText: number,
    private readonly beforeWaiting: BeforeWaiting,
  ) {}

  /** Takes `text` if it comes next. */
  skip(text: string): boolean {
    while (this.buffer.length - this.at < text.length && this.fill());
    const isNext = this.buffer.startsWith(text, this.at);
    if (isNext) this.at += text.length;
    return isNext;
  }

  get isAtEnd(): boolean {
    return this.at === this.buffer.length && !this.fill();
  }

  /** Up to either of two bytes, which is taken too. */
  readUntil(one: string, other = one): string {
    const [first, second] = [one.charCodeAt(0), other.charCodeAt(0)];
    let text = "";
    while (!this.isAtEnd) {
      const { buffer, at } = this;
      let end = at;
      while (end < buffer.length && buffer.charCodeAt(end) !== first && buffer.charCodeAt(end) !== second) end++;
      text = this.join(text, buffer.slice(at, end));
      this.at = Math.min(end + 1, buffer.length);
      if (end === buffer.length) continue;
      this.terminator = buffer[end]!;
      return text;
    }
    this.terminator = "";
    return text;
  }

  /** Without its LF or CRLF. */
  readLine(): string | undefined {
    if (this.isAtEnd) return undefined;
    const line = this.readUntil("\n");
    return this.terminator && line.endsWith("\r") ? line.slice(0, -1) : line;
  }

  /** For whatever grows with the input. */
  join(text: string, more: string): string {
    if (text.length + more.length <= this.longestText) return text + more;
    throw new Failure(
      `Error: a statement or field is longer than ${this.longestText} bytes; maxMemory raises this limit`,
    );
  }

  private fill(): boolean {
    if (this.isOver) return false;
    this.beforeWaiting();
    const more = this.system.read(this.descriptor, CHUNK_SIZE);
    this.buffer = this.buffer.slice(this.at) + more;
    this.at = 0;
    this.isOver = more === "";
    return !this.isOver;
  }
}
