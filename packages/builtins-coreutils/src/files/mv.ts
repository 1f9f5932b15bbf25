import { quoteName, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, lastGiven, UsageError } from "@sandshell/bashkit-core";
import { asSystemError, baseName, SystemError, stripTrailingSlashes } from "@sandshell/bashkit-vfs";
import { Remover } from "./remover.ts";
import { SELINUX_OPTIONS } from "./selinux.ts";
import { BACKUP_OPTIONS, readBackups } from "./transfer/backup.ts";
import { Copier } from "./transfer/copier.ts";
import { type Clearance, describeTransfer, OverwriteGuard, type Transfer } from "./transfer/overwrite.ts";
import { staged } from "./transfer/staging.ts";
import { readTargets, TARGET_OPTIONS, TARGET_USAGE, targetFor } from "./transfer/targets.ts";

export const mv = builtin({
  name: "mv",
  summary: "rename files, or move them into a folder",
  usage: TARGET_USAGE,
  options: {
    ...BACKUP_OPTIONS,
    force: { short: "f", help: "never ask before overwriting" },
    interactive: { short: "i", help: "ask before overwriting" },
    noClobber: { short: "n", help: "overwrite nothing" },
    stripTrailingSlashes: { help: "remove slashes from the end of each SOURCE" },
    ...TARGET_OPTIONS,
    update: { short: "u", help: "overwrite only older files" },
    verbose: { short: "v", help: "name each file moved" },
    ...SELINUX_OPTIONS,
  },
  *run(ctx, args) {
    const { options, operands } = args;
    const backups = readBackups(ctx, options);
    const clobber = lastGiven(args, "force", "interactive", "noClobber");
    const targets = yield* readTargets(ctx, operands, options);
    if (backups && clobber === "noClobber")
      throw new UsageError("options --backup and --no-clobber are mutually exclusive");
    const guard = new OverwriteGuard(ctx, { method: "move", backups, clobber, update: options.update });
    for (const operand of targets.sources) {
      const source = options.stripTrailingSlashes ? stripTrailingSlashes(operand) : operand;
      const stat = yield* ctx.attempt(ctx.fs.lstat(source), () => `cannot stat ${quoteName(source)}`);
      if (!stat) continue;
      const transfer = { source, stat, target: targetFor(source, targets) };
      const clearance = yield* guard.clear(transfer);
      if (!clearance) continue;
      if (yield* move(ctx, transfer, clearance, options.verbose)) guard.created.add(transfer.target);
      else if (clearance.backup !== undefined) yield* ctx.fs.rename(clearance.backup, transfer.target);
    }
  },
});

function* move(ctx: Context, transfer: Transfer, clearance: Clearance, verbose = false): Task<boolean> {
  const { source, target } = transfer;
  try {
    if (!(yield* renamed(ctx, transfer))) return yield* moveAcrossMounts(ctx, transfer, clearance, verbose);
    if (verbose) yield* ctx.write(`renamed ${describeTransfer(transfer, clearance)}`);
    return true;
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    const rest =
      code === "EINVAL" ? `a subdirectory of itself, ${quoteName(target)}` : `${quoteName(target)}: ${message}`;
    yield* ctx.fail(`cannot move ${quoteName(source)} to ${rest}`);
    return false;
  }
}

function* renamed({ fs }: Context, { source, target }: Transfer): Task<boolean> {
  try {
    yield* fs.rename(source, target);
    return true;
  } catch (thrown) {
    if (asSystemError(thrown).code === "EXDEV") return false;
    throw thrown;
  }
}

/** Neither the source nor an old target is touched until the copy is whole. */
function* moveAcrossMounts(
  ctx: Context,
  { source, target }: Transfer,
  { existing }: Clearance,
  verbose: boolean,
): Task<boolean> {
  if (/^\.\.?$/.test(baseName(source))) throw new SystemError("EBUSY");
  if (existing?.kind === "directory" && (yield* ctx.fs.list(target)).length > 0) throw new SystemError("ENOTEMPTY");
  const copier = new Copier(ctx, {
    method: "move",
    backups: undefined,
    follow: "none",
    preserved: new Set(["mode", "timestamps", "links"]),
    recursive: true,
    verbose,
  });
  if (!(yield* staged(ctx, target, (staging) => copier.copy(source, target, staging)))) return false;
  yield* new Remover(ctx, { recursive: true, verbose }).remove(source);
  return true;
}
