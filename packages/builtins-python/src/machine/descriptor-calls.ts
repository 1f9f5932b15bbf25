// The system calls on open files.
import { fromBytes } from "@sandshell/bashkit-base";
import { POLL } from "@sandshell/bashkit-guest/worker";
import { O } from "./descriptors.ts";
import type { Machine } from "./machine.ts";
import { FILE_TYPES } from "./path-calls.ts";
import { lockRecord } from "./record-locking.ts";
import { fail, type Imports, linuxCalls, wasiCalls } from "./system-call.ts";

const F = { DUPFD: 0, GETFD: 1, SETFD: 2, GETFL: 3, SETFL: 4, GETLK: 12, SETLK: 13, SETLKW: 14, DUPFD_CLOEXEC: 1030 };
const FIO = { NBIO: 0x5421, NCLEX: 0x5450, CLEX: 0x5451 };
const WHENCE = ["start", "current", "end"] as const;
const WASI_TERMINAL = 2;
const WASI_FILE = 4;
const ENTRY_SIZE = 280;
const MAX_POLLED = 1024;
const PROT_WRITE = 2;
const MAP_PRIVATE = 2;
const PAGE = 65_536;
/** A long write is copied out of the heap in parts, since the copies are not charged. */
const PART = 2 ** 22;
const PIPE_BUF = 4096;

