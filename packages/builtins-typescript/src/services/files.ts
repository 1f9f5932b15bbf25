import { toBytes, toUnicode } from "@sandshell/bashkit-base";
import type { OpenOptions, Stat } from "@sandshell/bashkit-vfs";
import { type Room, TEXT_BYTES } from "./room.ts";
import { inPieces, numberOrNone, type System, word } from "./system.ts";

const MIB = 2 ** 20;
const OPEN_FLAGS = ["read", "write", "create", "exclusive", "truncate", "append"] as const;

export function fileServices(system: System, room: Room) {
  function readAll(descriptor: number, expansion: number): string {
    let text = "";
    for (let chunk = system.read(descriptor, MIB); chunk !== ""; chunk = system.read(descriptor, MIB)) {
      room.take(expansion * chunk.length);
      text += chunk;
    }
    return text;
  }

  return {
    open: (path: string, options: OpenOptions): number => system.open(word(path), checked(options)),
    close: (descriptor: number): void => system.close(Number(descriptor)),
    read: (descriptor: number, length: number, position: number | undefined): Uint8Array =>
      toBytes(system.read(Number(descriptor), Number(length), numberOrNone(position))),
    readAll: (descriptor: number): Uint8Array => toBytes(readAll(Number(descriptor), 2)),
    readAllText: (descriptor: number): string => toUnicode(readAll(Number(descriptor), TEXT_BYTES)),
    write(bytes: Uint8Array, descriptor: number, position?: number): void {
      inPieces(bytes, (piece, at) =>
        system.write(Number(descriptor), piece, position === undefined ? position : Number(position) + at),
      );
    },
    truncate: (descriptor: number, size: number): void => system.truncate(Number(descriptor), Number(size)),
    fstat: (descriptor: number): Stat => system.fstat(Number(descriptor)),
    isTerminal: (descriptor: number): boolean => system.isTerminal(Number(descriptor)),
    stat: (path: string, follow: boolean): Stat => system.stat(word(path), Boolean(follow)),
    allows: (path: string, access: number): boolean => system.allows(word(path), Number(access)),
    list: (path: string): string[] => system.list(word(path)).map(toUnicode),
    readLink: (path: string): string => toUnicode(system.readLink(word(path))),
    realPath: (path: string): string => toUnicode(system.realPath(word(path))),
    mkdir: (path: string, mode: number): void => system.mkdir(word(path), mode & 0o7777),
    rmdir: (path: string): void => system.rmdir(word(path)),
    unlink: (path: string): void => system.unlink(word(path)),
    rename: (path: string, newPath: string): void => system.rename(word(path), word(newPath)),
    symlink: (target: string, path: string): void => system.symlink(word(target), word(path)),
    link: (existing: string, path: string): void => system.link(word(existing), word(path)),
    chmod: (path: string, mode: number): void => system.update(word(path), { mode: mode & 0o7777 }),
    setTimes: (path: string, atime: number, mtime: number): void =>
      system.update(word(path), { atime: Number(atime) || 0, mtime: Number(mtime) || 0 }),
    workingFolder: (): string => toUnicode(system.workingFolder()),
    changeFolder: (path: string): void => system.changeFolder(word(path)),
    umask: (mask: number | undefined): number => system.umask(numberOrNone(mask)),
  };
}

function checked(options: OpenOptions): OpenOptions {
  const flags = Object.fromEntries(OPEN_FLAGS.map((flag) => [flag, options[flag] === true]));
  return { ...flags, mode: Number(options.mode) & 0o7777 };
}
