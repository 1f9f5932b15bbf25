import type { OpenOptions } from "@sandshell/bashkit-vfs";
import { attempt, codedError } from "../../errors.ts";
import { host } from "../../host.ts";
import { asBuffer, bytesOf } from "../buffer.ts";
import { modeOf, onPath, type PathLike } from "./paths.ts";

export const OPEN_FLAGS = {
  O_RDONLY: 0,
  O_WRONLY: 1,
  O_RDWR: 2,
  O_CREAT: 64,
  O_EXCL: 128,
  O_TRUNC: 512,
  O_APPEND: 1024,
};

interface Span {
  readonly offset?: number;
  readonly length?: number;
  readonly position?: number | bigint | null;
}

function meaningOf(flags: string | number): OpenOptions {
  if (typeof flags === "number") {
    const has = (flag: keyof typeof OPEN_FLAGS): boolean => (flags & OPEN_FLAGS[flag]) !== 0;
    const access = { read: !has("O_WRONLY"), write: has("O_WRONLY") || has("O_RDWR") };
    return {
      ...access,
      create: has("O_CREAT"),
      exclusive: has("O_EXCL"),
      truncate: has("O_TRUNC"),
      append: has("O_APPEND"),
    };
  }
  if (!/^(rs?|[wa]x?|x[wa]|as)\+?$/.test(flags))
    throw codedError("ERR_INVALID_ARG_VALUE", `The argument 'flags' is invalid. Received '${flags}'`, TypeError);
  const has = (letters: RegExp): boolean => letters.test(flags);
  const access = { read: has(/[r+]/), write: has(/[wa+]/) };
  return { ...access, create: has(/[wa]/), exclusive: has(/x/), truncate: has(/w/), append: has(/a/) };
}

export function openSync(path: PathLike, flags?: string | number | null, mode?: number | string | null): number {
  return onPath("open", path, (it) => host.open(it, { ...meaningOf(flags ?? "r"), mode: modeOf(mode ?? 0o666) }));
}

export function closeSync(fd: number): void {
  attempt(() => host.close(fd), "close");
}

export function ftruncateSync(fd: number, size = 0): void {
  attempt(() => host.truncate(fd, size), "ftruncate");
}

/** Nothing is cached, so it is enough that the descriptor is open. */
export function fsyncSync(fd: number): void {
  attempt(() => host.fstat(fd), "fsync");
}

const positionOf = (position: unknown): number | undefined =>
  position === null || position === undefined || Number(position) < 0 ? undefined : Number(position);

/** The part of a buffer that a call means, by three numbers or by an object. */
function partOf(view: ArrayBufferView, rest: unknown[]): [bytes: Buffer, position: number | undefined] {
  const span = (rest[0] instanceof Object ? rest[0] : { offset: rest[0], length: rest[1], position: rest[2] }) as Span;
  const offset = span.offset ?? 0;
  const length = span.length ?? view.byteLength - offset;
  if (offset < 0 || length < 0 || offset + length > view.byteLength)
    throw codedError("ERR_OUT_OF_RANGE", 'The value of "offset" or "length" is out of range', RangeError);
  return [bytesOf(view, "buffer").subarray(offset, offset + length), positionOf(span.position)];
}

export function readSync(fd: number, buffer: ArrayBufferView, ...rest: unknown[]): number {
  const [target, position] = partOf(buffer, rest);
  let filled = 0;
  // One read gives at most 1 MiB, where Linux would fill the buffer from a file.
  for (let count = 2 ** 20; count === 2 ** 20 && filled < target.length; filled += count) {
    const bytes = attempt(
      () => host.read(fd, target.length - filled, position === undefined ? position : position + filled),
      "read",
    );
    count = asBuffer(bytes).copy(target, filled);
  }
  return filled;
}

export function writeSync(fd: number, data: string | ArrayBufferView, ...rest: unknown[]): number {
  const [bytes, position] = ArrayBuffer.isView(data)
    ? partOf(data, rest)
    : [bytesOf(data, "buffer", rest[1] as BufferEncoding), positionOf(rest[0])];
  attempt(() => host.write(bytes, fd, position), "write");
  return bytes.length;
}