export function descriptorCalls(machine: Machine): Imports {
  const { system, heap, descriptors } = machine;
  const vectorsAt = (address: number, count: number): [start: number, length: number][] =>
    Array.from({ length: Math.min(count, MAX_POLLED) }, (_, index) => [
      heap.int(address + 8 * index),
      heap.int(address + 8 * index + 4) >>> 0,
    ]);

  /** Whether the descriptor is one that never waits. If so, this fails unless it is ready. */
  function checkNonBlocking(descriptor: number, event: number): boolean {
    if (!((descriptors.find(descriptor)?.flags ?? 0) & O.NONBLOCK)) return false;
    return system.poll([[descriptor, event]], 0)[0] ? true : fail("EAGAIN");
  }

  /** As on Linux, only a regular file fills the whole of a large buffer. */
  function readInto(descriptor: number, start: number, length: number, position?: number): number {
    let done = 0;
    while (done < length) {
      const data = system.read(descriptor, length - done, position === undefined ? position : position + done);
      heap.setText(start + done, data);
      done += data.length;
      if (data.length < 2 ** 20) break;
    }
    return done;
  }

  function writeFrom(descriptor: number, start: number, length: number, position?: number): number {
    const bytes = heap.bytes(start, length);
    for (let done = 0; done < length; done += PART)
      system.write(
        descriptor,
        fromBytes(bytes.subarray(done, done + PART)),
        position === undefined ? position : position + done,
      );
    return length;
  }

  function read(descriptor: number, vectors: number, count: number, out: number, position?: number): void {
    checkNonBlocking(descriptor, POLL.IN);
    // One buffer is enough, since a read may always be short.
    const [start, length] = vectorsAt(vectors, count).find(([, size]) => size > 0) ?? [0, 0];
    heap.setInts(out, readInto(descriptor, start, length, position));
  }

  function write(descriptor: number, vectors: number, count: number, out: number, position?: number): void {
    const most =
      checkNonBlocking(descriptor, POLL.OUT) && system.fstat(descriptor).kind === "fifo" ? PIPE_BUF : Infinity;
    let done = 0;
    for (const [start, length] of vectorsAt(vectors, count))
      done += writeFrom(
        descriptor,
        start,
        Math.min(length, most - done),
        position === undefined ? position : position + done,
      );
    heap.setInts(out, done);
  }

  function setFlag(descriptor: number, flag: number, isOn: boolean): void {
    const notes = descriptors.get(descriptor);
    notes.flags = isOn ? notes.flags | flag : notes.flags & ~flag;
  }

  function control(descriptor: number, command: number, rest: number): number | undefined {
    const { flags } = descriptors.get(descriptor);
    switch (command) {
      case F.DUPFD:
      case F.DUPFD_CLOEXEC:
        return descriptors.duplicate(
          descriptor,
          command === F.DUPFD ? 0 : O.CLOEXEC,
          system.freeDescriptor(heap.int(rest)),
        );
      case F.GETFD:
        return flags & O.CLOEXEC ? 1 : 0;
      case F.SETFD:
        return void setFlag(descriptor, O.CLOEXEC, (heap.int(rest) & 1) !== 0);
      case F.GETFL:
        return flags & (O.WRONLY | O.RDWR | O.APPEND | O.NONBLOCK);
      case F.SETFL:
        return void setFlag(descriptor, O.NONBLOCK, (heap.int(rest) & O.NONBLOCK) !== 0);
      case F.GETLK:
        return void lockRecord(machine, descriptor, heap.int(rest), "test");
      case F.SETLK:
      case F.SETLKW:
        return void lockRecord(machine, descriptor, heap.int(rest), command === F.SETLK ? "try" : "wait");
      default:
        return fail("EINVAL");
    }
  }

  function readFolder(descriptor: number, out: number, size: number): number {
    const notes = descriptors.get(descriptor);
    notes.unread ??= system.entries(descriptors.pathOf(descriptor)).reverse();
    let done = 0;
    for (; done + ENTRY_SIZE <= size && notes.unread.length > 0; done += ENTRY_SIZE) {
      const [name, kind, inode] = notes.unread.pop()!;
      heap.setLong(out + done, inode);
      heap.setLong(out + done + 8, 0);
      heap.setShort(out + done + 16, ENTRY_SIZE);
      heap.setText(out + done + 18, `${String.fromCharCode(FILE_TYPES[kind])}${name.slice(0, 255)}\0`);
    }
    return done;
  }

  function poll(address: number, count: number, timeoutMs: number): number {
    if (count >>> 0 > MAX_POLLED) fail("EINVAL");
    const slots = Array.from({ length: count }, (_, index) => address + 8 * index);
    const events = system.poll(
      slots.map((slot) => [heap.int(slot), heap.short(slot + 4)]),
      timeoutMs,
    );
    for (const [index, slot] of slots.entries()) heap.setShort(slot + 6, events[index]!);
    return events.filter(Boolean).length;
  }

  /** A mapping is a copy, which is written back when it is flushed or closed. */
  function writeBack(
    start: number,
    length: number,
    access: number,
    flags: number,
    descriptor: number,
    offset: bigint,
  ): void {
    if (access & PROT_WRITE && !(flags & MAP_PRIVATE)) writeFrom(descriptor, start, length >>> 0, Number(offset));
  }

  return {
    ...wasiCalls({
      fd_close: (descriptor: number) => descriptors.close(descriptor),
      fd_read: read,
      fd_write: write,
      fd_pread: (descriptor: number, vectors: number, count: number, position: bigint, out: number) =>
        read(descriptor, vectors, count, out, Number(position)),
      fd_pwrite: (descriptor: number, vectors: number, count: number, position: bigint, out: number) =>
        write(descriptor, vectors, count, out, Number(position)),
      fd_seek(descriptor: number, offset: bigint, whence: number, out: number) {
        heap.setLong(out, system.seek(descriptor, Number(offset), WHENCE[whence] ?? fail("EINVAL")));
        descriptors.get(descriptor).unread = undefined;
      },
      fd_sync: (descriptor: number) => void descriptors.get(descriptor),
      fd_fdstat_get: (descriptor: number, out: number) =>
        heap.setInts(out, system.isTerminal(descriptor) ? WASI_TERMINAL : WASI_FILE, 0, 0, 0, 0, 0),
    }),
    ...linuxCalls({
      __syscall_fdatasync: (descriptor: number) => void descriptors.get(descriptor),
      __syscall_ftruncate64: (descriptor: number, size: bigint) => system.truncate(descriptor, Number(size)),
      __syscall_dup: (descriptor: number) => descriptors.duplicate(descriptor, 0),
      __syscall_dup3: (descriptor: number, target: number, flags: number) =>
        descriptor === target ? fail("EINVAL") : descriptors.duplicate(descriptor, flags & O.CLOEXEC, target),
      __syscall_fcntl64: control,
      __syscall_ioctl(descriptor: number, request: number, rest: number) {
        if (request === FIO.NBIO) setFlag(descriptor, O.NONBLOCK, heap.int(heap.int(rest)) !== 0);
        else if (request === FIO.CLEX || request === FIO.NCLEX) setFlag(descriptor, O.CLOEXEC, request === FIO.CLEX);
        else fail("ENOTTY");
      },
      __syscall_pipe(out: number) {
        const [reader, writer] = system.pipe();
        heap.setInts(out, descriptors.add(reader, { flags: 0 }), descriptors.add(writer, { flags: O.WRONLY }));
      },
      __syscall_poll: poll,
      __syscall_getdents64: readFolder,
      _mmap_js(
        length: number,
        _access: number,
        _flags: number,
        descriptor: number,
        offset: bigint,
        isOwned: number,
        out: number,
      ) {
        const start = heap.exports.emscripten_builtin_memalign(PAGE, length) || fail("ENOMEM");
        heap.bytes(start, length).fill(0, readInto(descriptor, start, length >>> 0, Number(offset)));
        heap.setInts(isOwned, 1);
        heap.setInts(out, start);
      },
      _msync_js: writeBack,
      _munmap_js: writeBack,
    }),
  };
}
