// The part of `node:fs` that a mount needs, and the crossings to it.
import { fromUnicode, isAscii, toBytes, toUnicode } from "@sandshell/bashkit-base";
import { isErrno, SystemError } from "../errors.ts";
import { nodeFs } from "./node.ts";

export type HostPath = string | Uint8Array;

export interface HostStats {
  readonly dev: number;
  readonly ino: number;
  readonly mode: number;
  readonly nlink: number;
  readonly size: number;
  readonly blocks: number;
  readonly atimeMs: number;
  readonly mtimeMs: number;
  readonly ctimeMs: number;
}

export interface SyncFs {
  readonly constants?: Readonly<Record<string, number>>;
  lstatSync(path: HostPath, options: { throwIfNoEntry: false; bigint?: boolean }): HostStats | undefined;
  fstatSync(descriptor: number): HostStats;
  readdirSync(path: HostPath, encoding: "latin1"): string[];
  readlinkSync(path: HostPath, encoding: "latin1"): string;
  openSync(path: HostPath, flags: number | "wx", mode?: number): number;
  closeSync(descriptor: number): void;
  readSync(descriptor: number, buffer: Uint8Array, start: number, length: number, position: number): number;
  writeSync(descriptor: number, buffer: Uint8Array, start: number, length: number, position: number): number;
  ftruncateSync(descriptor: number, size: number): void;
  mkdirSync(path: HostPath, mode: number): void;
  symlinkSync(target: HostPath, path: HostPath): void;
  linkSync(existing: HostPath, path: HostPath): void;
  renameSync(path: HostPath, newPath: HostPath): void;
  unlinkSync(path: HostPath): void;
  rmdirSync(path: HostPath): void;
  chmodSync(path: HostPath, mode: number): void;
  lutimesSync(path: HostPath, atime: number | string, mtime: number | string): void;
}

/** An object with the synchronous calls of `node:fs`, such as a memfs volume. */
export type NodeStyleFs = { readonly [Call in Exclude<keyof SyncFs, "constants">]: (...args: never[]) => unknown };

export const isNodeFs = (fs: NodeStyleFs): boolean => fs.lstatSync === nodeFs()?.lstatSync;

/** A path as `fs` takes it. Only `node:fs` can name a file with bytes that are not UTF-8; memfs would change them. */
export function hostPath(fs: SyncFs, path: string): HostPath {
  if (isAscii(path)) return path;
  const text = toUnicode(path);
  if (fromUnicode(text) === path) return text;
  if (isNodeFs(fs)) return toBytes(path);
  throw new SystemError("EINVAL");
}

/** Runs host calls. Their errors name host paths, so only the code is passed on. */
export function translating<T>(calls: () => T): T {
  try {
    return calls();
  } catch (error) {
    const { code } = error as { code?: unknown };
    throw isErrno(code) ? new SystemError(code) : error;
  }
}
