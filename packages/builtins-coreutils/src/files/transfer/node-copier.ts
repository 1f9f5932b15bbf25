// Copying one file that is not a folder.
import { ENTRY_BYTES, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { type Context, FOR_READING, type OpenFile } from "@sandshell/bashkit-core";
import { asSystemError, dirName, fileKey, isSameFile, type Path, SystemError } from "@sandshell/bashkit-vfs";
import { copyContents } from "./contents.ts";
import { type Clearance, describeTransfer, type OverwriteSettings, type Transfer } from "./overwrite.ts";

export type Attribute = "mode" | "timestamps" | "links";

export interface CopySettings extends OverwriteSettings {
  readonly follow: "none" | "start" | "all";
  readonly preserved: ReadonlySet<Attribute>;
  readonly recursive?: boolean | undefined;
  /** Read FIFOs and devices, rather than make their like. */
  readonly readsSpecialFiles?: boolean | undefined;
  /** Remove a target that cannot be opened or linked over. */
  readonly force?: boolean | undefined;
  /** New files start from 0o666 and folders from 0o777, not from their source's mode. */
  readonly defaultModes?: boolean | undefined;
  readonly attributesOnly?: boolean | undefined;
  readonly oneFileSystem?: boolean | undefined;
  readonly verbose?: boolean | undefined;
}

/** A transfer, with the paths to use in system calls. `source` and `target` are for messages. */
export interface Copy extends Transfer {
  readonly from: Path;
  readonly to: Path;
}

export class NodeCopier {
  /** Where each file that may turn up again was first copied to. */
  private firstCopies: Map<string, Path> | undefined = undefined;

  constructor(
    private readonly ctx: Context,
    private readonly settings: CopySettings,
  ) {}

  /** Returns false once it has reported a failure. */
  *copy(copy: Copy, clearance: Clearance): Task<boolean> {
    const { method, preserved, follow, readsSpecialFiles, removeFirst, force, clobber } = this.settings;
    const { stat } = copy;
    const { existing } = clearance;
    const key = preserved.has("links") && (stat.links > 1 || follow !== "none") ? fileKey(stat) : undefined;
    const firstCopy = key === undefined ? undefined : this.firstCopies?.get(key);
    const isLink = method === "link" || method === "symlink";
    const hasContents =
      !isLink && !firstCopy && (stat.kind === "file" || (stat.kind !== "symlink" && readsSpecialFiles));
    const isRemoved = existing && (removeFirst || (isLink ? force || clobber === "interactive" : !hasContents));
    if (isRemoved && !(yield* this.remove(copy))) return false;
    if (this.settings.verbose) yield* this.announce(copy, clearance);

    if (firstCopy) return yield* this.hardLink(firstCopy, copy);
    if (method === "link") return yield* this.hardLink(copy.from, copy);
    if (method === "symlink") return yield* this.symlinkToSource(copy);
    if (!(yield* hasContents ? this.copyFile(copy, !!existing && !isRemoved) : this.recreate(copy))) return false;
    if (key !== undefined) {
      this.ctx.meter.hold(2 * ENTRY_BYTES + copy.target.length);
      this.firstCopies ??= new Map();
      this.firstCopies.set(key, copy.to);
    }
    return preserved.size === 0 || (yield* this.preserve(copy));
  }

  announce(copy: Copy, clearance: Clearance): Task<void> {
    const { ctx } = this;
    if (this.settings.method !== "move") return ctx.write(describeTransfer(copy, clearance));
    const isFolder = copy.stat.kind === "directory";
    return ctx.write(
      isFolder ? `created directory ${quoteName(copy.target)}\n` : `copied ${describeTransfer(copy, clearance)}`,
    );
  }

  /** Gives the target the attributes that are to be kept, or else `mode`. */
  *preserve({ stat, to, target }: Copy, mode?: number): Task<boolean> {
    const { ctx } = this;
    const { preserved } = this.settings;
    const isLink = stat.kind === "symlink";
    const times = preserved.has("timestamps") ? { atime: stat.atime, mtime: stat.mtime } : undefined;
    const attributes = { ...times, mode: preserved.has("mode") && !isLink ? stat.mode : mode };
    if (!times && attributes.mode === undefined) return true;
    const what = (): string => `preserving ${times ? "times" : "permissions"} for ${quoteName(target)}`;
    return (yield* ctx.attempt(ctx.fs.update(to, attributes, !isLink), what)) === true;
  }

  private *copyFile(copy: Copy, exists: boolean): Task<boolean> {
    const { ctx } = this;
    const from = yield* ctx.attempt(
      ctx.fs.open(copy.from, FOR_READING),
      () => `cannot open ${quoteName(copy.source)} for reading`,
    );
    if (!from) return false;
    let to: OpenFile | undefined;
    try {
      to = yield* this.openTarget(copy, exists);
      return !!to && (this.settings.attributesOnly || (yield* copyContents(ctx, from, to, copy)));
    } finally {
      from.release();
      to?.release();
    }
  }

  private *openTarget(copy: Copy, exists: boolean): Task<OpenFile | undefined> {
    const { ctx } = this;
    const { force, defaultModes, attributesOnly } = this.settings;
    const mode = defaultModes ? 0o666 : copy.stat.mode & 0o777;
    try {
      const how = exists
        ? { write: true, truncate: !attributesOnly }
        : { write: true, create: true, exclusive: true, mode };
      return yield* ctx.fs.open(copy.to, how);
    } catch (thrown) {
      const error = asSystemError(thrown);
      if (exists && force) return (yield* this.remove(copy)) ? yield* this.openTarget(copy, false) : undefined;
      const name = quoteName(copy.target);
      const { message } = error.code === "EISDIR" ? new SystemError("ENOTDIR") : error;
      if (error.code === "EEXIST") yield* ctx.fail(`not writing through dangling symlink ${name}`);
      else yield* ctx.fail(`cannot create regular file ${name}: ${message}`);
      return undefined;
    }
  }

  private *recreate({ stat, to, target }: Copy): Task<boolean> {
    const { ctx } = this;
    if (stat.kind === "device") {
      yield* ctx.fail(`cannot create special file ${quoteName(target)}: ${new SystemError("EPERM").message}`);
      return false;
    }
    const isFifo = stat.kind === "fifo";
    const making = isFifo ? ctx.fs.mkfifo(to, stat.mode) : ctx.fs.symlink(stat.target!, to);
    return (
      (yield* ctx.attempt(making, () => `cannot create ${isFifo ? "fifo" : "symbolic link"} ${quoteName(target)}`)) ===
      true
    );
  }

  private *hardLink(from: Path, { source, stat, to, target }: Copy): Task<boolean> {
    const { ctx } = this;
    const what = (): string => `cannot create hard link ${quoteName(target)} to ${quoteName(source)}`;
    return (yield* ctx.attempt(ctx.fs.link(from, to, stat.kind !== "symlink"), what)) === true;
  }

  private *symlinkToSource({ source, to, target }: Copy): Task<boolean> {
    const { ctx } = this;
    const folder = source.startsWith("/") ? undefined : yield* ctx.fs.find(dirName(target));
    if (folder && !isSameFile(folder, yield* ctx.fs.stat("."))) {
      yield* ctx.fail(`${quoteNameIfNeeded(target)}: can make relative symbolic links only in current directory`);
      return false;
    }
    const what = (): string => `cannot create symbolic link ${quoteName(target)} to ${quoteName(source)}`;
    return (yield* ctx.attempt(ctx.fs.symlink(source, to), what)) === true;
  }

  private *remove({ to, target }: Copy): Task<boolean> {
    const { ctx } = this;
    if (!(yield* ctx.attempt(ctx.fs.unlink(to), () => `cannot remove ${quoteName(target)}`))) return false;
    if (this.settings.verbose) yield* ctx.write(`removed ${quoteName(target)}\n`);
    return true;
  }
}
