import { awaited, type Task } from "@sandshell/bashkit-base";
import type { FileIdentity } from "@sandshell/bashkit-vfs";
import { Level } from "../lock-level.ts";

const LONGEST_TIMER = 2 ** 31 - 1;

/** Everyone who has each file open, in any session of this process. */
const stores = new WeakMap<object, Map<string, Set<Lock>>>();

/** One connection's lock on a database file. */
export class Lock {
  level: number = Level.NONE;
  private readonly files: Map<string, Set<Lock>>;
  private readonly key: string;
  private readonly users: Set<Lock>;
  private wanted: number = Level.NONE;
  private wake: ((isFree: boolean) => void) | undefined;

  constructor({ store, key }: FileIdentity) {
    this.key = key;
    this.files = stores.get(store) ?? new Map();
    this.users = (this.files.get(key) ?? new Set<Lock>()).add(this);
    stores.set(store, this.files.set(key, this.users));
  }

  get isAwaited(): boolean {
    return [...this.users].some((user) => user.wake);
  }

  tryRaise(level: number): boolean {
    this.wanted = level;
    if (level === Level.EXCLUSIVE && this.allows(Level.PENDING)) this.level = Level.PENDING;
    if (!this.allows(level)) return false;
    this.level = level;
    return true;
  }

  lower(level: number): void {
    this.level = Math.min(this.level, level);
    for (const user of this.users) if (user.wake && user.allows(user.wanted)) user.wake(true);
  }

  /** Whether the level that was last refused comes free in time. The time is real, whatever the session's clock. */
  *wait(milliseconds: number): Task<boolean> {
    if (this.allows(this.wanted)) return true;
    const freed = new Promise<boolean>((resolve) => {
      this.wake = resolve;
    });
    const timer = setTimeout(this.wake!, Math.min(milliseconds, LONGEST_TIMER), false);
    try {
      return yield* awaited(freed);
    } finally {
      clearTimeout(timer);
      this.wake = undefined;
    }
  }

  leave(): void {
    this.users.delete(this);
    this.lower(Level.NONE);
    if (this.users.size === 0) this.files.delete(this.key);
  }

  private allows(level: number): boolean {
    const rival = level === Level.SHARED ? Level.PENDING : level === Level.EXCLUSIVE ? Level.SHARED : Level.RESERVED;
    return [...this.users].every((user) => user === this || user.level < rival);
  }
}
