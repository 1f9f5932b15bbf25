import { Failure, type Task } from "@sandshell/bashkit-base";
import { type Context, FOR_READING, FOR_WRITING, type Process, RegularFile } from "@sandshell/bashkit-core";
import { identityOf, RangeLocks } from "@sandshell/bashkit-guest";
import { type FileIdentity, SystemError, WRITE } from "@sandshell/bashkit-vfs";
import { Level } from "../lock-level.ts";
import { readJournal, writeJournal } from "./journal.ts";
import { Lock } from "./lock.ts";
import { readLog } from "./log.ts";
import { isPageSize, Pages, readAt } from "./pages.ts";

export type Access = "read" | "write" | "create";
export type Write = readonly [offset: number, data: string];

const HEADER_SIZE = 100;
const USUAL_PAGE_SIZE = 4096;

function pageSizeIn(header: string): number {
  // 65,536 is stored as 1.
  const size = (header.charCodeAt(16) << 8) | (header.charCodeAt(17) << 16);
  return isPageSize(size) ? size : USUAL_PAGE_SIZE;
}

/**
 * A database file, on the host's side of the bridge. The worker can be stopped at any instruction, so its writes only
 * gather here, and reach the file in `commit`, which finishes or undoes itself.
 */
export class StoredDatabase {
  private readonly process: Process;
  private readonly held: Lock;
  /** The file's first bytes when it was locked. They count the commits. */
  private header = "";
  private staged: Pages;
  /** What a journal or a log beside the file says that it should hold. */
  private recovered: Pages | undefined;
  private hadLog = false;

  static *open(ctx: Context, path: string, access: Access): Task<StoredDatabase> {
    const found = yield* ctx.fs.find(path);
    if (found && found.kind !== "file") throw new SystemError("EINVAL");
    const write = access !== "read" && (!found || (yield* ctx.fs.allows(path, WRITE)));
    const file = yield* ctx.fs.open(path, { read: true, write, create: write && access === "create", mode: 0o644 });
    try {
      if (!(file instanceof RegularFile)) throw new SystemError("EINVAL");
      const identity = yield* identityOf(ctx.process, file);
      return new StoredDatabase(ctx, yield* ctx.fs.realPath(path), file, write, identity);
    } catch (thrown) {
      file.release();
      throw thrown;
    }
  }

  private constructor(
    private readonly ctx: Context,
    private readonly path: string,
    private readonly file: RegularFile,
    readonly isWritable: boolean,
    private readonly identity: FileIdentity,
  ) {
    this.process = ctx.process;
    this.staged = new Pages(ctx.meter, USUAL_PAGE_SIZE, 0);
    this.held = new Lock(new RangeLocks(ctx.process, identity));
  }

  close(): void {
    this.unlock(Level.NONE);
    this.file.release();
  }

  readHeader(): Task<string> {
    return readAt(this.process, this.file, 0, HEADER_SIZE);
  }

  /** The size of the database, or undefined if another connection is in the way. */
  *lock(level: number): Task<number | undefined> {
    const before = this.held.level;
    if (before === Level.SHARED && (this.hadLog || (yield* this.hasLog()))) return this.yieldToLog();
    if (!this.held.tryRaise(level)) return undefined;
    try {
      if (before === Level.NONE) yield* this.survey();
      return this.staged.fileSize;
    } catch (thrown) {
      this.unlock(before);
      throw thrown;
    }
  }

  unlock(level: number): void {
    if (level < Level.RESERVED) this.staged.clear();
    if (level === Level.NONE) this.recovered?.clear();
    this.held.lower(level);
  }

  awaitLock(milliseconds: number): Task<boolean> {
    return this.held.wait(milliseconds);
  }

  /** As this connection sees it. */
  *read(offset: number, length: number): Task<string> {
    const { pageSize } = this.staged;
    const skipped = offset % pageSize;
    const start = offset - skipped;
    const stored = yield* this.readStored(start, Math.ceil((skipped + length) / pageSize) * pageSize);
    return this.staged.cover(this.recovered?.cover(stored, start) ?? stored, start).slice(skipped, skipped + length);
  }

  *stage(writes: readonly Write[]): Task<this> {
    const { pageSize } = this.staged;
    for (const [offset, data] of writes) {
      // Only while the page size changes is a write anything but one page.
      for (let done = 0; done < data.length;) {
        const skipped = (offset + done) % pageSize;
        const start = offset + done - skipped;
        const piece = data.slice(done, done + pageSize - skipped);
        const old = piece.length === pageSize ? "" : yield* this.read(start, pageSize);
        this.staged.set(start, old.slice(0, skipped) + piece + old.slice(skipped + piece.length));
        done += piece.length;
      }
    }
    return this;
  }

