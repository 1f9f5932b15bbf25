import { TextCache } from "../cache.ts";
import { NameGlob } from "./name-glob.ts";
import { parseGlob } from "./parse.ts";
import { StarGlob } from "./star-glob.ts";
import { starPieces } from "./text.ts";
import { TreeGlob } from "./tree-glob.ts";
import type { Glob, GlobOptions } from "./types.ts";

/** A pattern, and what it was last compiled to. */
interface Entry {
  readonly pattern: string;
  flags: number;
  glob: Glob | undefined;
}

const DEFAULTS: GlobOptions = {};
const cache = new TextCache<Entry>((pattern) => ({ pattern, flags: 0, glob: undefined }));

/** A backslash quotes the next character. No pattern is malformed, but a `Failure` refuses one that is too big. */
export function compileGlob(pattern: string, options = DEFAULTS): Glob {
  const entry = cache.get(pattern);
  const flags = flagsOf(options);
  if (!entry.glob || entry.flags !== flags) {
    entry.glob = build(entry.pattern, { ...options });
    entry.flags = flags;
  }
  return entry.glob;
}

function flagsOf({ extglob, ignoreCase, bytes, pathname, period }: GlobOptions): number {
  return (extglob ? 1 : 0) | (ignoreCase ? 2 : 0) | (bytes ? 4 : 0) | (pathname ? 8 : 0) | (period ? 16 : 0);
}

function build(pattern: string, options: GlobOptions): Glob {
  let tree: Glob | undefined;
  const general = (): Glob => {
    tree ??= new TreeGlob(parseGlob(pattern, options));
    return tree;
  };
  if (options.pathname || options.period) {
    return new NameGlob(options, build(pattern, { ...options, pathname: false, period: false }), general);
  }
  const pieces = options.ignoreCase ? undefined : starPieces(pattern, options.extglob === true);
  return pieces ? new StarGlob(pieces, general) : general();
}
