import { ENTRY_BYTES, type Meter, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Process, type RegularFile } from "@sandshell/bashkit-core";

export const isPageSize = (size: number): boolean => size >= 512 && size <= 65_536 && (size & (size - 1)) === 0;

/** SQLite's files hold numbers with the high byte first. */
export const wordAt = (text: string, at: number): number =>
  text.charCodeAt(at) * 2 ** 24 +
  (text.charCodeAt(at + 1) << 16) +
  (text.charCodeAt(at + 2) << 8) +
  text.charCodeAt(at + 3);

export const word = (value: number): string =>
  String.fromCharCode(value >>> 24, (value >>> 16) & 255, (value >>> 8) & 255, value & 255);

/** Short only at the end of the file. */
export function* readAt(process: Process, file: RegularFile, offset: number, length: number): Task<string> {
  let data = "";
  file.offset = offset;
  while (data.length < length) {
    const more = yield* file.read(process, length - data.length);
    if (more === "") break;
    data += more;
  }
  if (process.step(stepsFor(length))) yield PAUSE;
  return data;
}

/** Pages that stand in for some of a file's, by their offsets. They are charged until cleared. */
export class Pages {
  readonly byOffset = new Map<number, string>();

  constructor(
    private readonly meter: Meter,
    readonly pageSize: number,
    /** The size of the whole database, with these in place. */
    public fileSize: number,
  ) {}

  set(offset: number, page: string): void {
    if (!this.byOffset.has(offset)) this.meter.hold(this.pageSize + ENTRY_BYTES);
    this.byOffset.set(offset, page);
  }

  clear(): void {
    this.meter.release(this.byOffset.size * (this.pageSize + ENTRY_BYTES));
    this.byOffset.clear();
  }

  /** Whole pages that were read from `offset`, with ours in their places. */
  cover(data: string, offset: number): string {
    if (this.byOffset.size === 0) return data;
    let covered = "";
    for (let at = 0; at < data.length; at += this.pageSize)
      covered += this.byOffset.get(offset + at) ?? data.slice(at, at + this.pageSize);
    return covered;
  }

  /** In order, with neighbours joined, since a backend rewrites a whole block for each write. */
  *runs(): Generator<[offset: number, data: string]> {
    let start = 0;
    let run = "";
    for (const offset of Float64Array.from(this.byOffset.keys()).sort()) {
      if (offset >= this.fileSize) break;
      if (offset !== start + run.length || offset % CHUNK_SIZE === 0) {
        if (run !== "") yield [start, run];
        [start, run] = [offset, ""];
      }
      run += this.byOffset.get(offset);
    }
    if (run !== "") yield [start, run];
  }
}
