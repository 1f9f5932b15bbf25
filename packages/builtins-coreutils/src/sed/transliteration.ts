import { append, charSize, type Meter, PAUSE, ready, skipChars, type Task } from "@sandshell/bashkit-base";

const BYTES_PER_BATCH = 4096;

/** The table of a `y` command. */
export class Transliteration {
  /** Flags the first byte of each character that changes, so that the others are passed over quickly. */
  private readonly starts = new Uint8Array(256);

  constructor(
    private readonly table: ReadonlyMap<string, string>,
    /** Whether each byte is a character. */
    private readonly bytes: boolean,
  ) {
    for (const char of table.keys()) this.starts[char.charCodeAt(0)] = 1;
  }

  apply(text: string, meter: Meter): Task<string> {
    if (text.length > BYTES_PER_BATCH || meter.step(text.length >> 3)) return this.applyInBatches(text, meter);
    return ready(this.translate(text));
  }

  private *applyInBatches(text: string, meter: Meter): Task<string> {
    let result = "";
    for (let at = 0; at < text.length; ) {
      const end = skipChars(text, BYTES_PER_BATCH, at);
      result = append(result, this.translate(text.slice(at, end)));
      meter.admit(result.length);
      at = end;
      meter.step(BYTES_PER_BATCH >> 3);
      yield PAUSE;
    }
    return result;
  }

  private translate(text: string): string {
    let result = "";
    let copied = 0;
    for (let at = 0, size = 1; at < text.length; at += size) {
      const code = text.charCodeAt(at);
      size = code < 0x80 || this.bytes ? 1 : charSize(text, at);
      const changed = this.starts[code] ? this.table.get(text.slice(at, at + size)) : undefined;
      if (changed === undefined) continue;
      result += text.slice(copied, at) + changed;
      copied = at + size;
    }
    return result + text.slice(copied);
  }
}
