import type { FolderEntry, PythonSystem } from "../host-calls.ts";
import { fail } from "./system-call.ts";

export const O = {
  WRONLY: 1,
  RDWR: 2,
  CREAT: 0o100,
  EXCL: 0o200,
  TRUNC: 0o1000,
  APPEND: 0o2000,
  NONBLOCK: 0o4000,
  DIRECTORY: 0o200000,
  NOFOLLOW: 0o400000,
  CLOEXEC: 0o2000000,
} as const;

export const AT = { FDCWD: -100, SYMLINK_NOFOLLOW: 0x100, REMOVEDIR: 0x200, EMPTY_PATH: 0x1000 } as const;

/** What Python asks about a descriptor, and the sandbox does not keep. */
export interface Notes {
  flags: number;
  /** Absolute, as it was when opened. */
  readonly path?: string;
  /** Those of a folder that are still to be read, last first. */
  unread?: FolderEntry[];
}

export class Descriptors {
  mayHoldLocks = false;
  private readonly notes = new Map<number, Notes>();
  private cwd: string | undefined;

  constructor(private readonly system: PythonSystem) {}

  get workingFolder(): string {
    this.cwd ??= this.system.workingFolder();
    return this.cwd;
  }

  /** Those above the standard three that a child may have. */
  get inheritable(): number[] {
    return this.system.openDescriptors().filter((it) => it > 2 && !(this.get(it).flags & O.CLOEXEC));
  }

  changeFolder(path: string): void {
    this.system.changeFolder(path);
    this.cwd = undefined;
  }

  /** Undefined if nothing has been noted, as for one that was inherited. */
  find(descriptor: number): Notes | undefined {
    return this.notes.get(descriptor);
  }

  get(descriptor: number): Notes {
    if (!this.notes.has(descriptor)) {
      this.system.fstat(descriptor);
      this.add(descriptor, { flags: O.RDWR });
    }
    return this.notes.get(descriptor)!;
  }

  add(descriptor: number, notes: Notes): number {
    this.notes.set(descriptor, notes);
    return descriptor;
  }

  duplicate(descriptor: number, cloexec: number, target?: number): number {
    const { flags, path } = this.get(descriptor);
    return this.add(this.system.duplicate(descriptor, target), { flags: (flags & ~O.CLOEXEC) | cloexec, path });
  }

  close(descriptor: number): void {
    // As on Linux, to close any descriptor of a file is to lose every record lock on it.
    if (this.mayHoldLocks) this.system.lockRecord(descriptor, { how: "unlock", start: 0, end: Infinity }, "try");
    this.notes.delete(descriptor);
    this.system.close(descriptor);
  }

  pathOf(descriptor: number): string {
    return this.get(descriptor).path ?? fail("ENOTSUP");
  }

  /** The path that a call such as openat(2) means. */
  at(folder: number, path: string): string {
    return folder === AT.FDCWD || path === "" || path.startsWith("/") ? path : `${this.pathOf(folder)}/${path}`;
  }
}
