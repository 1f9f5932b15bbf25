// Pairs up what is to be compared: files, folders, and things that one side lacks.
import { compareBytes, Failure, type Glob, onFreshStack, type Task, toLowerCase } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { asSystemError, baseName, isSameFile, joinPath, type Stat } from "@sandshell/bashkit-vfs";
import { compareFiles, type LoadedFile, nameOf, type Operand, printsEverything } from "./files.ts";
import type { Settings } from "./settings.ts";

export interface NameRules {
  readonly excluded: readonly Glob[];
  readonly ignoreCase: boolean;
}

/** Two folders being compared, and those that hold them. */
interface Folders {
  readonly old: Operand;
  readonly fresh: Operand;
  readonly parent: Folders | undefined;
}

const isFolder = ({ stat }: Operand): boolean => stat?.kind === "directory";

export class TreeComparer {
  foundDifference = false;

  constructor(
    private readonly ctx: Context,
    private readonly settings: Settings,
    private readonly names: NameRules,
    /** "diff" and its options, as they were typed. */
    private readonly command: string,
  ) {}

  *compareOperands(oldPath: string, newPath: string): Task<void> {
    const { newFile, unidirectionalNewFile } = this.settings.options;
    let old = yield* this.look(oldPath, 0, newFile || unidirectionalNewFile);
    let fresh = yield* this.look(newPath, 1, newFile);
    if (old && fresh && !old.stat && !fresh.stat) {
      // -N excuses one missing file, not two.
      old = yield* this.look(oldPath, 0);
      fresh = yield* this.look(newPath, 1);
    }
    if (old?.stat && fresh?.stat && isFolder(old) !== isFolder(fresh)) {
      if (oldPath === "-" || newPath === "-") throw new Failure("cannot compare '-' to a directory");
      if (isFolder(old)) old = yield* this.look(joinPath(oldPath, baseName(newPath)), 0);
      else fresh = yield* this.look(joinPath(newPath, baseName(oldPath)), 1);
    }
    if (old && fresh) yield* this.compare(old, fresh, undefined);
  }

  /** Undefined if it could not be looked at, which has been reported. */
  private *look(path: string, side: 0 | 1, mayBeMissing = false): Task<Operand | undefined> {
    const { ctx } = this;
    const { noDereference, label } = this.settings.options;
    try {
      const stat = yield* path === "-" ? ctx.stdin.stat() : ctx.fs.stat(path, !noDereference);
      return { path, stat, label: label?.[side] };
    } catch (thrown) {
      const { code, message } = asSystemError(thrown);
      if (mayBeMissing && code === "ENOENT") return this.missing(path, side);
      yield* ctx.fail(`${path}: ${message}`);
      return undefined;
    }
  }

  private missing(path: string, side: 0 | 1): Operand {
    return { path, stat: undefined, label: this.settings.options.label?.[side] };
  }

  private *compare(old: Operand, fresh: Operand, parent: Folders | undefined): Task<void> {
    const { options } = this.settings;
    const oldStat = (old.stat ?? fresh.stat)!;
    const newStat = fresh.stat ?? oldStat;
    const isSame = old.stat && fresh.stat && isSameFile(oldStat, newStat) && !printsEverything(this.settings);
    const bothAre = (kind: Stat["kind"]): boolean => oldStat.kind === kind && newStat.kind === kind;
    const eitherIs = (kind: Stat["kind"]): boolean => oldStat.kind === kind || newStat.kind === kind;
    if (bothAre("directory")) {
      if (isSame) return;
      if (this.settings.style === "merged") throw new Failure("-D option not supported with directories");
      if (parent && !options.recursive) yield* this.ctx.write(`Common subdirectories: ${old.path} and ${fresh.path}\n`);
      else yield* onFreshStack(this.compareFolders({ old, fresh, parent }));
    } else if (isSame) yield* this.reportSame(old, fresh);
    else if (bothAre("symlink") && old.stat && fresh.stat) {
      if (oldStat.target === newStat.target) yield* this.reportSame(old, fresh);
      else yield* this.reportDifference(`Symbolic links ${old.path} and ${fresh.path} differ`);
    } else if (eitherIs("directory") || eitherIs("symlink") || (parent && !bothAre("file"))) {
      yield* this.reportDifference(
        `File ${nameOf(old)} is a ${describe(oldStat)} while file ${nameOf(fresh)} is a ${describe(newStat)}`,
      );
    } else yield* this.compareContents(old, fresh, parent && this.command);
  }

