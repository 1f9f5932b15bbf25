import { DONE, fromBytes, ready, stepsFor, type Task } from "@sandshell/bashkit-base";
import { type Context, type OpenFile, type Process, RegularFile } from "@sandshell/bashkit-core";
import { type Attributes, type OpenOptions, type Stat, SystemError } from "@sandshell/bashkit-vfs";
import { MAX_TRANSFER } from "./protocol.ts";

export type SystemCalls = ReturnType<typeof systemCalls>;

/**
 * What any guest may ask of its process. Paths and data are byte strings, and times are milliseconds. The descriptors are
 * the process's own: 0, 1, 2 and any others are inherited, and all are closed when the command ends.
 */
export function systemCalls({ fs, process, machine }: Context) {
  const { descriptors } = process;
  const install = (file: OpenFile, descriptor: number): number => {
    descriptors.set(descriptor, file);
    return descriptor;
  };
  return {
    open: (path: string, options: OpenOptions): Task<number> => {
      const descriptor = descriptors.free(3);
      return mapped(fs.open(path, options), (file) => install(file, descriptor));
    },
    close: (descriptor: number): Task<void> => {
      descriptors.get(descriptor);
      return ready(descriptors.set(descriptor, undefined));
    },
    /** As dup(2), or with `target`, dup2(2). */
    duplicate: (descriptor: number, target: number = descriptors.free(3)): Task<number> =>
      ready(install(descriptors.get(descriptor).retain(), natural(target))),
    /**
     * At most `length` bytes and at most 1 MiB; none only at the end, and from a regular file, fewer only at the end.
     * With a `position`, the offset stays.
     */
    read: (descriptor: number, length: number, position?: number): Task<string> => {
      const file = descriptors.get(descriptor);
      const wanted = Math.min(natural(length), MAX_TRANSFER);
      if (wanted === 0) return ready("");
      return mapped(
        at(file, position, () =>
          file instanceof RegularFile ? readFully(process, file, wanted) : file.read(process, wanted),
        ),
        (data) => {
          process.step(stepsFor(data.length));
          return data;
        },
      );
    },
    /** Writes all of `data`, unbuffered. With a `position`, the offset stays. */
    write: (descriptor: number, data: string, position?: number): Task<void> => {
      const file = descriptors.get(descriptor);
      return at(file, position, () => process.write(file, data));
    },
    /** Gives the new offset. */
    seek: (descriptor: number, offset: number, from: "start" | "current" | "end"): Task<number> => {
      const file = seekable(descriptors.get(descriptor));
      return mapped(file.stat(), ({ size }) => {
        file.offset = natural(offset + { start: 0, current: file.offset, end: size }[from]);
        return file.offset;
      });
    },
    truncate: (descriptor: number, size: number): Task<void> => {
      const file = descriptors.get(descriptor);
      if (!(file instanceof RegularFile)) throw new SystemError("EINVAL");
      return file.truncate(process, natural(size));
    },
    fstat: (descriptor: number): Task<Stat> => descriptors.get(descriptor).stat(),
    isTerminal: (descriptor: number): Task<boolean> => ready(descriptors.get(descriptor).isTerminal),

    stat: (path: string, follow = true): Task<Stat> => fs.stat(path, follow),
    /** `access` is a sum of 4 for reading, 2 for writing and 1 for running. False for a missing file too. */
    allows: (path: string, access: number): Task<boolean> => fs.allows(path, access),
    /** Sorted, without `.` and `..`. */
    list: (path: string): Task<string[]> => fs.list(path),
    readLink: (path: string): Task<string> => fs.readLink(path),
    realPath: (path: string): Task<string> => fs.realPath(path),
    mkdir: (path: string, mode?: number): Task<void> => fs.mkdir(path, mode),
    rmdir: (path: string): Task<void> => fs.rmdir(path),
    unlink: (path: string): Task<void> => fs.unlink(path),
    rename: (path: string, newPath: string): Task<void> => fs.rename(path, newPath),
    symlink: (target: string, path: string): Task<void> => fs.symlink(target, path),
    link: (existing: string, path: string): Task<void> => fs.link(existing, path),
    /** Sets the mode or the times. */
    update: (path: string, attributes: Attributes, follow = true): Task<void> => fs.update(path, attributes, follow),
    workingFolder: (): Task<string> => ready(fs.workingFolder),
    changeFolder: (path: string): Task<void> => fs.changeFolder(path),
    /** Gives the mask as it was. */
    umask: (mask?: number): Task<number> => {
      const old = fs.umask;
      fs.umask = (mask ?? old) & 0o777;
      return ready(old);
    },

    /** `guest.now()` is quicker. */
    now: (): Task<number> => ready(machine.clock.now()),
    /** On the session's clock, so it takes no real time if that is virtual. */
    sleep: (milliseconds: number): Task<void> => (milliseconds > 0 ? process.sleep(milliseconds) : DONE),
    /** At most 65,536 bytes. They repeat if the session has a `seed`. */
    random: (count: number): Task<string> => {
      process.step(natural(count) >> 4);
      return ready(fromBytes(machine.random.bytes(Math.min(count, 65_536))));
    },
    /** Charges memory to the call before it is taken. Past the limit the call stops, and this never returns. */
    hold: (bytes: number): Task<void> => ready(process.hold(natural(bytes))),
    release: (bytes: number): Task<void> => ready(process.release(natural(bytes))),
  };
}

function natural(number: number): number {
  if (!Number.isSafeInteger(number) || number < 0) throw new SystemError("EINVAL");
  return number;
}

function seekable(file: OpenFile): RegularFile {
  if (!(file instanceof RegularFile)) throw new SystemError("ESPIPE");
  return file;
}

/** A backend may stop at the end of one of its chunks. */
function* readFully(process: Process, file: RegularFile, length: number): Task<string> {
  let data = "";
  while (data.length < length) {
    const more = yield* file.read(process, length - data.length);
    if (more === "") break;
    data += more;
    process.step();
  }
  return data;
}

function* mapped<A, B>(task: Task<A>, change: (value: A) => B): Task<B> {
  return change(yield* task);
}

function* at<T>(file: OpenFile, position: number | undefined, transfer: () => Task<T>): Task<T> {
  if (position === undefined) return yield* transfer();
  const regular = seekable(file);
  const { offset } = regular;
  regular.offset = natural(position);
  try {
    return yield* transfer();
  } finally {
    regular.offset = offset;
  }
}
