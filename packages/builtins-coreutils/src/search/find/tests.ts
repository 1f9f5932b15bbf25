// The primaries that look at a file and change nothing.
import {
  andThen,
  applyMode,
  compileGlob,
  compileRegex,
  Failure,
  parseMode,
  quoteValue,
  type Regex,
  type Task,
} from "@sandshell/bashkit-base";
import type { WalkEntry } from "@sandshell/bashkit-core";
import { EXECUTE, isSameFile, READ, type Stat, WRITE } from "@sandshell/bashkit-vfs";
import { kindLetter, ownerId } from "../../files/describe.ts";
import { FILESYSTEM_TYPE } from "../../files/filesystem.ts";
import { NO, type Primary, simply, YES } from "./expression.ts";
import type { Search } from "./search.ts";
import { readTimeTest } from "./times.ts";

const ACCESSES = new Map([
  ["-readable", READ],
  ["-writable", WRITE],
  ["-executable", EXECUTE],
]);
const SIZE_UNITS: Readonly<Record<string, number>> = { b: 512, c: 1, w: 2, k: 1024, M: 1024 ** 2, G: 1024 ** 3 };

/** Undefined if `name` is not a test. */
export function* readTest(search: Search, name: string): Task<Primary | undefined> {
  const { ctx } = search;
  const { fs, meter } = ctx;
  switch (name) {
    case "-name":
    case "-iname": {
      const glob = compileGlob(search.argument(name), { ignoreCase: name[1] === "i", bytes: ctx.byteLocale });
      return (file) => glob.matches(file.name, meter);
    }
    case "-path":
    case "-ipath":
    case "-wholename":
    case "-iwholename": {
      const pattern = search.argument(name);
      if (/.\/$/s.test(pattern) && !ctx.args.slice(0, ctx.args.indexOf(name)).includes(pattern))
        yield* ctx.warn(`warning: ${name} ${pattern} will not match anything because it ends with /.`);
      const glob = compileGlob(pattern, { ignoreCase: name[1] === "i", bytes: ctx.byteLocale });
      return ({ path }) => glob.matches(path, meter);
    }
    case "-lname":
    case "-ilname": {
      const glob = compileGlob(search.argument(name), { ignoreCase: name[1] === "i", bytes: ctx.byteLocale });
      return ({ stat }) => (stat.kind === "symlink" ? glob.matches(stat.target!, meter) : NO);
    }
    case "-regex":
    case "-iregex": {
      const regex = readRegex(search, name);
      return ({ path }) => regex.test(path, meter);
    }
    case "-type": {
      const letters = readKinds(search, name);
      return ({ stat }) => (letters.includes(kindLetter(stat)) ? YES : NO);
    }
    case "-xtype": {
      const letters = readKinds(search, name);
      return ({ at, stat }) =>
        andThen(fs.find(at, stat.kind === "symlink"), (other) =>
          letters.includes(kindLetter(other ?? stat)) ? YES : NO,
        );
    }
    case "-empty":
      return (file) => isEmpty(search, file);
    case "-size":
      return readSize(search.argument(name));
    case "-perm":
      return yield* readPermissions(search, search.argument(name));
    case "-links":
      return readCount(search, name, (stat) => stat.links);
    case "-inum":
      return readCount(search, name, (stat) => stat.inode);
    case "-uid":
    case "-gid":
      return readCount(search, name, (stat) => stat.owner);
    case "-user":
    case "-group":
      return readOwner(search, name);
    case "-samefile": {
      const reference = yield* search.reference(search.argument(name));
      return simply(({ stat }) => isSameFile(stat, reference));
    }
    case "-fstype":
      return search.argument(name) === FILESYSTEM_TYPE ? () => YES : () => NO;
    case "-context":
      throw new Failure("invalid predicate -context: SELinux is not enabled.");
    case "-true":
      return () => YES;
    case "-false":
    case "-nouser":
    case "-nogroup":
      return () => NO;
    default: {
      const access = ACCESSES.get(name);
      return access ? ({ at }) => fs.allows(at, access) : yield* readTimeTest(search, name);
    }
  }
}

