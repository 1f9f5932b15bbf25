import { Failure, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { builtin, type Context, lastGiven } from "@sandshell/bashkit-core";
import { asSystemError, dirName, isSameFile, relativePath, type Stat, type SystemError } from "@sandshell/bashkit-vfs";
import { canonicalPath } from "./canonical-path.ts";
import { confirm } from "./confirm.ts";
import { BACKUP_OPTIONS, type Backups, backUp, readBackups } from "./transfer/backup.ts";
import { type Clearance, isSameEntry, VACANT } from "./transfer/overwrite.ts";
import { staged } from "./transfer/staging.ts";
import { readTargets, TARGET_OPTIONS, targetFor } from "./transfer/targets.ts";

export const ln = builtin({
  name: "ln",
  summary: "make links to files",
  usage: "[OPTION]... SOURCE [DEST] | SOURCE... DIRECTORY | -t DIRECTORY SOURCE...",
  options: {
    ...BACKUP_OPTIONS,
    directory: { short: "dF", help: "try to make hard links to folders, which only root may" },
    force: { short: "f", help: "replace what has the link's name" },
    interactive: { short: "i", help: "ask before replacing" },
    logical: { short: "L", help: "link to what a symlink leads to" },
    noDereference: { short: "n", help: "take DEST as a name if it is a symlink to a folder" },
    physical: { short: "P", help: "link to a symlink itself" },
    relative: { short: "r", help: "with -s, point from the link's folder" },
    symbolic: { short: "s", help: "make symlinks, not hard links" },
    ...TARGET_OPTIONS,
    verbose: { short: "v", help: "name each link made" },
  },
  *run(ctx, args) {
    const { options, operands } = args;
    if (options.relative && !options.symbolic) throw new Failure("cannot do --relative without --symbolic");
    const isLone = operands.length === 1 && !options.targetDirectory && !options.noTargetDirectory;
    const targets = yield* readTargets(ctx, isLone ? [...operands, "."] : operands, options, !options.noDereference);
    const linker = new Linker(ctx, {
      ...options,
      follows: lastGiven(args, "logical", "physical") === "logical",
      clobber: lastGiven(args, "force", "interactive"),
      backups: readBackups(ctx, options),
    });
    for (const source of targets.sources) yield* linker.link(source, targetFor(source, targets));
  },
});

interface Settings {
  readonly symbolic?: boolean;
  readonly relative?: boolean;
  readonly directory?: boolean;
  readonly verbose?: boolean;
  readonly follows: boolean;
  readonly clobber: "force" | "interactive" | undefined;
  readonly backups: Backups | undefined;
}

class Linker {
  private readonly created = new Set<string>();

  constructor(
    private readonly ctx: Context,
    private readonly settings: Settings,
  ) {}

  *link(operand: string, path: string): Task<void> {
    const { ctx } = this;
    const { symbolic, relative, verbose } = this.settings;
    if (!symbolic && !(yield* this.canBeLinked(operand))) return;
    const clearance = yield* this.clear(operand, path);
    if (!clearance) return;
    const { existing, backup } = clearance;
    let source = operand;
    try {
      if (relative)
        source = relativePath(
          yield* canonicalPath(ctx, dirName(path), "none"),
          yield* canonicalPath(ctx, operand, "none"),
        );
      yield* existing ? staged(ctx, path, (staging) => this.make(source, staging)) : this.make(source, path);
    } catch (thrown) {
      yield* ctx.fail(this.explain(asSystemError(thrown), source, path));
      if (backup !== undefined) yield* ctx.fs.rename(backup, path);
      return;
    }
    if (!symbolic) this.created.add(path);
    const kept = backup === undefined ? "" : `${quoteName(backup)} ~ `;
    if (verbose) yield* ctx.write(`${kept}${quoteName(path)} ${symbolic ? "->" : "=>"} ${quoteName(source)}\n`);
  }

  private *make(source: string, path: string): Task<boolean> {
    const { fs } = this.ctx;
    yield* this.settings.symbolic ? fs.symlink(source, path) : fs.link(source, path, this.settings.follows);
    return true;
  }

  private *canBeLinked(source: string): Task<boolean> {
    const { ctx, settings } = this;
    const stat = yield* ctx.attempt(
      ctx.fs.stat(source, settings.follows),
      () => `failed to access ${quoteName(source)}`,
    );
    if (stat?.kind !== "directory" || settings.directory) return stat !== undefined;
    yield* ctx.fail(`${quoteNameIfNeeded(source)}: hard link not allowed for directory`);
    return false;
  }

  private *clear(source: string, path: string): Task<Clearance | undefined> {
    const { ctx } = this;
    const { clobber, backups } = this.settings;
    const existing = clobber || backups ? yield* ctx.fs.find(path, false) : undefined;
    if (!existing) return VACANT;
    const objection = yield* this.objection(source, path, existing);
    if (objection) {
      yield* ctx.fail(objection);
      return undefined;
    }
    if (clobber === "interactive" && !(yield* confirm(ctx, `ln: replace ${quoteName(path)}? `))) return undefined;
    if (!backups) return { existing };
    const backup = yield* backUp(ctx, path, backups);
    return backup === undefined ? undefined : { backup };
  }

  private *objection(source: string, path: string, existing: Stat): Task<string | undefined> {
    const { fs } = this.ctx;
    const { symbolic, backups, follows } = this.settings;
    if (existing.kind === "directory") return `${quoteNameIfNeeded(path)}: cannot overwrite directory`;
    if (this.created.has(path) && backups?.control !== "numbered")
      return `will not overwrite just-created ${quoteName(path)} with ${quoteName(source)}`;
    const stat = symbolic && backups ? undefined : yield* fs.find(source, symbolic || follows);
    const isOnlyName =
      stat && isSameFile(stat, existing) && (stat.links === 1 || (yield* isSameEntry(fs, source, path)));
    return isOnlyName ? `${quoteName(source)} and ${quoteName(path)} are the same file` : undefined;
  }

  private explain({ code, message }: SystemError, source: string, path: string): string {
    const { symbolic } = this.settings;
    const concernsSource = symbolic
      ? source === "" || code === "ENAMETOOLONG"
      : !["EEXIST", "ENOSPC", "EROFS"].includes(code);
    const pointer = concernsSource ? ` ${symbolic ? "->" : "=>"} ${quoteName(source)}` : "";
    return `failed to create ${symbolic ? "symbolic" : "hard"} link ${quoteName(path)}${pointer}: ${message}`;
  }
}
