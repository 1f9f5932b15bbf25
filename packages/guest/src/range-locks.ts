// The locks of fcntl(2). Every runtime's SQLite uses them, so they hold between runtimes, and between sessions.
import type { Task } from "@sandshell/bashkit-base";
import { type OpenFile, type Process, RegularFile } from "@sandshell/bashkit-core";
import { answer, type FileIdentity, fileKey, identify, SystemError } from "@sandshell/bashkit-vfs";

export interface Range {
  readonly how: "shared" | "exclusive" | "unlock";
  readonly start: number;
  /** Just past the last byte, or Infinity. */
  readonly end: number;
}

export interface HeldRange extends Range {
  readonly owner: RangeLocks;
}

interface FileLocks {
  held: HeldRange[];
  readonly watchers: Set<() => void>;
}

const MAX_LOCKS_ON_A_FILE = 1024;

/** Only the files that are locked or watched. */
const stores = new WeakMap<object, Map<string, FileLocks>>();

const overlap = (a: Range, b: Range): boolean => a.start < b.end && b.start < a.end;

const outside = (held: HeldRange, { start, end }: Range): HeldRange[] =>
  [
    { ...held, end: start },
    { ...held, start: end },
  ].filter((part) => part.start < part.end);

export function* identityOf(process: Process, file: OpenFile): Task<FileIdentity> {
  if (file instanceof RegularFile) return yield* answer(identify(file.place.volume.backend, file.place.node.id));
  return { store: process.kernel, key: fileKey(yield* file.stat()) };
}

/** One owner's locks on one file. */
export class RangeLocks {
  constructor(
    readonly process: Process,
    readonly file: FileIdentity,
  ) {}

  /** Whether anyone is waiting for a lock on the file. */
  get isAwaited(): boolean {
    return Boolean(this.locks?.watchers.size);
  }

  get isEmpty(): boolean {
    return !this.locks?.held.some(({ owner }) => owner === this);
  }

  obstacleTo(wanted: Range): HeldRange | undefined {
    if (wanted.how === "unlock") return undefined;
    return this.locks?.held.find(
      (held) =>
        held.owner !== this && overlap(held, wanted) && (held.how === "exclusive" || wanted.how === "exclusive"),
    );
  }

  /** Replaces what this owner had of the range. Nothing may be in the way. */
  take(wanted: Range): void {
    this.change((locks) => {
      const held = locks.held.flatMap((it) => (it.owner === this && overlap(it, wanted) ? outside(it, wanted) : it));
      if (wanted.how !== "unlock") held.push({ ...wanted, owner: this });
      if (held.length > MAX_LOCKS_ON_A_FILE) throw new SystemError("ENOLCK");
      locks.held = held;
      for (const watcher of locks.watchers) watcher();
    });
  }

  dropAll(): void {
    this.take({ how: "unlock", start: 0, end: Number.POSITIVE_INFINITY });
  }

  /** Calls `watcher` at each change to the file's locks, for as long as `waiting` takes. */
  *watch<T>(watcher: () => void, waiting: Task<T>): Task<T> {
    this.change(({ watchers }) => watchers.add(watcher));
    try {
      return yield* waiting;
    } finally {
      this.change(({ watchers }) => watchers.delete(watcher));
    }
  }

  private get locks(): FileLocks | undefined {
    return stores.get(this.file.store)?.get(this.file.key);
  }

  private change(edit: (locks: FileLocks) => void): void {
    const files = stores.getOrInsertComputed(this.file.store, () => new Map());
    const locks = files.getOrInsertComputed(this.file.key, () => ({ held: [], watchers: new Set() }));
    edit(locks);
    if (locks.held.length + locks.watchers.size === 0) files.delete(this.file.key);
  }
}
