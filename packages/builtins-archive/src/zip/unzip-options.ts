import type { OptionValues } from "@sandshell/bashkit-core";

export const OPTIONS = {
  list: { short: "l", long: false, help: "list the entries" },
  verbose: { short: "v", long: false, help: "list them with their methods and CRCs" },
  test: { short: "t", long: false, help: "check the entries" },
  pipe: { short: "p", long: false, help: "extract to standard output" },
  show: { short: "c", long: false, help: "the same, naming each entry" },
  comment: { short: "z", long: false, help: "print only the archive's comment" },
  folder: { short: "d", long: false, value: "DIR", help: "extract into DIR" },
  exclude: { short: "x", long: false, value: "PATTERN...", repeats: true, help: "leave out what matches" },
  ignoreCase: { short: "C", long: false, help: "patterns ignore case" },
  junkPaths: { short: "j", long: false, help: "make no folders" },
  overwrite: { short: "o", long: false, help: "replace files without asking" },
  never: { short: "n", long: false, help: "never replace a file" },
  update: { short: "u", long: false, help: "extract only what is new or newer" },
  freshen: { short: "f", long: false, help: "only replace files that are older" },
  noTimes: { short: "D", long: false, repeats: true, help: "restore no times of folders; twice, of files either" },
  keepSetId: { short: "K", long: false, help: "keep the setuid, setgid and sticky bits" },
  quiet: { short: "q", long: false, repeats: true, help: "say less" },
  binary: { short: "b", long: false, help: "ignored" },
  help: { short: "h", help: "show this help and exit" },
  password: { short: "P", long: false, value: "PASSWORD", unsupported: true, help: "decrypt" },
  text: { short: "a", long: false, unsupported: true, help: "convert line ends" },
  lowerCase: { short: "L", long: false, unsupported: true, help: "put names in lower case" },
  charset: { short: "OI", long: false, value: "CHARSET", unsupported: true, help: "convert names" },
  owners: { short: "X", long: false, unsupported: true, help: "restore owners" },
} as const;

export type UnzipOptions = OptionValues<typeof OPTIONS>;
