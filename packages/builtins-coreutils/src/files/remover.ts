import { quoteName, type Task } from "@sandshell/bashkit-base";
import { type Context, type Visitor, type WalkEntry, walk } from "@sandshell/bashkit-core";
import { asSystemError, SystemError, WRITE } from "@sandshell/bashkit-vfs";
import { confirm } from "./confirm.ts";
import { kindNoun } from "./describe.ts";

export interface RemovalSettings {
  readonly recursive?: boolean | undefined;
  readonly emptyFolders?: boolean | undefined;
  readonly ignoreMissing?: boolean | undefined;
  readonly interactive?: boolean | undefined;
  readonly oneFileSystem?: boolean | undefined;
  readonly verbose?: boolean | undefined;
}

/** Removes files and trees, for rm and for mv across mounts. */
export class Remover implements Visitor {
  /** How many folders the walk is in. */
  private depth = 0;
  /** How many of those hold something that stays, so that there is no use in trying to remove them. */
  private kept = 0;
  private listError: SystemError | undefined = undefined;

  constructor(
    private readonly ctx: Context,
    private readonly settings: RemovalSettings,
  ) {}

  remove(path: string): Task<unknown> {
    return walk(this.ctx.fs, path, this);
  }

  enter(entry: WalkEntry): Task<"skip" | undefined> {
    return entry.stat.kind === "directory" ? this.enterFolder(entry) : this.erase(entry);
  }

  *leave(entry: WalkEntry): Task<void> {
    if (this.kept <= --this.depth) yield* this.erase(entry);
    else this.keepFoldersAbove();
    this.listError = undefined;
  }

  *error(path: string, error: SystemError, stage: "stat" | "list"): Task<void> {
    // A folder that cannot be read can still be removed, if it is empty.
    if (stage === "list") this.listError = error;
    else yield* this.report(path, error);
  }

  private *enterFolder(entry: WalkEntry): Task<"skip" | undefined> {
    const { ctx, settings } = this;
    const { path, stat, parent } = entry;
    if (!settings.recursive) {
      yield* settings.emptyFolders ? this.erase(entry) : this.report(path, new SystemError("EISDIR"));
      return "skip";
    }
    if (settings.oneFileSystem && parent && parent.stat.device !== stat.device) {
      yield* ctx.fail(`skipping ${quoteName(path)}, since it's on a different device`);
    } else if (!settings.interactive || (yield* this.isEmpty(entry)) || (yield* this.ask("descend into", entry))) {
      this.depth++;
      return undefined;
    }
    this.keepFoldersAbove();
    return "skip";
  }

  private *erase(entry: WalkEntry): Task<undefined> {
    const { ctx, settings } = this;
    const isFolder = entry.stat.kind === "directory";
    if (settings.interactive && !(yield* this.ask("remove", entry))) return;
    try {
      yield* isFolder ? ctx.fs.rmdir(entry.at) : ctx.fs.unlink(entry.at);
      if (settings.verbose) yield* ctx.write(`removed ${isFolder ? "directory " : ""}${quoteName(entry.path)}\n`);
    } catch (thrown) {
      const error = asSystemError(thrown);
      yield* this.report(entry.path, this.listError ?? error);
    }
  }

  private *report(path: string, { code, message }: SystemError): Task<void> {
    if (this.settings.ignoreMissing && (code === "ENOENT" || code === "ENOTDIR")) return;
    this.keepFoldersAbove();
    yield* this.ctx.fail(`cannot remove ${quoteName(path)}: ${message}`);
  }

  private keepFoldersAbove(): void {
    this.kept = this.depth;
  }

  private *isEmpty({ at }: WalkEntry): Task<boolean> {
    try {
      return (yield* this.ctx.fs.list(at)).length === 0;
    } catch (thrown) {
      asSystemError(thrown);
      return false;
    }
  }

  private *ask(verb: string, { path, at, stat }: WalkEntry): Task<boolean> {
    const { ctx } = this;
    const isProtected = stat.kind !== "symlink" && !(yield* ctx.fs.allows(at, WRITE));
    const noun = `${isProtected ? "write-protected " : ""}${kindNoun(stat)}`;
    return yield* confirm(ctx, `${ctx.name}: ${verb} ${noun} ${quoteName(path)}? `);
  }
}
