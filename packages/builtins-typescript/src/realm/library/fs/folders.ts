import { codedError, codeOf } from "../../errors.ts";
import { host } from "../../host.ts";
import { path } from "../path.ts";
import { copyFileSync } from "./contents.ts";
import { chmodSync, readlinkSync, symlinkSync, unlinkSync, utimesSync } from "./names.ts";
import { modeOf, onPath, optionsOf, type PathLike, pathOf } from "./paths.ts";
import { Dirent, kindAt } from "./stats.ts";

export interface ListOptions {
  readonly withFileTypes?: boolean;
  readonly recursive?: boolean;
}

export interface CopyOptions {
  readonly recursive?: boolean;
  readonly force?: boolean;
  readonly errorOnExist?: boolean;
  readonly dereference?: boolean;
  readonly preserveTimestamps?: boolean;
  readonly verbatimSymlinks?: boolean;
  readonly filter?: (from: string, to: string) => unknown;
}

const NAME_CHARACTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

const namesIn = (folder: PathLike): string[] => onPath("scandir", folder, host.list);

export function readdirSync(given: PathLike, options?: ListOptions | string): (string | Dirent)[] {
  const { withFileTypes, recursive } = optionsOf(options);
  if (!withFileTypes && !recursive) return namesIn(given);
  const top = pathOf(given);
  const entries: (string | Dirent)[] = [];
  const folders = [""];
  for (const below of folders) {
    const folder = below === "" ? top : path.join(top, below);
    for (const name of namesIn(folder)) {
      const { kind } = onPath("lstat", `${folder}/${name}`, (it) => host.stat(it, false));
      entries.push(withFileTypes ? new Dirent(name, folder, kind) : path.join(below, name));
      if (recursive && kind === "directory") folders.push(path.join(below, name));
    }
  }
  return entries;
}

/** With `recursive`, gives the first folder that it made. */
export function mkdirSync(
  given: PathLike,
  options?: { recursive?: boolean; mode?: number } | number | string,
): string | undefined {
  const { recursive = false, mode = 0o777 } = typeof options === "object" ? { ...options } : { mode: options };
  const make = (folder: string): string | undefined => {
    try {
      host.mkdir(folder, modeOf(mode));
      return folder;
    } catch (thrown) {
      if (recursive && codeOf(thrown) === "EEXIST" && kindAt(folder) === "directory") return undefined;
      const parent = path.dirname(folder);
      if (!recursive || codeOf(thrown) !== "ENOENT" || parent === folder || kindAt(parent) || folder === "")
        throw thrown;
      const first = make(parent);
      return make(folder) && first;
    }
  };
  const first = onPath("mkdir", given, make);
  return recursive ? first : undefined;
}

export function mkdtempSync(prefix: PathLike): string {
  const suffix = Array.from(host.random(6), (byte) => NAME_CHARACTERS[byte % NAME_CHARACTERS.length]).join("");
  const folder = pathOf(prefix, "prefix") + suffix;
  onPath("mkdtemp", folder, (it) => host.mkdir(it, 0o700));
  return folder;
}

export function rmdirSync(folder: PathLike, options?: { recursive?: boolean }): void {
  if (options?.recursive !== undefined) {
    const message = `The property 'options.recursive' is no longer supported. Received ${options.recursive}`;
    throw codedError("ERR_INVALID_ARG_VALUE", message, TypeError);
  }
  onPath("rmdir", folder, host.rmdir);
}

export function rmSync(given: PathLike, { recursive, force }: { recursive?: boolean; force?: boolean } = {}): void {
  const target = pathOf(given);
  try {
    if (onPath("lstat", target, (it) => host.stat(it, false)).kind !== "directory") unlinkSync(target);
    else if (recursive) {
      for (const name of namesIn(target)) rmSync(`${target}/${name}`, { recursive });
      rmdirSync(target);
    } else throw codedError("ERR_FS_EISDIR", `Path is a directory: rm returned EISDIR (is a directory) ${target}`);
  } catch (thrown) {
    if (!force || codeOf(thrown) !== "ENOENT") throw thrown;
  }
}

export function cpSync(source: PathLike, target: PathLike, options: CopyOptions = {}): void {
  const [from, to] = [pathOf(source, "src"), pathOf(target, "dest")];
  if (`${path.resolve(to)}/`.startsWith(`${path.resolve(from)}/`))
    throw codedError(
      "ERR_FS_CP_EINVAL",
      `Invalid src or dest: cannot copy ${from} to itself or a subdirectory of itself`,
    );
  mkdirSync(path.dirname(to), { recursive: true });
  copyTree(from, to, options);
}

function copyTree(from: string, to: string, options: CopyOptions): void {
  const { recursive, force = true, errorOnExist, dereference = false, preserveTimestamps, verbatimSymlinks } = options;
  const wanted = options.filter ? options.filter(from, to) : true;
  if (wanted instanceof Promise)
    throw codedError("ERR_INVALID_RETURN_VALUE", "The filter must not return a promise", TypeError);
  if (!wanted) return;
  const { kind, mode, atime, mtime } = onPath("lstat", from, (it) => host.stat(it, dereference));
  const exists = kindAt(to, false) !== undefined;
  if (kind === "directory") {
    if (!recursive) throw codedError("ERR_FS_EISDIR", `Recursive option is required to copy a directory: ${from}`);
    mkdirSync(to, { recursive });
    for (const name of namesIn(from)) copyTree(path.join(from, name), path.join(to, name), options);
    if (!exists) chmodSync(to, mode);
  } else if (exists && !force) {
    if (errorOnExist) throw codedError("ERR_FS_CP_EEXIST", `Target already exists: ${to}`);
  } else if (kind === "symlink") {
    if (exists) unlinkSync(to);
    symlinkSync(verbatimSymlinks ? readlinkSync(from) : path.resolve(from, "..", readlinkSync(from)), to);
  } else {
    copyFileSync(from, to);
    if (preserveTimestamps) utimesSync(to, atime / 1000, mtime / 1000);
  }
}