  /** Gives whether another connection is waiting for the lock. */
  *commit(size: number): Task<boolean> {
    const { staged } = this;
    const undo = new Pages(this.process, staged.pageSize, staged.fileSize);
    try {
      yield* this.prepareToWrite();
      for (const [offset, page] of staged.byOffset) {
        if (offset >= undo.fileSize || offset >= size) continue;
        const old = yield* this.readStored(offset, page.length);
        if (old !== page) undo.set(offset, old);
      }
      // A rollback that had written early ends here too, having put everything back.
      if (undo.byOffset.size > 0 || size > undo.fileSize) yield* this.overwrite(undo, size);
      // A tail that is left by a stop is harmless: the header has the true size.
      if (size < undo.fileSize) yield* this.file.truncate(this.process, size);
      this.header = yield* this.readHeader();
      this.staged = new Pages(this.process, pageSizeIn(this.header), size);
      return this.held.isAwaited;
    } finally {
      undo.clear();
      staged.clear();
    }
  }

  private *readStored(offset: number, length: number): Task<string> {
    return (yield* readAt(this.process, this.file, offset, length)).padEnd(length, "\0");
  }

  /** Beside an empty file, a log or a journal is left from a database that was removed. */
  private *hasLog(): Task<boolean> {
    return this.header !== "" && (yield* this.ctx.fs.find(`${this.path}-wal`)) !== undefined;
  }

  /** Nothing may be written beside a log. Once its owner has left, the next `survey` takes it in. */
  private yieldToLog(): undefined {
    // On the host, we can neither see the owner's locks nor tell it of our changes.
    if (this.identity.isOnHost)
      throw new Failure(
        `cannot write while ${this.path}-wal exists: close the database in the program that has it open, or use a copy made by .backup`,
      );
    this.held.wanted = Level.EXCLUSIVE;
    return undefined;
  }

  private *survey(): Task<void> {
    this.header = yield* this.readHeader();
    this.hadLog = yield* this.hasLog();
    const isOurs = this.hadLog && this.isWritable && !this.identity.isOnHost && this.held.tryRaise(Level.EXCLUSIVE);
    this.recovered = undefined;
    if (this.hadLog) this.recovered = yield* this.recoverFrom(`${this.path}-wal`, readLog);
    else if (this.header !== "") this.recovered = yield* this.recoverFrom(`${this.path}-journal`, readJournal);
    if (isOurs) {
      yield* this.applyRecovered();
      for (const suffix of ["-shm", "-wal"]) yield* this.remove(suffix);
      this.hadLog = false;
    }
    this.held.lower(Level.SHARED);
    const { pageSize = pageSizeIn(this.header), fileSize = (yield* this.file.stat()).size } = this.recovered ?? {};
    this.staged = new Pages(this.process, pageSize, fileSize);
  }

  private *recoverFrom(path: string, read: typeof readLog): Task<Pages | undefined> {
    if ((yield* this.ctx.fs.find(path))?.kind !== "file") return undefined;
    const file = yield* this.ctx.fs.open(path, FOR_READING);
    try {
      return file instanceof RegularFile ? yield* read(this.process, file) : undefined;
    } finally {
      file.release();
    }
  }

  private *prepareToWrite(): Task<void> {
    if ((yield* this.file.stat()).links === 0) throw new SystemError("EROFS");
    if ((yield* this.readHeader()) !== this.header || (yield* this.hasLog()))
      throw new Failure("another program changed the database during this transaction");
    if (this.header === "") yield* this.remove("-wal");
    yield* this.applyRecovered();
  }

  private *applyRecovered(): Task<void> {
    if (!this.recovered) return;
    yield* this.restore(this.recovered);
    this.header = yield* this.readHeader();
    this.recovered.clear();
    this.recovered = undefined;
  }

  private *remove(suffix: string): Task<void> {
    if (yield* this.ctx.fs.find(this.path + suffix)) yield* this.ctx.fs.unlink(this.path + suffix);
  }

  /** If even the undoing fails, the journal stays, and the next run or a native sqlite3 goes by it. */
  private *overwrite(undo: Pages, size: number): Task<void> {
    const { fs, process } = this.ctx;
    const { mode } = this.file.place.node;
    const journal = yield* fs.open(`${this.path}-journal`, { ...FOR_WRITING, mode });
    let isDone = false;
    try {
      yield* writeJournal(process, journal, undo);
      this.staged.fileSize = size;
      for (const [offset, data] of this.staged.runs()) {
        this.file.offset = offset;
        yield* process.write(this.file, data);
      }
      isDone = true;
    } finally {
      journal.release();
      this.staged.fileSize = undo.fileSize;
      if (!isDone) yield* this.restore(undo);
    }
    yield* fs.unlink(`${this.path}-journal`);
  }

  /** It never pauses, since it may be running after the call was stopped. */
  private *restore(pages: Pages): Task<void> {
    yield* this.file.truncate(this.process, pages.fileSize);
    for (const [offset, data] of pages.runs()) {
      this.file.offset = offset;
      yield* this.file.write(this.process, data);
    }
    yield* this.remove("-journal");
  }
}
