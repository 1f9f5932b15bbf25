import { Failure, type Task } from "@sandshell/bashkit-base";
import {
  builtin,
  type Context,
  FOR_APPENDING,
  FOR_READING,
  type OpenFile,
  type OptionValues,
} from "@sandshell/bashkit-core";
import { fileKey } from "@sandshell/bashkit-vfs";
import { launch } from "./launch.ts";

/** From sysexits.h. */
const [BAD_USAGE, BAD_DESCRIPTOR, NO_INPUT, UNAVAILABLE] = [64, 65, 66, 69];

const OPTIONS = {
  shared: { short: "s", help: "take a lock that others may share" },
  exclusive: { short: "xe", help: "take a lock for oneself (the default)" },
  unlock: { short: "u", help: "give the lock up" },
  nonblock: { short: "n", long: ["nonblock", "nonblocking", "nb"], help: "fail rather than wait" },
  timeout: { short: "w", long: ["timeout", "wait"], value: "SECONDS", help: "wait no longer than this" },
  conflictExitCode: { short: "E", value: "STATUS", help: "the status if the lock is not had, rather than 1" },
  close: { short: "o", help: "ignored: the command never gets the descriptor" },
  noFork: { short: "F", help: "ignored" },
  verbose: { unsupported: true, help: "tell how long it took" },
  version: { short: "V", help: "show the version and exit" },
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const flock = builtin({
  name: "flock",
  summary: "lock a file, against the other processes of this call",
  usage: "[OPTION]... FILE COMMAND [ARG]... | FILE -c SCRIPT | DESCRIPTOR",
  matches: "util-linux 2.38.1",
  options: OPTIONS,
  optionsFirst: true,
  operands: [1],
  troubleStatus: BAD_USAGE,
  *run(ctx, { options, operands: [target, ...words] }) {
    const { conflictExitCode = "1", timeout = "0" } = options;
    if (!(Number(timeout) >= 0)) throw new Failure(`invalid timeout value: '${timeout}'`);
    if (!/^\d+$/.test(conflictExitCode)) throw new Failure(`invalid exit code: '${conflictExitCode}'`);
    const file = words.length > 0 ? yield* openLockFile(ctx, target!) : descriptorNamed(ctx, target!);
    if (!(yield* lock(ctx, file, options))) return Number(conflictExitCode) & 0xff;
    if (words.length === 0) return 0;
    const argv = words[0] === "-c" || words[0] === "--command" ? ["bash", "-c", ...words.slice(1)] : words;
    const child = yield* launch(ctx.spawn(argv), `failed to execute ${argv[0]}`, UNAVAILABLE);
    return yield* ctx.process.waitFor(child);
  },
});

function descriptorNamed(ctx: Context, text: string): OpenFile {
  if (!/^\d+$/.test(text)) throw new Failure(`bad file descriptor: '${text}'`);
  const file = ctx.process.descriptors.find(Number(text));
  if (!file) throw new Failure(`${text}: Bad file descriptor`, BAD_DESCRIPTOR);
  return file;
}

/** It stays open until flock ends. */
function* openLockFile(ctx: Context, path: string): Task<OpenFile> {
  const opening = ctx.fs.open(path, (yield* ctx.fs.find(path)) ? FOR_READING : FOR_APPENDING);
  const file = yield* launch(opening, `cannot open lock file ${path}`, NO_INPUT);
  ctx.inputFrom(file, path);
  return file;
}

function* lock({ process }: Context, file: OpenFile, { shared, unlock, nonblock, timeout }: Options): Task<boolean> {
  const { locks } = process.kernel;
  locks.drop(file);
  if (unlock) return true;
  const wanted = { key: fileKey(yield* file.stat()), shared: shared === true };
  if (locks.tryTake(file, wanted)) return true;
  if (nonblock) return false;
  const taking = locks.take(process, file, wanted);
  return (yield* timeout === undefined ? taking : process.within(1000 * Number(timeout), taking)) ?? false;
}
