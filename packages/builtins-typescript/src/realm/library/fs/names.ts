// Single names in folders, and their attributes.
import { systemError } from "../../errors.ts";
import { host } from "../../host.ts";
import { modeOf, onPath, onPaths, type PathLike, pathOf } from "./paths.ts";

type Time = number | string | Date;

export const ACCESS_FLAGS = { F_OK: 0, R_OK: 4, W_OK: 2, X_OK: 1 };

export function existsSync(path: PathLike): boolean {
  try {
    return host.allows(pathOf(path), ACCESS_FLAGS.F_OK);
  } catch {
    return false;
  }
}

export function accessSync(path: PathLike, mode = ACCESS_FLAGS.F_OK): void {
  onPath("access", path, (it) => {
    host.stat(it, true);
    if (!host.allows(it, mode)) throw systemError("EACCES", "access");
  });
}

const millisecondsOf = (time: Time): number => (time instanceof Date ? time.getTime() : Number(time) * 1000);

export const utimesSync = (path: PathLike, atime: Time, mtime: Time): void =>
  onPath("utime", path, (it) => host.setTimes(it, millisecondsOf(atime), millisecondsOf(mtime)));

export const chmodSync = (path: PathLike, mode: number | string): void =>
  onPath("chmod", path, (it) => host.chmod(it, modeOf(mode)));

export const unlinkSync = (path: PathLike): void => onPath("unlink", path, host.unlink);
export const readlinkSync = (path: PathLike): string => onPath("readlink", path, host.readLink);
export const realpathSync = (path: PathLike): string => onPath("lstat", path, host.realPath);
export const renameSync = (from: PathLike, to: PathLike): void => onPaths("rename", from, to, host.rename);
export const linkSync = (from: PathLike, to: PathLike): void => onPaths("link", from, to, host.link);
export const symlinkSync = (target: PathLike, path: PathLike): void => onPaths("symlink", target, path, host.symlink);
