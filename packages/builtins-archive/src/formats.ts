/** How each compressed format begins, by the name of its program. */
export const MAGIC = { gzip: "\x1f\x8b", bzip2: "BZh", xz: "\xfd7zXZ\0", zstd: "\x28\xb5\x2f\xfd" } as const;

export type Format = keyof typeof MAGIC;

export const LONGEST_MAGIC = 6;

/** The endings of a compressed file's name, and what each becomes. The first is the usual one. */
export const SUFFIXES: Readonly<Record<Format, Readonly<Record<string, string>>>> = {
  gzip: { ".gz": "", ".z": "", "-gz": "", "-z": "", _z: "", ".tgz": ".tar", ".taz": ".tar" },
  bzip2: { ".bz2": "", ".bz": "", ".tbz2": ".tar", ".tbz": ".tar" },
  xz: { ".xz": "", ".txz": ".tar" },
  zstd: { ".zst": "", ".zstd": "", ".tzst": ".tar" },
};

const FORMATS: readonly Format[] = ["gzip", "bzip2", "xz", "zstd"];

export const formatOfContents = (start: string): Format | undefined =>
  FORMATS.find((format) => start.startsWith(MAGIC[format]));

export const formatOfName = (name: string): Format | undefined => FORMATS.find((format) => suffixOf(name, format));

export const suffixOf = (name: string, format: Format): string | undefined =>
  Object.keys(SUFFIXES[format]).find((suffix) => hasSuffix(name, suffix));

/** A name that is all suffix does not count. */
export const hasSuffix = (name: string, suffix: string): boolean =>
  name.endsWith(suffix) && (name.at(-suffix.length - 1) ?? "/") !== "/";

/** The name of a file once decompressed, if its own has one of the format's suffixes. */
export function expandedName(name: string, format: Format): string | undefined {
  const suffix = suffixOf(name, format);
  return suffix && name.slice(0, -suffix.length) + SUFFIXES[format][suffix];
}
