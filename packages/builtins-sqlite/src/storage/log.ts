// The write-ahead log: commits that have yet to reach the database's own file. See sqlite.org/fileformat.html.
import { type Task, toBytes } from "@sandshell/bashkit-base";
import type { Process, RegularFile } from "@sandshell/bashkit-core";
import { isPageSize, Pages, readAt, wordAt } from "./pages.ts";

/** One more than this marks checksums that read the high byte first. */
const MAGIC = 0x377f0682;
const HEADER_SIZE = 32;
const FRAME_HEADER_SIZE = 24;

/** Each sum goes on from the last, so nothing after a torn frame can pass. */
class Checksum {
  private first = 0;
  private second = 0;

  constructor(private readonly isLittleEndian: boolean) {}

  confirms(data: string, stored: string): boolean {
    const view = new DataView(toBytes(data).buffer);
    for (let at = 0; at + 8 <= data.length; at += 8) {
      this.first = (this.first + view.getInt32(at, this.isLittleEndian) + this.second) | 0;
      this.second = (this.second + view.getInt32(at + 4, this.isLittleEndian) + this.first) | 0;
    }
    return this.first >>> 0 === wordAt(stored, 0) && this.second >>> 0 === wordAt(stored, 4);
  }
}

/** The pages of every whole commit. Undefined if there is none. */
export function* readLog(process: Process, file: RegularFile): Task<Pages | undefined> {
  const header = yield* readAt(process, file, 0, HEADER_SIZE);
  const pageSize = wordAt(header, 8);
  const checksum = new Checksum(wordAt(header, 0) === MAGIC);
  if ((wordAt(header, 0) & ~1) !== MAGIC || !isPageSize(pageSize)) return undefined;
  if (!checksum.confirms(header.slice(0, 24), header.slice(24))) return undefined;
  const committed = new Pages(process, pageSize, 0);
  const uncommitted = new Pages(process, pageSize, 0);
  const frameSize = FRAME_HEADER_SIZE + pageSize;
  for (let at = HEADER_SIZE; ; at += frameSize) {
    const frame = yield* readAt(process, file, at, frameSize);
    const page = frame.slice(FRAME_HEADER_SIZE);
    const hasSalt = frame.slice(8, 16) === header.slice(16, 24);
    if (page.length < pageSize || !hasSalt || wordAt(frame, 0) === 0) break;
    if (!checksum.confirms(frame.slice(0, 8) + page, frame.slice(16))) break;
    uncommitted.set((wordAt(frame, 0) - 1) * pageSize, page);
    if (wordAt(frame, 4) === 0) continue;
    committed.fileSize = wordAt(frame, 4) * pageSize;
    for (const [offset, data] of uncommitted.byOffset) committed.set(offset, data);
    uncommitted.clear();
  }
  uncommitted.clear();
  return committed.fileSize > 0 ? committed : undefined;
}
