import { charSize, type Meter, type Task } from "@sandshell/bashkit-base";
import { convertInBatches } from "./batches.ts";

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
    return convertInBatches(text, (piece) => this.translate(piece), meter);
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
