import { applyMode, Failure, parseMode, quoteName, quoteValue, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, type OptionValues, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, dirName, SystemError, USER_ID } from "@sandshell/bashkit-vfs";
import { ownerId } from "./describe.ts";
import { makeFolder } from "./make-folders.ts";
import { SELINUX_OPTIONS } from "./selinux.ts";
import { BACKUP_OPTIONS, readBackups } from "./transfer/backup.ts";
import { Copier } from "./transfer/copier.ts";
import { readTargets, TARGET_OPTIONS, TARGET_USAGE, targetFor } from "./transfer/targets.ts";

const OPTIONS = {
  ...BACKUP_OPTIONS,
  c: { short: "c", long: false, help: "ignored" },
  compare: { short: "C", help: "leave a target that has the right contents and mode" },
  directory: { short: "d", help: "make each operand a folder" },
  leadingFolders: { short: "D", long: false, help: "first make the folders that lead to the target" },
  group: { short: "g", value: "GROUP", help: "set the group" },
  mode: { short: "m", value: "MODE", help: "set this mode, not 755" },
  owner: { short: "o", value: "OWNER", help: "set the owner" },
  preserveTimestamps: { short: "p", help: "keep the times of each SOURCE" },
  strip: { short: "s", unsupported: true, help: "remove symbol tables" },
  stripProgram: { value: "PROGRAM", unsupported: true, help: "remove them with PROGRAM" },
  ...TARGET_OPTIONS,
  verbose: { short: "v", help: "name each file and folder made" },
  preserveContext: { help: "ignored: there is no SELinux" },
  ...SELINUX_OPTIONS,
} as const;

type Options = OptionValues<typeof OPTIONS>;

export const install = builtin({
  name: "install",
  summary: "copy files and set their mode",
  usage: `${TARGET_USAGE} | -d DIRECTORY...`,
  options: OPTIONS,
  *run(ctx, { options, operands }) {
    if (operands.length === 0) throw new UsageError("missing file operand");
    if (options.directory && options.targetDirectory)
      throw new Failure("target directory not allowed when installing a directory");
    const mode = modeOf(options);
    const givesAway = isGivenAway(ctx, options);
    const finish = (path: string): Task<unknown> => setAttributes(ctx, path, mode, givesAway);
    ctx.fs.umask = 0o022;
    if (!options.directory) return yield* installFiles(ctx, operands, options, finish);
    for (const path of operands) if (yield* makeFolders(ctx, path, options)) yield* finish(path);
  },
});

function modeOf({ mode = "755", directory }: Options): number {
  const changes = parseMode(mode);
  if (!changes) throw new Failure(`invalid mode ${quoteValue(mode)}`);
  return applyMode(changes, 0, { isDirectory: directory === true, umask: 0 });
}

function isGivenAway(ctx: Context, { owner, group }: Options): boolean {
  const ids = Object.entries({ user: owner, group }).map(([noun, text]) => {
    const id = text === undefined ? USER_ID : ownerId(ctx, text);
    if (id === undefined) throw new Failure(`invalid ${noun} ${quoteValue(text!)}`);
    return id;
  });
  return ids.some((id) => id !== USER_ID);
}

const makeFolders = (ctx: Context, path: string, { verbose }: Options): Task<boolean> =>
  makeFolder(ctx, path, { parents: true, announcement: verbose && "creating directory" });

function setAttributes(ctx: Context, path: string, mode: number, givesAway: boolean): Task<unknown> {
  if (givesAway) return ctx.fail(`cannot change ownership of ${quoteName(path)}: ${new SystemError("EPERM").message}`);
  return ctx.attempt(ctx.fs.update(path, { mode }), () => `cannot change permissions of ${quoteName(path)}`);
}

function* installFiles(
  ctx: Context,
  operands: readonly string[],
  options: Options,
  finish: (path: string) => Task<unknown>,
): Task<void> {
  if (options.compare && options.preserveTimestamps)
    throw new UsageError("options --compare (-C) and --preserve-timestamps are mutually exclusive");
  const leading = options.targetDirectory?.[0] ?? (operands.length === 2 ? dirName(operands[1]!) : ".");
  if (options.leadingFolders && !(yield* makeFolders(ctx, leading, options))) return;
  const targets = yield* readTargets(ctx, operands, options);
  const copier = new Copier(ctx, {
    method: "copy",
    backups: readBackups(ctx, options),
    removeFirst: true,
    follow: "all",
    preserved: new Set(options.preserveTimestamps ? ["timestamps"] : []),
    readsSpecialFiles: true,
    verbose: options.verbose,
  });
  for (const source of targets.sources) {
    const target = targetFor(source, targets);
    if (options.compare && (yield* isInstalled(ctx, source, target, modeOf(options)))) continue;
    if (yield* copier.copy(source, target)) yield* finish(target);
  }
}

function* isInstalled(ctx: Context, source: string, target: string, mode: number): Task<boolean> {
  const original = yield* ctx.fs.find(source);
  const installed = yield* ctx.fs.find(target, false);
  if (original?.kind !== "file" || installed?.kind !== "file") return false;
  if (installed.mode !== mode || installed.size !== original.size) return false;
  try {
    const isSame = (yield* ctx.readFile(source)) === (yield* ctx.readFile(target));
    ctx.meter.release(2 * original.size);
    return isSame;
  } catch (thrown) {
    asSystemError(thrown);
    return false;
  }
}
