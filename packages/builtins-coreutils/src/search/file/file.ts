import { displayWidth, escapeInOctal, PAUSE, stepsFor, type Task } from "@sandshell/bashkit-base";
import { type Arguments, builtin, type Context, type Input, lastGiven, RegularFile } from "@sandshell/bashkit-core";
import { asSystemError, READ, type Stat } from "@sandshell/bashkit-vfs";
import { binary, type Identity, identifyContents } from "./contents.ts";

const USAGE = "[OPTION]... FILE...";
const USAGE_HINT = `Usage: file ${USAGE}`;
/** How much of a file is looked at. */
const MAX_BYTES = 7 * 2 ** 20;
const TAIL_SIZE = 4;
const MODE_NAMES = [
  [0o4000, "setuid"],
  [0o2000, "setgid"],
  [0o1000, "sticky"],
] as const;
const DEVICE_NUMBERS = new Map([
  ["null", "1/3"],
  ["zero", "1/5"],
  ["full", "1/7"],
  ["random", "1/8"],
  ["urandom", "1/9"],
  ["tty", "5/0"],
]);

const OPTIONS = {
  brief: { short: "b", help: "leave out the file's name" },
  mime: { short: "i", help: "print the MIME type and encoding" },
  mimeType: { help: "print the MIME type" },
  mimeEncoding: { help: "print the MIME encoding" },
  dereference: { short: "L", help: "follow symlinks" },
  noDereference: { short: "h", help: "describe symlinks themselves (the default)" },
  filesFrom: { short: "f", value: "FILE", help: "read the names from FILE" },
  separator: { short: "F", value: "STRING", help: "print STRING after each name, in place of :" },
  noPad: { short: "N", help: "do not line up the descriptions" },
  print0: { short: "0", repeats: true, help: "print NUL after each name; twice, after each description too" },
  raw: { short: "r", help: "print control characters as they are" },
  specialFiles: { short: "s", help: "read devices and FIFOs" },
  strict: { short: "E", long: false, help: "fail if a file cannot be opened" },
  ignored: { short: "npS", long: ["no-buffer", "preserve-date", "no-sandbox"], help: "ignored" },
  uncompress: {
    short: "zZ",
    long: ["uncompress", "uncompress-noreport"],
    unsupported: true,
    help: "look inside compressed files",
  },
  keepGoing: { short: "k", unsupported: true, help: "print every match" },
  extension: { long: ["extension", "apple"], unsupported: true, help: "print the usual extensions" },
  exclude: { short: "e", long: ["exclude", "exclude-quiet"], unsupported: true, help: "leave out a test" },
  magicFile: {
    short: "mcCdlP",
    long: ["magic-file", "checking-printout", "compile", "debug", "list", "parameter"],
    unsupported: true,
    help: "work with the database of magic numbers",
  },
  version: { short: "v", help: "show the version and exit" },
} as const;

type FileArguments = Arguments<typeof OPTIONS>;

export const file = builtin({
  name: "file",
  summary: "tell what kind of data files hold",
  usage: USAGE,
  usageHint: USAGE_HINT,
  versionLine: "file-5.44",
  options: OPTIONS,
  *run(ctx, args) {
    const { filesFrom } = args.options;
    if (filesFrom !== undefined) {
      const list = yield* ctx.require(ctx.openInput(filesFrom), () => `Cannot open \`${filesFrom}'`);
      yield* describeAll(ctx, yield* ctx.require(list.readLines(), () => filesFrom), args);
    } else if (args.operands.length === 0) {
      yield* ctx.writeError(`${USAGE_HINT}\n`);
      return 1;
    }
    yield* describeAll(ctx, args.operands, args);
    return ctx.status;
  },
});

function* describeAll(ctx: Context, names: readonly string[], args: FileArguments): Task<void> {
  const { brief, noPad, print0 = 0, separator = ":", raw } = args.options;
  const shown = (text: string): string => (raw ? text : text.replace(/[\0-\x1f\x7f]/g, escapeInOctal));
  const width = names.reduce((widest, name) => Math.max(widest, displayWidth(shown(name))), 0);
  for (const name of names) {
    const padding = noPad ? "" : " ".repeat(width - displayWidth(shown(name)));
    const title =
      shown(name === "-" ? "/dev/stdin" : name) + (print0 ? "\0" : "") + (print0 > 1 ? "" : `${separator}${padding} `);
    yield* ctx.write((brief ? "" : title) + shown(yield* describe(ctx, name, args)) + (print0 > 1 ? "\0" : "\n"));
  }
}

function* describe(ctx: Context, name: string, args: FileArguments): Task<string> {
  const { mime, mimeType = mime, mimeEncoding = mime, strict } = args.options;
  try {
    const identity = yield* name === "-" ? identifyInput(ctx, ctx.stdin) : identifyPath(ctx, name, args);
    if (mimeType && mimeEncoding) return `${identity.mime}; charset=${identity.charset}`;
    return mimeType ? identity.mime : mimeEncoding ? identity.charset : identity.description;
  } catch (thrown) {
    if (strict) ctx.status = 1;
    return `${strict ? "ERROR: cannot stat" : "cannot open"} \`${name}' (${asSystemError(thrown).message})`;
  }
}

function* identifyPath(ctx: Context, path: string, args: FileArguments): Task<Identity> {
  const stat = yield* ctx.fs.stat(path, lastGiven(args, "dereference", "noDereference") === "dereference");
  const modes = MODE_NAMES.flatMap(([bit, name]) => (stat.mode & bit ? name : []));
  const inode = yield* identifyInode(ctx, path, stat, args.options.specialFiles === true);
  if (inode) return { ...inode, description: [...modes, inode.description].join(", ") };
  const input = yield* ctx.openInput(path);
  const contents = yield* identifyInput(ctx, input);
  yield* ctx.close(input);
  return modes.length === 0 ? contents : { ...contents, description: `${modes.join(", ")} , ${contents.description}` };
}

/** Undefined if it takes the contents to tell. */
function* identifyInode({ fs }: Context, path: string, stat: Stat, readsSpecial: boolean): Task<Identity | undefined> {
  switch (stat.kind) {
    case "directory":
      return binary("directory", "inode/directory");
    case "symlink":
      return binary(`${(yield* fs.find(path)) ? "" : "broken "}symbolic link to ${stat.target}`, "inode/symlink");
    case "fifo":
      return readsSpecial ? undefined : binary("fifo (named pipe)", "inode/fifo");
    case "device":
      return readsSpecial
        ? undefined
        : binary(`character special (${DEVICE_NUMBERS.get(stat.target!) ?? "0/0"})`, "inode/chardevice");
    case "file":
      if (stat.size === 0) return binary("empty", "inode/x-empty");
      return (yield* fs.allows(path, READ))
        ? undefined
        : binary("regular file, no read permission", "application/octet-stream");
  }
}

function* identifyInput({ meter }: Context, input: Input): Task<Identity> {
  const data = yield* input.readExactly(MAX_BYTES);
  const isCut = data.length === MAX_BYTES && input.file instanceof RegularFile;
  if (isCut) input.file.offset = (yield* input.stat()).size - TAIL_SIZE;
  const tail = isCut ? yield* input.read() : data.slice(-TAIL_SIZE);
  if (meter.step(16 * stepsFor(data.length))) yield PAUSE;
  return yield* identifyContents(data, tail, meter);
}
