// The file .git/index. Versions 2 to 4 are read. Its optional extensions are caches, which git makes again.
import { ENTRY_BYTES, type Meter, PAUSE, type Task } from "@sandshell/bashkit-base";
import { type Stat, USER_ID } from "@sandshell/bashkit-vfs";
import { checkLength, fatal, unsupported } from "../errors.ts";
import { Cursor, ID_BYTES, pack16, pack32, packId, read16, read32, readId } from "./binary.ts";
import { sha1 } from "./objects.ts";
import type { PathVersion } from "./trees.ts";

export type FileStamp = Pick<Stat, "ctime" | "mtime" | "size" | "inode">;

export interface IndexEntry extends PathVersion {
  /** How the file looked when it last had these contents. */
  stamp?: FileStamp | undefined;
  /** This command has found its file in place, and need not ask whether that has become a folder. */
  isSeen?: boolean;
  /** A sum of `Flag`s. */
  readonly flags?: number;
}

/** Stage 0 is an ordinary entry; 1, 2 and 3 are the base, ours and theirs of a conflict. */
export type StagedEntry = readonly [entry: IndexEntry, stage: number];

export const Flag = { AssumeUnchanged: 0x8000_0000, SkipWorkTree: 0x4000, IntentToAdd: 0x2000 } as const;

const HEADER_BYTES = 12;
const FIXED_BYTES = 62;
const EXTENDED = 0x4000;
const LONGEST_STATED_NAME = 0xfff;

const readTime = (text: string, at: number): number => read32(text, at) * 1000 + read32(text, at + 4) / 1e6;

function packTime(milliseconds = 0): string {
  const seconds = Math.floor(milliseconds / 1000);
  return pack32(seconds) + pack32(Math.round((milliseconds - seconds * 1000) * 1e6));
}

/** Gives the id of the tree that the entries make, if the file knows it. */
export function* parseIndex(
  text: string,
  meter: Meter,
  visit: (entry: IndexEntry, stage: number) => void,
): Task<string | undefined> {
  const end = text.length - ID_BYTES;
  const version = read32(text, 4);
  if (!text.startsWith("DIRC") || end < HEADER_BYTES || version < 2 || version > 4) throw fatal("index file corrupt");
  let at = HEADER_BYTES;
  let path = "";
  for (let left = read32(text, 8); left > 0; left--) {
    const bits = read16(text, at + 60);
    const flags = ((bits & 0x8000) << 16) | (bits & EXTENDED ? read16(text, at + FIXED_BYTES) : 0);
    const cursor = new Cursor(text, at + FIXED_BYTES + (bits & EXTENDED ? 2 : 0));
    const shared = version === 4 ? path.slice(0, path.length - cursor.distance()) : "";
    const nul = text.indexOf("\0", cursor.at);
    if (nul < 0 || nul >= end) throw fatal("index file corrupt");
    path = shared + text.slice(cursor.at, nul);
    checkLength(path);
    meter.hold(path.length + 4 * ENTRY_BYTES);
    const stamp = {
      ctime: readTime(text, at),
      mtime: readTime(text, at + 8),
      inode: read32(text, at + 20),
      size: read32(text, at + 36),
    };
    visit(
      { path, mode: read32(text, at + 24), id: readId(text, at + 40), stamp, flags, isSeen: false },
      (bits >> 12) & 3,
    );
    at = version === 4 ? nul + 1 : at + ((nul - at + 8) & ~7);
    if (meter.step(8)) yield PAUSE;
  }
  let tree: string | undefined;
  for (; at + 8 <= end; at += 8 + read32(text, at + 4)) {
    const root = /^TREE.{4}\0\d+ \d+\n/s.exec(text.slice(at, at + 40));
    if (root) tree = readId(text, at + root[0].length);
    if (text[at]! > "Z") throw unsupported(`an index with the extension '${text.slice(at, at + 4)}'`);
    if (meter.step()) yield PAUSE;
  }
  return tree;
}

export function* formatIndex(entries: readonly StagedEntry[], meter: Meter): Task<string> {
  const records: string[] = [];
  let version = 2;
  for (const [{ path, mode, id, stamp, flags = 0 }, stage] of entries) {
    const extended = flags & 0xffff;
    if (extended) version = 3;
    const bits = (flags >>> 16) | (extended && EXTENDED) | (stage << 12) | Math.min(path.length, LONGEST_STATED_NAME);
    const numbers = [0, stamp?.inode ?? 0, mode, USER_ID, USER_ID, stamp?.size ?? 0].map(pack32).join("");
    const times = packTime(stamp?.ctime) + packTime(stamp?.mtime);
    const record = times + numbers + packId(id) + pack16(bits) + (extended ? pack16(extended) : "") + path;
    records.push(record.padEnd((record.length + 8) & ~7, "\0"));
    if (meter.step(15)) yield PAUSE;
  }
  const text = `DIRC${pack32(version)}${pack32(entries.length)}${records.join("")}`;
  return text + packId(yield* sha1(meter, text));
}
