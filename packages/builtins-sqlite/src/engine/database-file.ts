import { Failure, fromBytes, toBytes } from "@sandshell/bashkit-base";
import { Level } from "../lock-level.ts";
import type { Opened } from "../storage/calls.ts";
import type { Write } from "../storage/stored-database.ts";
import type { SqliteGuest } from "./engine.ts";
import { ReadAhead } from "./read-ahead.ts";
import { Tab } from "./tab.ts";

const MAX_UNSENT_BYTES = 2 ** 19;

const MAGIC = "SQLite format 3\0";
/** Two bytes of the header, which are 2 in WAL mode and otherwise 1. */
const VERSIONS_AT = 18;
const ENCODING_AT = 59;

/**
 * A database file, on the worker's side of the bridge, where each trip is dear. So it reads ahead, sends writes in
 * batches, and keeps a lock that SQLite has let go of until `settle`, in case the next statement wants it.
 *
 * SQLite's WAL mode needs memory shared between connections. Here it is only a mark in the header, hidden from SQLite.
 */
export class DatabaseFile {
  size: number;
  isWal = false;
  /** What the next write of the header is to make of `isWal`. */
  wantsWal: boolean | undefined;
  private used: number = Level.NONE;
  private granted: number = Level.NONE;
  private mustSettle = false;
  private hasChanges = false;
  private readonly system: SqliteGuest["system"];
  private readonly chunks: ReadAhead;
  private readonly unsent: Write[] = [];
  private unsentBytes = 0;

  constructor(
    { system, input }: SqliteGuest,
    readonly opened: Opened,
  ) {
    this.system = system;
    this.size = opened.header.length;
    const fetch = (offset: number, length: number): Uint8Array =>
      toBytes(system.exchangePages(opened.handle, this.takeUnsent(), offset, length));
    this.chunks = new ReadAhead(fetch, new Tab(system), 2 * input.longestText);
  }

  close(): void {
    this.chunks.clear();
    this.system.closeDatabase(this.opened.handle);
  }

  read(target: Uint8Array, offset: number): void {
    // SQLite looks at the page size before it takes a lock.
    const data = this.used === Level.NONE ? toBytes(this.opened.header) : this.chunks.read(offset, target.length);
    target.fill(0).set(data.subarray(0, Math.max(0, Math.min(target.length, this.size - offset))));
    if (offset > 0) return;
    this.isWal = target[VERSIONS_AT] === 2;
    if (this.isWal) target.fill(1, VERSIONS_AT, VERSIONS_AT + 2);
    if (this.used !== Level.NONE && target[ENCODING_AT]! > 1 && fromBytes(target.subarray(0, 16)) === MAGIC)
      throw new Failure("a database in UTF-16 is not supported");
  }

  write(source: Uint8Array, offset: number): void {
    if (offset === 0) this.isWal = this.wantsWal ?? this.isWal;
    const page = offset === 0 && this.isWal ? source.slice().fill(2, VERSIONS_AT, VERSIONS_AT + 2) : source;
    this.chunks.update(offset, page);
    this.unsent.push([offset, fromBytes(page)]);
    this.unsentBytes += page.length;
    this.resize(Math.max(this.size, offset + page.length));
    if (this.unsentBytes >= MAX_UNSENT_BYTES) this.system.exchangePages(this.opened.handle, this.takeUnsent(), 0, 0);
  }

  resize(size: number): void {
    this.size = size;
    this.hasChanges = true;
  }

  commit(): void {
    if (!this.hasChanges) return;
    this.hasChanges = false;
    // If it fails, what we know of the file is wrong until it is locked anew.
    this.mustSettle = true;
    this.mustSettle = this.system.commit(this.opened.handle, this.takeUnsent(), this.size);
  }

  lock(level: number): boolean {
    if (level > this.granted) {
      const size = this.system.lock(this.opened.handle, level);
      if (size === undefined) {
        // The wait for readers to leave keeps new ones out, and that too must be given back.
        if (level === Level.EXCLUSIVE) this.used = this.granted = Level.PENDING;
        return false;
      }
      if (this.granted === Level.NONE) {
        this.chunks.clear();
        this.size = size;
      }
      this.granted = level;
    }
    this.used = level;
    return true;
  }

  unlock(level: number): void {
    this.used = Math.min(this.used, level);
    if (this.hasChanges) {
      this.takeUnsent();
      this.hasChanges = false;
      this.mustSettle = true;
    }
    if (this.mustSettle && level === Level.NONE) this.settle();
  }

  /** Gives back what SQLite is not using. It comes before any wait, and now and then in a long statement. */
  settle(): void {
    if (this.granted > this.used) this.system.unlock(this.opened.handle, this.used);
    this.granted = this.used;
    if (this.used === Level.NONE) this.mustSettle = false;
  }

  private takeUnsent(): Write[] {
    this.unsentBytes = 0;
    return this.unsent.splice(0);
  }
}
