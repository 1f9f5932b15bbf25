import { finish, finishAsync, Stop, type Task } from "@sandshell/bashkit-base";
import { type Errno, type Files, SystemError } from "@sandshell/bashkit-vfs";
import type { FileContents } from "./contents.ts";
import { FILE_OPERATIONS, type FileMetadata, type FolderEntry } from "./file-operations.ts";

type Operations = typeof FILE_OPERATIONS;
type Name = keyof Operations;
type ArgumentsOf<N extends Name> = Parameters<Operations[N]> extends [Files, ...infer Rest] ? Rest : never;
type ResultOf<N extends Name> = ReturnType<Operations[N]> extends Task<infer Result> ? Result : never;

/** The file methods as promises, for backends that wait. */
export type AsyncFileAccess = { readonly [N in Name]: (...args: ArgumentsOf<N>) => Promise<ResultOf<N>> };

/** What the file methods throw. */
export class FileError extends Error {
  override readonly name = "FileError";

  constructor(
    /** Such as "ENOENT". */
    readonly code: Errno,
    message: string,
  ) {
    super(message);
  }
}

/**
 * Files, for the host. Paths are the sandbox's; a relative one starts from the working folder. Permissions and the
 * quota apply as they do to scripts. A backend that answers with promises needs the twins in `promises`.
 */
export abstract class FileAccess {
  /** The filesystem as it is now. */
  protected abstract view(): Task<Files>;

  /** The same methods, returning promises. */
  get promises(): AsyncFileAccess {
    const twin =
      (name: Name) =>
      (...args: unknown[]) =>
        finishAsync(this.attempt(name, args));
    return Object.fromEntries(
      (Object.keys(FILE_OPERATIONS) as Name[]).map((name) => [name, twin(name)]),
    ) as AsyncFileAccess;
  }

  /** Reads a file as UTF-8. */
  readFile(path: string): string {
    return this.perform("readFile", path);
  }

  /** Reads a file exactly. */
  readFileBytes(path: string): Uint8Array {
    return this.perform("readFileBytes", path);
  }

  /** Makes or replaces a file, and any folders above it. */
  writeFile(path: string, contents: FileContents): void {
    this.perform("writeFile", path, contents);
  }

  /** Adds to the end of a file, which is made if need be. */
  appendFile(path: string, contents: FileContents): void {
    this.perform("appendFile", path, contents);
  }

  /** Makes a folder; with `recursive`, as `mkdir -p` does. */
  mkdir(path: string, recursive = false): void {
    this.perform("mkdir", path, recursive);
  }

  /** Whether the path leads to anything. */
  exists(path: string): boolean {
    return this.perform("exists", path);
  }

  /** Removes a file or an empty folder; with `recursive`, a folder and all that it holds. */
  remove(path: string, recursive = false): void {
    this.perform("remove", path, recursive);
  }

  /** Describes a file, through any symlink. */
  stat(path: string): FileMetadata {
    return this.perform("stat", path);
  }

  /** Sets the permission bits. */
  chmod(path: string, mode: number): void {
    this.perform("chmod", path, mode);
  }

  /** Makes a symlink at `path` that points at `target`. */
  symlink(target: string, path: string): void {
    this.perform("symlink", target, path);
  }

  /** Where a symlink points. */
  readLink(path: string): string {
    return this.perform("readLink", path);
  }

  /** Moves a file or folder within one mount, replacing what has the new name. */
  rename(path: string, newPath: string): void {
    this.perform("rename", path, newPath);
  }

  /** Copies one file's contents. */
  copy(path: string, newPath: string): void {
    this.perform("copy", path, newPath);
  }

  /** A folder's entries, sorted by name. */
  readDir(path: string): FolderEntry[] {
    return this.perform("readDir", path);
  }

  /** A folder's names, sorted; none if it is missing. */
  ls(path = "."): string[] {
    return this.perform("ls", path);
  }

  /** The paths that a pattern matches, sorted, as in bash with globstar and extglob. */
  glob(pattern: string): string[] {
    return this.perform("glob", pattern);
  }

  private perform<N extends Name>(name: N, ...args: ArgumentsOf<N>): ResultOf<N> {
    return finish(this.attempt(name, args)) as ResultOf<N>;
  }

  private *attempt(name: Name, args: readonly unknown[]): Task<unknown> {
    try {
      const operation = FILE_OPERATIONS[name] as (files: Files, ...args: readonly unknown[]) => Task<unknown>;
      return yield* operation(yield* this.view(), ...args);
    } catch (thrown) {
      const subject = `${name} ${JSON.stringify(args[0])}`;
      if (thrown instanceof SystemError) throw new FileError(thrown.code, `${subject}: ${thrown.message}`);
      throw thrown instanceof Stop ? new FileError("ENOSPC", `${subject}: ${thrown.message}`) : thrown;
    }
  }
}
