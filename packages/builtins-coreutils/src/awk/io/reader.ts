import { type Regex, ready, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Input } from "@sandshell/bashkit-core";
import { findSeparator } from "../runtime/fields.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Pattern } from "../runtime/values.ts";
import { Slot } from "../runtime/variables.ts";

const BLANK_LINES = new Pattern("\n\n+");
const NEWLINE = 10;
const MOST_READ_AHEAD = 1 << 24;

/** Cuts an input into records by RS, and sets RT. */
export class RecordReader {
  private buffer = "";
  private at = 0;
  private ended = false;

  constructor(
    private readonly awk: Runtime,
    readonly input: Input,
  ) {}

  /** The next record, if RS is one byte and the record is at hand. */
  take(): string | undefined {
    const { buffer, at } = this;
    const separator = this.awk.settings.recordSeparator;
    const end = separator.length === 1 ? buffer.indexOf(separator, at) : -1;
    return end < 0 ? undefined : this.cut(end, separator);
  }

  /** Undefined at the end. */
  read(): Task<string | undefined> {
    const record = this.take();
    if (record !== undefined) return ready(record);
    const separator = this.awk.settings.recordSeparator;
    if (separator.length === 1) return this.readToByte();
    return separator === "" ? this.readParagraph() : this.readToMatch(this.awk.regex(separator), separator.length);
  }

  /** Drops whatever is left. */
  abandon(): void {
    this.awk.meter.release(this.buffer.length);
    this.buffer = "";
    this.at = 0;
    this.ended = true;
  }

  private *readToByte(): Task<string | undefined> {
    while (!this.ended) {
      yield* this.fill();
      const record = this.take();
      if (record !== undefined) return record;
    }
    return this.rest(this.buffer.length);
  }

  private *readParagraph(): Task<string | undefined> {
    for (;;) {
      while (this.buffer.charCodeAt(this.at) === NEWLINE) this.at++;
      if (this.at < this.buffer.length || this.ended) break;
      yield* this.fill();
    }
    return yield* this.readToMatch(this.awk.regex(BLANK_LINES), 1, "\n");
  }

  /** A match within `margin` of the end of the buffer might grow with more input. */
  private *readToMatch(regex: Regex, margin: number, finalTerminator = ""): Task<string | undefined> {
    for (; ; yield* this.fill()) {
      const { buffer, ended } = this;
      const match = yield* findSeparator(this.awk, regex, buffer, this.at);
      if (match && (ended || buffer.length - match.end >= (this.input.file.hasInput ? margin : 1)))
        return this.cut(match.start, buffer.slice(match.start, match.end));
      if (ended) return this.rest(buffer.length - (buffer.endsWith(finalTerminator) ? finalTerminator.length : 0));
    }
  }

  private cut(end: number, terminator: string): string {
    const { awk } = this;
    const record = this.buffer.slice(this.at, end);
    this.at = end + terminator.length;
    if (awk.globals[Slot.RT]!.value !== terminator) awk.set(Slot.RT, terminator);
    awk.spend(record.length);
    return record;
  }

  private rest(end: number): string | undefined {
    return this.at < this.buffer.length ? this.cut(end, this.buffer.slice(end)) : undefined;
  }

  /** A long record is read by doubling, so that searching it afresh each time stays linear. */
  private *fill(): Task<void> {
    const { meter } = this.awk;
    // One old byte stays, so that `^` in RS matches only at the start of the input.
    const dropped = Math.max(this.at - 1, 0);
    const pieces = [this.buffer.slice(dropped)];
    let wanted = pieces[0]!.length > CHUNK_SIZE ? Math.min(pieces[0]!.length, MOST_READ_AHEAD) : 1;
    while (wanted > 0 && !this.ended) {
      const chunk = yield* this.input.read();
      meter.hold(chunk.length);
      pieces.push(chunk);
      wanted -= chunk.length;
      this.ended = chunk === "";
    }
    meter.release(dropped);
    this.awk.checkLength(pieces.reduce((length, piece) => length + piece.length, 0));
    this.buffer = pieces.join("");
    this.at -= dropped;
  }
}
