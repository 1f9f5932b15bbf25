// The system calls that name files.
import { instantOf } from "@sandshell/bashkit-base";
import type { Stat } from "@sandshell/bashkit-guest/worker";
import type { Usage } from "@sandshell/bashkit-vfs";
import { AT, O } from "./descriptors.ts";
import type { Machine } from "./machine.ts";
import { fail, type Imports, linuxCalls } from "./system-call.ts";

/** As `d_type`, and as the top four bits of `st_mode`. */
export const FILE_TYPES: Readonly<Record<Stat["kind"], number>> = {
  fifo: 1,
  device: 2,
  directory: 4,
  file: 8,
  symlink: 10,
};

const USER_ID = 1000;
const BLOCK_SIZE = 4096;
const LONGEST_NAME = 255;
const UTIME_NOW = 2 ** 30 - 1;
const UTIME_OMIT = 2 ** 30 - 2;

export function pathCalls({ guest, system, heap, descriptors }: Machine): Imports {
  const at = (folder: number, path: number): string => descriptors.at(folder, heap.path(path));
  const follows = (flags: number): boolean => !(flags & AT.SYMLINK_NOFOLLOW);
  const chmod = (path: string, mode: number): void => system.update(path, { mode: mode & 0o7777 });

  function open(path: string, flags: number, mode: number): number {
    if (flags & O.NOFOLLOW && system.allows(path, 0) && system.stat(path, false).kind === "symlink") fail("ELOOP");
    if (flags & O.DIRECTORY && system.stat(path).kind !== "directory") fail("ENOTDIR");
    const has = (flag: number): boolean => (flags & flag) !== 0;
    const descriptor = system.open(path, {
      read: !has(O.WRONLY),
      write: has(O.WRONLY | O.RDWR),
      create: has(O.CREAT),
      exclusive: has(O.CREAT) && has(O.EXCL),
      truncate: has(O.TRUNC) && has(O.WRONLY | O.RDWR),
      append: has(O.APPEND),
      mode: mode & 0o7777,
    });
    const absolute = path.startsWith("/") ? path : `${descriptors.workingFolder}/${path}`;
    return descriptors.add(descriptor, { flags, path: absolute });
  }

  function putStat(address: number, stat: Stat): void {
    const { device, kind, mode, links, owner } = stat;
    heap.setInts(address, device, (FILE_TYPES[kind] << 12) | mode, links, owner, owner, 0);
    heap.setLong(address + 24, stat.size);
    heap.setInts(address + 32, BLOCK_SIZE, stat.blocks);
    for (const [index, time] of [stat.atime, stat.mtime, stat.ctime].entries()) {
      const { seconds, nanoseconds } = instantOf(time);
      heap.setLong(address + 40 + 16 * index, seconds);
      heap.setInts(address + 48 + 16 * index, nanoseconds);
    }
    heap.setLong(address + 88, stat.inode);
  }

  function putUsage(address: number, { bytes, freeBytes, files, freeFiles }: Usage): void {
    const [blocks, free] = [bytes + freeBytes, freeBytes].map((size) => Math.ceil(size / BLOCK_SIZE));
    heap.setInts(address, 0, BLOCK_SIZE);
    for (const [index, count] of [blocks!, free!, free!, files + freeFiles, freeFiles].entries())
      heap.setLong(address + 8 + 8 * index, Math.min(count, 2 ** 32 - 1));
    heap.setInts(address + 48, 0, 0, LONGEST_NAME, BLOCK_SIZE, 0);
  }

  function timeAt(times: number, index: number): number | undefined {
    const nanoseconds = times ? heap.int(times + 16 * index + 8) : UTIME_NOW;
    if (nanoseconds === UTIME_OMIT) return undefined;
    return nanoseconds === UTIME_NOW ? guest.now() : heap.long(times + 16 * index) * 1000 + nanoseconds / 1e6;
  }

  function chown({ owner }: Stat, ...ids: number[]): void {
    if (ids.some((id) => id !== -1 && (id !== USER_ID || owner !== USER_ID))) fail("EPERM");
  }

  function truncate(path: string, size: number): void {
    const descriptor = system.open(path, { write: true });
    try {
      system.truncate(descriptor, size);
    } finally {
      system.close(descriptor);
    }
  }

  return linuxCalls({
    __syscall_openat: (folder: number, path: number, flags: number, rest: number) =>
      open(at(folder, path), flags, rest ? heap.int(rest) : 0),
    __syscall_stat64: (path: number, out: number) => putStat(out, system.stat(heap.path(path))),
    __syscall_lstat64: (path: number, out: number) => putStat(out, system.stat(heap.path(path), false)),
    __syscall_fstat64: (descriptor: number, out: number) => putStat(out, system.fstat(descriptor)),
    __syscall_newfstatat: (folder: number, path: number, out: number, flags: number) =>
      putStat(out, system.stat(at(folder, path), follows(flags))),
    __syscall_statfs64: (path: number, _size: number, out: number) =>
      putUsage(out, system.usage(heap.path(path)) ?? fail("ENOTSUP")),
    __syscall_faccessat(folder: number, path: number, access: number) {
      if (system.allows(at(folder, path), access & 7)) return;
      system.stat(at(folder, path));
      fail("EACCES");
    },
    __syscall_readlinkat(folder: number, path: number, out: number, size: number) {
      const target = system.readLink(at(folder, path)).slice(0, size);
      heap.setText(out, target);
      return target.length;
    },
    __syscall_mkdirat: (folder: number, path: number, mode: number) => system.mkdir(at(folder, path), mode & 0o7777),
    __syscall_rmdir: (path: number) => system.rmdir(heap.path(path)),
    __syscall_unlinkat: (folder: number, path: number, flags: number) =>
      (flags & AT.REMOVEDIR ? system.rmdir : system.unlink)(at(folder, path)),
    __syscall_renameat: (from: number, path: number, to: number, newPath: number) =>
      system.rename(at(from, path), at(to, newPath)),
    __syscall_symlinkat: (target: number, folder: number, path: number) =>
      system.symlink(heap.path(target), at(folder, path)),
    __syscall_truncate64: (path: number, size: bigint) => truncate(heap.path(path), Number(size)),
    __syscall_utimensat(folder: number, path: number, times: number, flags: number) {
      const target = path ? at(folder, path) : descriptors.pathOf(folder);
      system.update(target, { atime: timeAt(times, 0), mtime: timeAt(times, 1) }, follows(flags));
    },
    __syscall_chmod: (path: number, mode: number) => chmod(heap.path(path), mode),
    __syscall_fchmod: (descriptor: number, mode: number) => chmod(descriptors.pathOf(descriptor), mode),
    __syscall_fchmodat2(folder: number, path: number, mode: number, flags: number) {
      if (system.stat(at(folder, path), follows(flags)).kind === "symlink") fail("ENOTSUP");
      chmod(at(folder, path), mode);
    },
    __syscall_fchownat: (folder: number, path: number, user: number, group: number, flags: number) =>
      chown(system.stat(at(folder, path), follows(flags)), user, group),
    __syscall_fchown32: (descriptor: number, user: number, group: number) =>
      chown(system.fstat(descriptor), user, group),
    __syscall_getcwd(out: number, size: number) {
      const path = `${descriptors.workingFolder}\0`;
      if (path.length > size) fail("ERANGE");
      heap.setText(out, path);
      return path.length;
    },
    __syscall_chdir: (path: number) => descriptors.changeFolder(heap.path(path)),
    __syscall_fchdir: (descriptor: number) => descriptors.changeFolder(descriptors.pathOf(descriptor)),
    __syscall_umask_js: (mask: number) => system.umask(mask),
  });
}
