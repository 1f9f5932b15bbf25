import { attempt, codedError, invalidType } from "../../errors.ts";
import { URL } from "../../globals/url.ts";
import { asBuffer } from "../buffer.ts";
import { inspect } from "../inspect.ts";
import { fileURLToPath } from "../url.ts";

export type PathLike = string | Uint8Array | URL;

export function pathOf(given: unknown, name = "path"): string {
  if (given instanceof URL) return pathOf(fileURLToPath(given));
  if (given instanceof Uint8Array) return pathOf(asBuffer(given).toString());
  if (typeof given !== "string") throw invalidType(name, "of type string or an instance of Buffer or URL", given);
  if (!given.includes("\0")) return given;
  const message = `The argument '${name}' must be a string, Uint8Array, or URL without null bytes. Received ${inspect(given)}`;
  throw codedError("ERR_INVALID_ARG_VALUE", message, TypeError);
}

/** Makes a system call on a path. */
export function onPath<T>(syscall: string, given: PathLike, call: (path: string) => T): T {
  const path = pathOf(given);
  return attempt(() => call(path), syscall, path);
}

/** Makes a system call on two. */
export function onPaths(
  syscall: string,
  first: PathLike,
  second: PathLike,
  call: (from: string, to: string) => void,
): void {
  const [from, to] = [pathOf(first, "src"), pathOf(second, "dest")];
  attempt(() => call(from, to), syscall, from, to);
}

/** Where options go, an encoding's name may stand alone. */
export const optionsOf = <Options>(given: Options | string | null | undefined): Partial<Options> =>
  (typeof given === "string" ? { encoding: given } : (given ?? {})) as Partial<Options>;

export const modeOf = (mode: number | string): number => (typeof mode === "string" ? Number.parseInt(mode, 8) : mode);
