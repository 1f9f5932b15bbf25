// The rollback journal: pages as they were before a commit that may not have finished. See sqlite.org/fileformat.html.
import { Failure, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type OpenFile, type Process, type RegularFile } from "@sandshell/bashkit-core";
import { isPageSize, Pages, readAt, word, wordAt } from "./pages.ts";

const MAGIC = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
const HEADER_SIZE = 28;
const SECTOR_SIZE = 512;

function checksum(nonce: number, page: string): number {
  let sum = nonce;
  for (let at = page.length - 200; at > 0; at -= 200) sum += page.charCodeAt(at);
  return sum >>> 0;
}

export function* writeJournal(process: Process, file: OpenFile, { byOffset, fileSize, pageSize }: Pages): Task<void> {
  // A nonce tells a journal's records from an older one's, and this file starts empty.
  const nonce = 0;
  const fields = [byOffset.size, nonce, Math.ceil(fileSize / pageSize), SECTOR_SIZE, pageSize];
  let text = (MAGIC + fields.map(word).join("")).padEnd(SECTOR_SIZE, "\0");
  for (const [offset, page] of byOffset) {
    text += word(offset / pageSize + 1) + page + word(checksum(nonce, page));
    if (text.length < CHUNK_SIZE) continue;
    yield* process.write(file, text);
    text = "";
  }
  yield* process.write(file, text);
}

/** Undefined if the journal has nothing to undo. */
export function* readJournal(process: Process, file: RegularFile): Task<Pages | undefined> {
  let header = yield* readAt(process, file, 0, HEADER_SIZE);
  const [sectorSize, pageSize] = [wordAt(header, 20), wordAt(header, 24)];
  if (!header.startsWith(MAGIC) || !isPageSize(pageSize) || !(sectorSize >= HEADER_SIZE)) return undefined;
  if ((yield* readAt(process, file, (yield* file.stat()).size - MAGIC.length, MAGIC.length)) === MAGIC)
    throw new Failure("its journal is part of a commit to several databases: open it once with a native sqlite3");
  const pages = new Pages(process, pageSize, wordAt(header, 16) * pageSize);
  for (let at = 0; header.startsWith(MAGIC); header = yield* readAt(process, file, at, HEADER_SIZE)) {
    at += sectorSize;
    for (let left = wordAt(header, 8); left > 0; left--, at += pageSize + 8) {
      const record = yield* readAt(process, file, at, pageSize + 8);
      const page = record.slice(4, -4);
      const isWhole = wordAt(record, pageSize + 4) === checksum(wordAt(header, 12), page);
      if (!isWhole || wordAt(record, 0) === 0) return pages;
      pages.set((wordAt(record, 0) - 1) * pageSize, page);
    }
    at = Math.ceil(at / sectorSize) * sectorSize;
  }
  return pages;
}
