// The locks of fcntl(2), with which SQLite keeps two programs from writing at once.
import { awaited, BLOCK, type Task } from "@sandshell/bashkit-base";
import type { Process } from "@sandshell/bashkit-core";
import { identityOf, type Range, RangeLocks } from "@sandshell/bashkit-guest";
import { fileKey, SystemError } from "@sandshell/bashkit-vfs";

export interface RecordLock extends Range {
  readonly pid: number;
}

const MAX_FILES = 1024;

/** One process's locks, on any files. */
export class RecordLocks {
  private readonly byFile = new Map<string, RangeLocks>();

  constructor(private readonly process: Process) {}

  /** Gives another process's lock that is in the way. If there is none, this takes the range, unless it is a test. */
  *request(descriptor: number, range: Range, mode: "test" | "try" | "wait"): Task<RecordLock | undefined> {
    const locks = yield* this.locksOn(descriptor);
    for (let obstacle = locks.obstacleTo(range); obstacle; obstacle = locks.obstacleTo(range)) {
      const { owner, ...held } = obstacle;
      const isOfThisCall = owner.process.kernel === this.process.kernel;
      if (mode !== "wait") return { ...held, pid: isOfThisCall ? owner.process.pid : 0 };
      // Blocking lets the scheduler see a deadlock, but only a promise can be woken from another session.
      const { promise, resolve } = Promise.withResolvers<void>();
      yield* isOfThisCall ? locks.watch(() => this.process.wake(), block()) : locks.watch(resolve, awaited(promise));
    }
    if (mode !== "test") locks.take(range);
    return undefined;
  }

  dropAll(): void {
    for (const locks of this.byFile.values()) locks.dropAll();
    this.byFile.clear();
  }

  private *locksOn(descriptor: number): Task<RangeLocks> {
    const { process, byFile } = this;
    const file = process.descriptors.get(descriptor);
    const key = fileKey(yield* file.stat());
    if (!byFile.has(key)) {
      for (const [other, locks] of byFile) if (locks.isEmpty) byFile.delete(other);
      if (byFile.size >= MAX_FILES) throw new SystemError("ENOLCK");
      byFile.set(key, new RangeLocks(process, yield* identityOf(process, file)));
    }
    return byFile.get(key)!;
  }
}

function* block(): Task<void> {
  yield BLOCK;
}
