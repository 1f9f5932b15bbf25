// fcntl(2)'s `struct flock`.
import type { Machine } from "./machine.ts";
import { fail } from "./system-call.ts";

const TYPES = ["shared", "exclusive", "unlock"] as const;

export function lockRecord(machine: Machine, descriptor: number, address: number, mode: "test" | "try" | "wait"): void {
  const { system, heap, descriptors } = machine;
  const type = TYPES[heap.short(address)] ?? fail("EINVAL");
  // SQLite's WAL mode shares this file through mmap, and here a mapping is a copy. So one program at a time may have it.
  const how = type === "shared" && descriptors.get(descriptor).path?.endsWith("-shm") ? "exclusive" : type;
  const from = originOf(machine, descriptor, heap.short(address + 2)) + heap.long(address + 8);
  const to = from + (heap.long(address + 16) || Infinity);
  const range = { how, start: Math.min(from, to), end: Math.max(from, to) };
  if (range.start < 0) fail("EINVAL");
  descriptors.mayHoldLocks = true;
  const obstacle = system.lockRecord(descriptor, range, mode);
  if (mode !== "test") {
    if (obstacle) fail("EAGAIN");
    return;
  }
  heap.setShort(address, TYPES.indexOf(obstacle?.how ?? "unlock"));
  if (!obstacle) return;
  heap.setShort(address + 2, 0);
  heap.setLong(address + 8, obstacle.start);
  heap.setLong(address + 16, obstacle.end === Infinity ? 0 : obstacle.end - obstacle.start);
  heap.setInts(address + 24, obstacle.pid);
}

function originOf({ system }: Machine, descriptor: number, whence: number): number {
  if (whence === 0) return 0;
  return whence === 1 ? system.seek(descriptor, 0, "current") : system.fstat(descriptor).size;
}
