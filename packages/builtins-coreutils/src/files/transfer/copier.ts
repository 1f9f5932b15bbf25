import { quoteName, type Task } from "@sandshell/bashkit-base";
import { type Context, type Visitor, type WalkEntry, walk } from "@sandshell/bashkit-core";
import {
  asSystemError,
  isSameFile,
  joinPath,
  type Path,
  type Place,
  type Stat,
  type SystemError,
} from "@sandshell/bashkit-vfs";
import { type Copy, type CopySettings, NodeCopier } from "./node-copier.ts";
import { type Clearance, OverwriteGuard, VACANT } from "./overwrite.ts";

/** A folder that is being filled. */
interface Destination {
  readonly copy: Copy;
  readonly place: Place;
  readonly isNew: boolean;
  /** The mode to give it once it is full, if that would not have let us fill it. */
  readonly finalMode: number | undefined;
}

const OWNER_ALL = 0o700;

/** Copies files and trees, for cp, install, and mv across mounts. */
export class Copier implements Visitor {
  readonly follow: CopySettings["follow"];
  private readonly guard: OverwriteGuard;
  private readonly nodes: NodeCopier;
  private readonly open: Destination[] = [];
  private target = "";
  private staging: string | undefined = undefined;
  /** The top folder of the copy, which the walk must not enter. */
  private top: Stat | undefined = undefined;
  private isComplete = true;

  constructor(
    private readonly ctx: Context,
    private readonly settings: CopySettings,
  ) {
    this.follow = settings.follow;
    this.guard = new OverwriteGuard(ctx, settings);
    this.nodes = new NodeCopier(ctx, settings);
  }

  /** Returns whether everything was copied. With `staging`, a free name, the copy is made there instead. */
  *copy(source: string, target: string, staging?: string): Task<boolean> {
    this.target = target;
    this.staging = staging;
    this.top = undefined;
    this.isComplete = true;
    yield* walk(this.ctx.fs, source, this);
    if (this.isComplete) this.guard.created.add(target);
    return this.isComplete;
  }

  *enter({ path: source, at: from, name, stat, depth }: WalkEntry): Task<"skip" | undefined> {
    const { ctx, settings } = this;
    const isFolder = stat.kind === "directory";
    if (isFolder && !settings.recursive)
      return yield* this.fail(
        `${ctx.name === "cp" ? "-r not specified; " : ""}omitting directory ${quoteName(source)}`,
      );
    if (stat.kind === "symlink" && (this.follow === "all" || (this.follow === "start" && depth === 0)))
      return yield* this.fail(`cannot stat ${quoteName(source)}: No such file or directory`);
    if (this.top && isSameFile(stat, this.top)) {
      const { copy } = this.open[0]!;
      return yield* this.fail(
        `cannot copy a directory, ${quoteName(copy.source)}, into itself, ${quoteName(copy.target)}`,
      );
    }
    const parent = this.open.at(-1);
    const target = parent ? joinPath(parent.copy.target, name) : this.target;
    const to: Path = parent ? { base: parent.place, relative: name } : (this.staging ?? target);
    const copy: Copy = { source, stat, target, from, to };
    const clearance = (parent ? parent.isNew : this.staging) ? VACANT : yield* this.guard.clear(copy);
    if (clearance && isFolder) return yield* this.enterFolder(copy, clearance);
    if (clearance && (yield* this.nodes.copy(copy, clearance))) return undefined;
    if (clearance?.backup !== undefined)
      yield* ctx.attempt(ctx.fs.rename(clearance.backup, target), () => `cannot un-backup ${quoteName(target)}`);
    this.isComplete = false;
    return "skip";
  }

  *leave(): Task<void> {
    const { copy, finalMode } = this.open.pop()!;
    if (!(yield* this.nodes.preserve(copy, finalMode))) this.isComplete = false;
  }

  error(path: string, { message }: SystemError, stage: "stat" | "list"): Task<unknown> {
    return this.fail(`cannot ${stage === "stat" ? "stat" : "access"} ${quoteName(path)}: ${message}`);
  }

  loop({ path }: WalkEntry): Task<unknown> {
    return this.fail(`cannot copy cyclic symbolic link ${quoteName(path)}`);
  }

  private *enterFolder(copy: Copy, clearance: Clearance): Task<"skip" | undefined> {
    const { ctx, settings } = this;
    const { fs } = ctx;
    const isNew = !clearance.existing;
    const mode = (settings.defaultModes ? 0o777 : copy.stat.mode & 0o1777) & ~fs.umask;
    const finalMode = isNew && (mode & OWNER_ALL) !== OWNER_ALL ? mode : undefined;
    try {
      if (isNew) yield* fs.mkdir(copy.to, mode);
      if (finalMode !== undefined) yield* fs.update(copy.to, { mode: mode | OWNER_ALL });
      this.top ??= yield* fs.stat(copy.to);
      this.open.push({ copy, place: yield* fs.locate(copy.to), isNew, finalMode });
    } catch (thrown) {
      return yield* this.fail(`cannot create directory ${quoteName(copy.target)}: ${asSystemError(thrown).message}`);
    }
    if (isNew && settings.verbose) yield* this.nodes.announce(copy, clearance);
    if (!settings.oneFileSystem || copy.stat.device === this.open[0]!.copy.stat.device) return undefined;
    yield* this.leave();
    return "skip";
  }

  private *fail(message: string): Task<"skip"> {
    this.isComplete = false;
    yield* this.ctx.fail(message);
    return "skip";
  }
}
