// The standard library, as a read-only folder that only Python sees. All other paths are the sandbox's.
import { fromBytes } from "@sandshell/bashkit-base";
import type { OpenOptions, Stat } from "@sandshell/bashkit-guest/worker";
import type { FolderEntry, PythonSystem } from "../host-calls.ts";
import type { Pack } from "../node/pack.ts";
import { fail } from "./system-call.ts";

export const PREFIX = "/usr";
const HOME = `${PREFIX}/lib/python3.14`;
const CHANNEL = `${HOME}/_sandbox/channel`;
/** Beyond those that a process can have, so that the two kinds never meet. */
const FIRST_DESCRIPTOR = 1024;
const MAX_OPEN = 64;
const DEVICE = 0x7079;
const WRITE_ACCESS = 2;

interface OpenEntry {
  readonly name: string;
  contents: Uint8Array;
  offset: number;
}

const nameIn = (path: string): string | undefined =>
  path === HOME || path.startsWith(`${HOME}/`) ? path.slice(HOME.length + 1).replace(/\/$/, "") : undefined;

/** `answer` takes what is written to the channel, and gives what is then read from it. */
export function withLibrary(system: PythonSystem, pack: Pack, answer: (request: string) => Uint8Array): PythonSystem {
  const opened = new Map<number, OpenEntry>();

  function statOf(name: string): Stat {
    const { inode, size, children } = pack.find(name) ?? fail("ENOENT");
    const [kind, mode] = children ? (["directory", 0o555] as const) : (["file", 0o444] as const);
    const times = { atime: 0, mtime: 0, ctime: 0 };
    const blocks = Math.ceil(size / 512);
    return { kind, mode, size, blocks, links: 1, owner: 0, device: DEVICE, inode, target: undefined, ...times };
  }

  function open(name: string, { write }: OpenOptions): number {
    const isChannel = `${HOME}/${name}` === CHANNEL;
    if (write && !isChannel) fail("EROFS");
    const contents = isChannel || statOf(name).kind === "directory" ? new Uint8Array() : pack.read(name);
    if (opened.size >= MAX_OPEN) fail("EMFILE");
    let descriptor = FIRST_DESCRIPTOR;
    while (opened.has(descriptor)) descriptor++;
    opened.set(descriptor, { name: isChannel ? CHANNEL : name, contents, offset: 0 });
    return descriptor;
  }

  function read(file: OpenEntry, length: number, position?: number): string {
    const data = fromBytes(file.contents.subarray(position ?? file.offset).subarray(0, length));
    if (position === undefined) file.offset += data.length;
    return data;
  }

  function seek(file: OpenEntry, offset: number, from: "start" | "current" | "end"): number {
    const target = offset + { start: 0, current: file.offset, end: file.contents.length }[from];
    file.offset = target < 0 ? fail("EINVAL") : target;
    return target;
  }

  const entries = (name: string): FolderEntry[] =>
    (pack.find(name)?.children ?? fail("ENOTDIR")).map((child) => {
      const { kind, inode } = statOf(name ? `${name}/${child}` : child);
      return [child, kind, inode];
    });

  const byPath =
    <Args extends unknown[], T>(own: (name: string, ...args: Args) => T, other: (path: string, ...args: Args) => T) =>
    (path: string, ...args: Args): T => {
      const name = nameIn(path);
      return name === undefined ? other(path, ...args) : own(name, ...args);
    };
  const byDescriptor =
    <Args extends unknown[], T>(own: (file: OpenEntry, ...args: Args) => T, other: (fd: number, ...args: Args) => T) =>
    (descriptor: number, ...args: Args): T => {
      const file = opened.get(descriptor);
      return file ? own(file, ...args) : other(descriptor, ...args);
    };

  const own: Partial<PythonSystem> = {
    open: byPath(open, system.open),
    stat: byPath(statOf, system.stat),
    entries: byPath(entries, system.entries),
    allows: byPath((name, access) => pack.find(name) !== undefined && !(access & WRITE_ACCESS), system.allows),
    readLink: byPath((name) => fail(pack.find(name) ? "EINVAL" : "ENOENT"), system.readLink),
    mkdir: byPath(() => fail("EROFS"), system.mkdir),
    close: (descriptor) => (opened.delete(descriptor) ? undefined : system.close(descriptor)),
    read: byDescriptor(read, system.read),
    seek: byDescriptor(seek, system.seek),
    lockRecord: (descriptor, ...rest) => (opened.has(descriptor) ? undefined : system.lockRecord(descriptor, ...rest)),
    isTerminal: byDescriptor(() => false, system.isTerminal),
    fstat: byDescriptor(
      ({ name }) => (name === CHANNEL ? { ...statOf(""), kind: "fifo" } : statOf(name)),
      system.fstat,
    ),
    write: byDescriptor((file, data) => {
      file.contents = file.name === CHANNEL ? answer(data) : fail("EBADF");
    }, system.write),
  };
  return Object.setPrototypeOf(own, system);
}