function readRegex(search: Search, name: string): Regex {
  const source = search.argument(name);
  try {
    const ignoreCase = name[1] === "i";
    return compileRegex(source, {
      syntax: search.regexSyntax,
      ignoreCase,
      whole: "line",
      bytes: search.ctx.byteLocale,
    });
  } catch (thrown) {
    throw thrown instanceof Failure
      ? new Failure(`failed to compile regular expression '${source}': ${thrown.message}`)
      : thrown;
  }
}

function readKinds(search: Search, name: string): string {
  const list = search.argument(name);
  if (list === "") throw new Failure(`Arguments to ${name} should contain at least one letter`);
  for (let at = 0; at < list.length; at += 2) {
    const letter = list[at]!;
    if (!"bcdpfls".includes(letter)) throw new Failure(`Unknown argument to ${name}: ${letter}`);
    if (list.indexOf(letter) < at)
      throw new Failure(`Duplicate file type '${letter}' in the argument list to ${name}.`);
    if ((list[at + 1] ?? ",") !== ",") throw new Failure(`Must separate multiple arguments to ${name} using: ','`);
  }
  if (list.endsWith(","))
    throw new Failure(`Last file type in list argument to ${name} is missing, i.e., list is ending on: ','`);
  return list;
}

function* isEmpty(search: Search, { path, at, stat }: WalkEntry): Task<boolean> {
  if (stat.kind !== "directory") return stat.kind === "file" && stat.size === 0;
  try {
    return (yield* search.ctx.fs.list(at)).length === 0;
  } catch (thrown) {
    yield* search.report(path, thrown);
    return false;
  }
}

/** `+N` is more than N, and `-N` less. Undefined if the text is not such a number. */
function comparing(text: string, measure: (stat: Stat) => number): Primary | undefined {
  const [, sign, digits] = /^([-+]?)(\d+)$/.exec(text) ?? [];
  const wanted = sign === "+" ? 1 : sign === "-" ? -1 : 0;
  const bound = Number(digits);
  return digits === undefined ? undefined : simply(({ stat }) => Math.sign(measure(stat) - bound) === wanted);
}

function readCount(search: Search, name: string, measure: (stat: Stat) => number): Primary {
  const text = search.argument(name);
  const test = comparing(text, measure);
  if (!test) throw new Failure(`invalid argument \`${text}' to \`${name}'`);
  return test;
}

function readSize(text: string): Primary {
  if (text === "") throw new Failure("invalid null argument to -size");
  const hasUnit = /\D$/.test(text);
  const unit = SIZE_UNITS[hasUnit ? text.at(-1)! : "b"];
  if (!unit) throw new Failure(`invalid -size type \`${text.at(-1)}'`);
  const test = comparing(hasUnit ? text.slice(0, -1) : text, ({ size }) => Math.ceil(size / unit));
  if (!test) throw new Failure(`Invalid argument \`${text}' to -size`);
  return test;
}

function* readPermissions({ ctx }: Search, text: string): Task<Primary> {
  const changes = /^\+\d/.test(text) ? undefined : parseMode(text.replace(/^[-/]/, ""));
  if (!changes) throw new Failure(`invalid mode ${quoteValue(text)}`);
  const [ofFiles = 0, ofFolders = 0] = [false, true].map((isDirectory) =>
    applyMode(changes, 0, { isDirectory, umask: 0 }),
  );
  const needsAny = text[0] === "/" && ofFiles !== 0;
  if (text[0] === "/" && !needsAny) {
    yield* ctx.warn(
      `warning: you have specified a mode pattern ${text} (which is equivalent to /000). The meaning of -perm /000 has now ` +
        "been changed to be consistent with -perm -000; that is, while it used to match no files, it now matches all files.",
    );
  }
  const isExact = text[0] !== "-" && text[0] !== "/";
  return simply(({ stat: { kind, mode } }) => {
    const bits = kind === "directory" ? ofFolders : ofFiles;
    return needsAny ? (mode & bits) !== 0 : (isExact ? mode : mode & bits) === bits;
  });
}

function readOwner(search: Search, name: string): Primary {
  const text = search.argument(name);
  const owner = ownerId(search.ctx, text);
  if (owner !== undefined) return simply(({ stat }) => stat.owner === owner);
  throw new Failure(
    `${quoteValue(text)} is not the name of ${name === "-user" ? "a known user" : "an existing group"}`,
  );
}
