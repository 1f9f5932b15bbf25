import { ENTRY_BYTES, failing, isReady, PAUSE, ready, stepsFor, type Task } from "@sandshell/bashkit-base";
import { type Stat, SystemError } from "@sandshell/bashkit-vfs";
import { CHUNK_SIZE, type OpenFile } from "../kernel/open-file.ts";
import type { Process } from "../kernel/process.ts";
import type { Output } from "./output.ts";

/** Buffered reading, by chunks or by lines. Reads are charged to the meter, and pause when the slice is over. */
export class Input {
  private buffer = "";
  private at = 0;
  /** Whether the last line read ended with its separator, as the last of a file may not. */
  terminated = true;

  constructor(
    private readonly process: Process,
    private readonly source: OpenFile | undefined,
    /** As the user gave it: "-" for standard input. */
    readonly name: string,
    /** Flushed before waiting for input, so that a filter passes on what it has. */
    private readonly output?: Output,
  ) {}

  get file(): OpenFile {
    if (!this.source) throw new SystemError("EBADF");
    return this.source;
  }

  /** Whether it has read ahead, and so is not at the end. */
  get isBuffering(): boolean {
    return this.at < this.buffer.length;
  }

  stat(): Task<Stat> {
    return this.file.stat();
  }

  /** The next chunk, of at most `length` bytes; "" at the end. */
  read(length = CHUNK_SIZE): Task<string> {
    if (this.at === this.buffer.length) return this.fetch(length);
    const chunk = this.buffer.slice(this.at, this.at + length);
    this.at += chunk.length;
    return ready(chunk);
  }

  /** Exactly `length` bytes, or fewer at the end. */
  *readExactly(length: number): Task<string> {
    let text = "";
    while (text.length < length) {
      const chunk = yield* this.read(Math.min(length - text.length, CHUNK_SIZE));
      if (chunk === "") break;
      this.process.admit(text.length + chunk.length);
      text += chunk;
    }
    return text;
  }

  /** Everything that is left. It stays charged until the command ends or releases it. */
  *readAll(): Task<string> {
    const text = yield* this.readExactly(Number.POSITIVE_INFINITY);
    this.process.hold(text.length);
    return text;
  }

  /** Some whole lines with their separators, as one text; "" at the end. The last line of all may lack its separator. */
  readBlock(separator = "\n"): Task<string> {
    const first = this.read();
    const isWhole = isReady(first) && (first.value === "" || first.value[first.value.length - 1] === separator);
    return isWhole ? first : this.completeBlock(first, separator);
  }

  private *completeBlock(first: Task<string>, separator: string): Task<string> {
    let block = "";
    for (let chunk = yield* first; ; chunk = yield* this.read()) {
      if (chunk === "" || (block === "" && chunk.endsWith(separator))) return block + chunk;
      // A line that spans chunks is a block by itself: joining it to the lines after it would copy them all.
      const end = (block === "" ? chunk.lastIndexOf(separator) : chunk.indexOf(separator)) + 1;
      if (end > 0) {
        this.unread(chunk.slice(end));
        return block + chunk.slice(0, end);
      }
      this.process.admitText(block.length + chunk.length);
      block += chunk;
    }
  }

  /** The whole lines that it has read ahead, with their separators. */
  takeLines(separator: string): string {
    const start = this.at;
    this.at = Math.max(start, this.buffer.lastIndexOf(separator) + 1);
    return this.buffer.slice(start, this.at);
  }

  /** The next line without its separator, a single byte; undefined at the end. */
  readLine(separator = "\n"): Task<string | undefined> {
    const end = this.buffer.indexOf(separator, this.at);
    if (end < 0 || this.process.step()) return this.readLineSlowly(separator);
    const line = this.buffer.slice(this.at, end);
    this.at = end + 1;
    this.terminated = true;
    return ready(line);
  }

  /** Calls `visit` with each line, until it returns false. It may `add` to an output. */
  // biome-ignore lint/suspicious/noConfusingVoidType: most visitors return nothing
  *eachLine(visit: (line: string) => boolean | void, separator = "\n"): Task<void> {
    for (;;) {
      const next = this.readLine(separator);
      const line = isReady(next) ? next.value : yield* next;
      if (line === undefined || visit(line) === false) return;
      if (this.output?.isFull) yield* this.output.flush();
    }
  }

  /** Every line that is left, without separators. They stay charged until the command ends. */
  *readLines(separator = "\n", lines: string[] = []): Task<string[]> {
    yield* this.eachLine((line) => {
      this.process.hold(line.length + ENTRY_BYTES);
      lines.push(line);
    }, separator);
    return lines;
  }

  /** Puts text back, to be read next. */
  unread(text: string): void {
    if (text === "") return;
    this.buffer = text + this.buffer.slice(this.at);
    this.at = 0;
  }

  /** Returns what was read ahead to the file, for the next command: `{ head -1; cat; } < file`. */
  giveBack(): void {
    if (this.isBuffering) this.file.unread(this.buffer.slice(this.at));
    this.buffer = "";
    this.at = 0;
  }

  private fetch(length: number): Task<string> {
    const { source, output, process } = this;
    const mustFlush = output !== undefined && (output.isFull || !source?.hasInput);
    if (process.step() || mustFlush) return this.fetchLater(length, mustFlush, undefined);
    try {
      const reading = this.file.read(process, length);
      if (!isReady(reading)) return this.fetchLater(length, false, reading);
      this.charge(reading.value);
      return reading;
    } catch (thrown) {
      return failing(thrown);
    }
  }

  private *fetchLater(length: number, mustFlush: boolean, begun: Task<string> | undefined): Task<string> {
    if (mustFlush) yield* this.output!.flush();
    if (!begun && this.process.step()) yield PAUSE;
    const chunk = yield* begun ?? this.file.read(this.process, length);
    this.charge(chunk);
    return chunk;
  }

  /** The caller may give part of a chunk back, so the pause that it earns waits for the next read. */
  private charge(chunk: string): void {
    this.process.budget.fuel -= stepsFor(chunk.length);
  }

  private *readLineSlowly(separator: string): Task<string | undefined> {
    if (this.buffer.includes(separator, this.at)) yield PAUSE;
    let line = "";
    for (;;) {
      const end = this.buffer.indexOf(separator, this.at);
      line += this.buffer.slice(this.at, end < 0 ? undefined : end);
      this.at = end < 0 ? this.buffer.length : end + 1;
      if (end >= 0) {
        this.terminated = true;
        return line;
      }
      this.process.admitText(line.length);
      this.buffer = yield* this.fetch(CHUNK_SIZE);
      this.at = 0;
      if (this.buffer !== "") continue;
      if (line === "") return undefined;
      this.terminated = false;
      return line;
    }
  }
}