  private *compareContents(old: Operand, fresh: Operand, command: string | undefined): Task<void> {
    const before = yield* this.load(old);
    const after = old.path === fresh.path ? before && { ...fresh, text: before.text } : yield* this.load(fresh);
    if (before && after) {
      if (yield* compareFiles(this.ctx, before, after, this.settings, command)) this.foundDifference = true;
      else yield* this.reportSame(old, fresh);
    }
    this.ctx.meter.release((before?.text.length ?? 0) + (after?.text.length ?? 0));
  }

  private *load(file: Operand): Task<LoadedFile | undefined> {
    const text = file.stat ? yield* this.ctx.attempt(this.ctx.readFile(file.path), () => file.path) : "";
    return text === undefined ? undefined : { ...file, text };
  }

  private *compareFolders(folders: Folders): Task<void> {
    const { old, fresh, parent } = folders;
    if (leadsBack(folders, "old") && leadsBack(folders, "fresh"))
      return yield* this.ctx.fail(`${(old.stat ? old : fresh).path}: recursive directory loop`);
    const oldNames = yield* this.list(old, !parent);
    const newNames = yield* this.list(fresh, !parent);
    if (!oldNames || !newNames) return;
    for (let x = 0, y = 0; x < oldNames.length || y < newNames.length;) {
      const order = x === oldNames.length ? 1 : y === newNames.length ? -1 : this.order(oldNames[x]!, newNames[y]!);
      yield* this.compareEntries(
        order <= 0 ? oldNames[x++] : undefined,
        order >= 0 ? newNames[y++] : undefined,
        folders,
      );
    }
  }

  private *compareEntries(oldName: string | undefined, newName: string | undefined, folders: Folders): Task<void> {
    const { newFile, unidirectionalNewFile } = this.settings.options;
    const name = (oldName ?? newName)!;
    if (!newFile && !(newName && (oldName || unidirectionalNewFile)))
      return yield* this.reportDifference(`Only in ${(oldName ? folders.old : folders.fresh).path}: ${name}`);
    const oldPath = joinPath(folders.old.path, name);
    const newPath = joinPath(folders.fresh.path, newName ?? name);
    const old = oldName ? yield* this.look(oldPath, 0) : this.missing(oldPath, 0);
    const fresh = newName ? yield* this.look(newPath, 1) : this.missing(newPath, 1);
    if (old && fresh) yield* this.compare(old, fresh, folders);
  }

  private *list({ path, stat }: Operand, isTop: boolean): Task<string[] | undefined> {
    const all = stat ? yield* this.ctx.attempt(this.ctx.fs.list(path), () => path) : [];
    if (!all) return undefined;
    const first = (isTop && this.settings.options.startingFile) || "";
    const kept: string[] = [];
    for (const name of all) if (this.order(name, first) >= 0 && !(yield* this.isExcluded(name))) kept.push(name);
    return this.names.ignoreCase ? kept.sort((a, b) => this.order(a, b)) : kept;
  }

  private *isExcluded(name: string): Task<boolean> {
    for (const glob of this.names.excluded) if (yield* glob.matches(name, this.ctx.meter)) return true;
    return false;
  }

  private order(a: string, b: string): number {
    return this.names.ignoreCase ? compareBytes(toLowerCase(a, true), toLowerCase(b, true)) : compareBytes(a, b);
  }

  private *reportSame(old: Operand, fresh: Operand): Task<void> {
    if (this.settings.options.reportIdenticalFiles)
      yield* this.ctx.write(`Files ${nameOf(old)} and ${nameOf(fresh)} are identical\n`);
  }

  private reportDifference(message: string): Task<void> {
    this.foundDifference = true;
    return this.ctx.write(`${message}\n`);
  }
}

function leadsBack(folders: Folders, side: "old" | "fresh"): boolean {
  const { stat } = folders[side];
  if (!stat) return true;
  for (let above = folders.parent; above; above = above.parent) if (isSameFile(above[side].stat!, stat)) return true;
  return false;
}

function describe({ kind, size }: Stat): string {
  if (kind === "file") return size === 0 ? "regular empty file" : "regular file";
  return kind === "symlink" ? "symbolic link" : kind === "device" ? "character special file" : kind;
}
