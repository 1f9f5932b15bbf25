// Whole files.
import { attempt } from "../../errors.ts";
import { host } from "../../host.ts";
import { bytesOf, inEncoding, isUtf8 } from "../buffer.ts";
import { closeSync, ftruncateSync, openSync } from "./descriptors.ts";
import { onPaths, optionsOf, type PathLike } from "./paths.ts";

export interface FileOptions {
  readonly encoding?: BufferEncoding | null;
  readonly flag?: string;
  readonly mode?: number;
}

type File = PathLike | number | { readonly fd: number };

export const COPYFILE_EXCL = 1;

function withFile<T>(file: File, flag: string, mode: number | undefined, use: (fd: number) => T): T {
  if (typeof file === "number") return use(file);
  if (typeof Object(file).fd === "number") return use(Object(file).fd);
  const fd = openSync(file as PathLike, flag, mode);
  try {
    return use(fd);
  } finally {
    closeSync(fd);
  }
}

export function readFileSync(file: File, options?: FileOptions | string): Buffer | string {
  const { encoding, flag = "r" } = optionsOf(options);
  const read = (fd: number): Buffer | string =>
    encoding && isUtf8(encoding) ? host.readAllText(fd) : inEncoding(host.readAll(fd), encoding);
  return withFile(file, flag, undefined, (fd) => attempt(() => read(fd), "read"));
}

export function writeFileSync(file: File, data: unknown, options?: FileOptions | string): void {
  const { encoding, flag = "w", mode } = optionsOf(options);
  const contents = bytesOf(data, "data", encoding);
  withFile(file, flag, mode, (fd) => attempt(() => host.write(contents, fd), "write"));
}

export function appendFileSync(file: File, data: unknown, options?: FileOptions | string): void {
  writeFileSync(file, data, { flag: "a", ...optionsOf(options) });
}

export function truncateSync(path: PathLike, size = 0): void {
  withFile(path, "r+", undefined, (fd) => ftruncateSync(fd, size));
}

export function copyFileSync(source: PathLike, target: PathLike, flags = 0): void {
  onPaths("copyfile", source, target, (from, to) => {
    const { mode } = host.stat(from, true);
    writeFileSync(to, readFileSync(from), { flag: flags & COPYFILE_EXCL ? "wx" : "w" });
    host.chmod(to, mode);
  });
}
