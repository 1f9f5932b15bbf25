// The locks of fcntl(2), with which SQLite keeps two programs from writing at once.
import type { Task } from "@sandshell/bashkit-base";
import { type Process, WaitQueue } from "@sandshell/bashkit-core";
import { fileKey, SystemError } from "@sandshell/bashkit-vfs";

export interface Range {
  readonly how: "shared" | "exclusive" | "unlock";
  readonly start: number;
  /** Just past the last byte, or Infinity. */
  readonly end: number;
}

export interface RecordLock extends Range {
  readonly pid: number;
  readonly file: string;
}

interface Table {
  locks: RecordLock[];
  readonly changed: WaitQueue;
}

const MAX_LOCKS = 1024;

const tables = new WeakMap<Process["kernel"], Table>();

const overlap = (a: RecordLock, b: RecordLock): boolean => a.file === b.file && a.start < b.end && b.start < a.end;

/** One process's view of the locks of its call. */
export class RecordLocks {
  private readonly table: Table;

  constructor(private readonly process: Process) {
    this.table = tables.get(process.kernel) ?? { locks: [], changed: new WaitQueue() };
    tables.set(process.kernel, this.table);
  }

  /** Gives another process's lock that is in the way. If there is none, this takes the range, unless it is a test. */
  *request(descriptor: number, range: Range, mode: "test" | "try" | "wait"): Task<RecordLock | undefined> {
    const { process, table } = this;
    const wanted = { ...range, pid: process.pid, file: fileKey(yield* process.descriptors.get(descriptor).stat()) };
    while (mode === "wait" && this.obstacleTo(wanted)) yield table.changed.join(process);
    const obstacle = this.obstacleTo(wanted);
    if (!obstacle && mode !== "test") this.take(wanted);
    return obstacle;
  }

  dropAll(): void {
    this.replace(this.table.locks.filter(({ pid }) => pid !== this.process.pid));
  }

  private obstacleTo(wanted: RecordLock): RecordLock | undefined {
    if (wanted.how === "unlock") return undefined;
    return this.table.locks.find(
      (held) => held.pid !== wanted.pid && overlap(held, wanted) && [held.how, wanted.how].includes("exclusive"),
    );
  }

  private take(wanted: RecordLock): void {
    const outside = (held: RecordLock): RecordLock[] =>
      [
        { ...held, end: wanted.start },
        { ...held, start: wanted.end },
      ].filter(({ start, end }) => start < end);
    const locks = this.table.locks.flatMap((held) =>
      held.pid === wanted.pid && overlap(held, wanted) ? outside(held) : held,
    );
    if (wanted.how !== "unlock") locks.push(wanted);
    if (locks.length > MAX_LOCKS) throw new SystemError("ENOLCK");
    this.replace(locks);
  }

  private replace(locks: RecordLock[]): void {
    this.table.locks = locks;
    this.table.changed.wakeAll();
  }
}
