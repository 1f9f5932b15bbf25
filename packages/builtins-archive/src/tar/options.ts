import { type Arguments, type OptionValues, UsageError } from "@sandshell/bashkit-core";

const IGNORED = { help: "ignored" } as const;
const LACKING = { unsupported: true, help: "" } as const;

export const OPTIONS = {
  create: { short: "c", help: "make an archive" },
  list: { short: "t", help: "list members" },
  extract: { short: "x", long: ["extract", "get"], help: "extract members" },
  append: { short: "r", help: "add files to the end of an archive" },
  update: { short: "u", help: "add the files that are newer than their members" },
  concatenate: { short: "A", long: ["concatenate", "catenate"], help: "add the members of other archives" },
  diff: { short: "d", long: ["diff", "compare"], help: "compare members with files" },
  delete: { help: "remove members" },

  file: { short: "f", value: "ARCHIVE", help: "use ARCHIVE, not standard input or output" },
  format: {
    short: "H",
    value: "FORMAT",
    choices: [["gnu", "oldgnu"], ["pax", "posix"], "ustar"],
    help: "how to write headers",
  },
  posix: { help: "the same as --format=pax" },
  blockingFactor: { short: "b", value: "BLOCKS", help: "pad the archive to a multiple of BLOCKS x 512 bytes" },
  ignoreZeros: { short: "i", help: "read on past the end marker" },
  gzip: { short: "z", long: ["gzip", "gunzip", "ungzip"], help: "filter the archive through gzip" },
  bzip2: { short: "j", help: "filter the archive through bzip2" },
  xz: { short: "J", help: "read the archive through xz" },
  zstd: { help: "read the archive through zstd" },
  useCompressProgram: { short: "I", value: "COMMAND", help: "filter the archive through COMMAND, which takes -d" },
  autoCompress: { short: "a", help: "choose the compression by the archive's suffix" },

  directory: { short: "C", value: "DIR", help: "take the names that follow from DIR" },
  filesFrom: { short: "T", value: "FILE", help: "read names from FILE" },
  addFile: { value: "FILE", help: "name a file, even one that starts with a dash" },
  null: { help: "the names of -T end with NUL, and are taken as they are" },
  verbatimFilesFrom: { help: "the names of -T are taken as they are" },
  exclude: { value: "PATTERN", help: "leave out what matches PATTERN" },
  excludeFrom: { short: "X", value: "FILE", help: "leave out what matches a pattern in FILE" },
  excludeVcs: { help: "leave out the files of version control" },
  excludeBackups: { help: "leave out backup and lock files" },
  wildcards: { help: "names of members are patterns" },
  noWildcards: { help: "patterns are plain text" },
  wildcardsMatchSlash: { help: "wildcards match a slash (the default)" },
  noWildcardsMatchSlash: { help: "wildcards do not match a slash" },
  anchored: { help: "patterns match from the start of a name" },
  noAnchored: { help: "patterns match after any slash" },
  ignoreCase: { help: "patterns ignore case" },
  noIgnoreCase: { help: "patterns heed case (the default)" },
  recursion: { help: "go into folders (the default)" },
  noRecursion: { help: "do not go into folders" },
  newerMtime: { value: "DATE", help: "add only the files modified since DATE" },
  dereference: { short: "h", help: "add what symlinks point at" },
  hardDereference: { help: "add hard links as separate files" },
  ignoreFailedRead: { help: "only warn of files that cannot be read" },
  removeFiles: { help: "remove the files once they are in the archive" },

  absoluteNames: { short: "P", help: "keep a leading / and .. in names" },
  stripComponents: { value: "NUM", help: "drop the first NUM parts of each name" },
  transform: { long: ["transform", "xform"], value: "s/OLD/NEW/", repeats: true, help: "rename members, as sed would" },
  oneTopLevel: { value: "DIR", optional: true, help: "extract into DIR, or a folder named after the archive" },
  owner: { value: "NAME[:ID]", help: "record this user" },
  group: { value: "NAME[:ID]", help: "record this group" },
  numericOwner: { help: "use numbers for users and groups" },
  mode: { value: "CHANGES", help: "change the recorded modes, as chmod would" },
  mtime: { value: "DATE", help: "record this time, or that of a file" },
  clampMtime: { help: "use --mtime only for files that are newer" },
  sort: { value: "ORDER", choices: ["none", "name"], help: "files are always added in the order of their names" },

  toStdout: { short: "O", help: "extract to standard output" },
  keepOldFiles: { short: "k", help: "fail rather than replace a file" },
  skipOldFiles: { help: "silently keep existing files" },
  keepNewerFiles: { help: "keep files that are newer than their members" },
  overwrite: { help: "replace existing files (the default)" },
  unlinkFirst: { short: "U", help: "remove a file before replacing it (the default)" },
  noOverwriteDir: { help: "keep the modes and times of existing folders" },
  preservePermissions: { short: "p", long: ["preserve-permissions", "same-permissions"], help: "ignore the umask" },
  noSamePermissions: { help: "apply the umask (the default)" },
  touch: { short: "m", help: "do not restore times" },

  verbose: { short: "v", repeats: true, help: "name each member; twice, or with -t, describe it" },
  fullTime: { help: "show times to the second" },
  utc: { help: "describe each member, with times in UTC" },
  showTransformedNames: { long: ["show-transformed-names", "show-stored-names"], help: "show names after renaming" },
  warning: { value: "KEYWORD", ...IGNORED },
  noSameOwner: { short: "o", ...IGNORED },
  sparse: { short: "S", ...IGNORED },
  readFullRecords: { short: "B", ...IGNORED },
  forceLocal: IGNORED,
  delayDirectoryRestore: IGNORED,
  attributes: { long: ["xattrs", "no-xattrs", "acls", "no-acls", "selinux", "no-selinux"], ...IGNORED },

  incremental: { short: "gG", long: ["incremental", "listed-incremental"], value: "FILE", optional: true, ...LACKING },
  multiVolume: { short: "M", ...LACKING },
  interactive: { short: "w", ...LACKING },
  verify: { short: "W", ...LACKING },
  label: { short: "V", value: "TEXT", ...LACKING },
  newer: { short: "N", long: ["newer", "after-date"], value: "DATE", ...LACKING },
  compress: { short: "Z", long: ["compress", "lzip", "lzma", "lzop"], ...LACKING },
  toCommand: { value: "COMMAND", ...LACKING },
  paxOption: { value: "KEYWORDS", ...LACKING },
  occurrence: { value: "NUM", optional: true, ...LACKING },
  checkpoint: { value: "NUM", optional: true, ...LACKING },
  backup: { value: "CONTROL", optional: true, ...LACKING },
  excludeVcsIgnores: LACKING,
  excludeCaches: LACKING,
  oneFileSystem: LACKING,
  sameOwner: LACKING,
  totals: LACKING,
} as const;

export type TarArguments = Arguments<typeof OPTIONS>;
export type TarOptions = OptionValues<typeof OPTIONS>;

export const FATAL = 2;

/** `tar cfz a.tgz`: the letters of a first word with no dash take their values from the words that follow. */
export function unbundle(args: readonly string[]): readonly string[] {
  const [bundle, ...rest] = args;
  if (bundle === undefined || bundle.startsWith("-")) return args;
  const words = Array.from(bundle).flatMap((letter) => {
    if (!"fHbICTXVN".includes(letter)) return [`-${letter}`];
    if (rest.length === 0) throw new UsageError(`Old option '${letter}' requires an argument.`, FATAL);
    return [`-${letter}`, rest.shift()!];
  });
  return [...words, ...rest];
}

export function countOption(text: string | undefined, usual: number, complaint: string, most = 2 ** 31): number {
  if (text === undefined) return usual;
  if (!/^[0-9]+$/.test(text) || Number(text) > most) throw new UsageError(`${text}: ${complaint}`, FATAL);
  return Number(text);
}
