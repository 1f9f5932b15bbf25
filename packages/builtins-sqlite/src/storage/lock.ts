import { awaited, type Task } from "@sandshell/bashkit-base";
import type { Range, RangeLocks } from "@sandshell/bashkit-guest";
import { Level } from "../lock-level.ts";

const LONGEST_TIMER = 2 ** 31 - 1;

// The bytes that every SQLite locks, Python's among them. See sqlite.org/fileformat.html, "The Lock-Byte Page".
const PENDING_BYTE = { start: 2 ** 30, end: 2 ** 30 + 1 };
const RESERVED_BYTE = { start: 2 ** 30 + 1, end: 2 ** 30 + 2 };
const SHARED_BYTES = { start: 2 ** 30 + 2, end: 2 ** 30 + 512 };

/** What each level adds to those below it. */
const RANGES: readonly Range[] = [
  { how: "unlock", start: PENDING_BYTE.start, end: SHARED_BYTES.end },
  { how: "shared", ...SHARED_BYTES },
  { how: "exclusive", ...RESERVED_BYTE },
  { how: "exclusive", ...PENDING_BYTE },
  { how: "exclusive", ...SHARED_BYTES },
];

/** One connection's lock on a database file. */
export class Lock {
  level: number = Level.NONE;
  /** The level that `wait` waits for. */
  wanted: number = Level.NONE;

  constructor(private readonly ranges: RangeLocks) {}

  get isAwaited(): boolean {
    return this.ranges.isAwaited;
  }

  /** A writer that finds readers in its way stays at PENDING, which keeps new ones out. */
  tryRaise(level: number): boolean {
    this.wanted = level;
    while (this.level < level && this.allows(this.level + 1)) this.ranges.take(RANGES[++this.level]!);
    return this.level >= level;
  }

  lower(level: number): void {
    if (level >= this.level) return;
    this.level = level;
    for (const range of RANGES.slice(0, level + 1)) this.ranges.take(range);
  }

  /** Whether the wanted level comes free in time. The time is real, whatever the session's clock. */
  *wait(milliseconds: number): Task<boolean> {
    const isFree = (): boolean => RANGES.every((_, level) => level > this.wanted || this.allows(level));
    if (isFree()) return true;
    const { promise, resolve } = Promise.withResolvers<boolean>();
    const timer = setTimeout(resolve, Math.min(milliseconds, LONGEST_TIMER), false);
    try {
      return yield* this.ranges.watch(() => isFree() && resolve(true), awaited(promise));
    } finally {
      clearTimeout(timer);
    }
  }

  private allows(level: number): boolean {
    const isKeptOut = level === Level.SHARED && this.ranges.obstacleTo({ how: "shared", ...PENDING_BYTE });
    return level <= this.level || !(isKeptOut || this.ranges.obstacleTo(RANGES[level]!));
  }
}
