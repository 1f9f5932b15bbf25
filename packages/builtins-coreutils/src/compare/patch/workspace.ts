// Every change that patch makes to files.
import type { Task } from "@sandshell/bashkit-base";
import { type Context, FOR_APPENDING, FOR_WRITING, replaceFile } from "@sandshell/bashkit-core";
import { asSystemError, baseName, dirName, isWithin, type Stat } from "@sandshell/bashkit-vfs";
import { backupPath, readBackups } from "../../files/transfer/backup.ts";
import type { Options } from "./options.ts";
import { fatal } from "./source.ts";

export interface Contents {
  /** A symlink's text is its target. */
  readonly text: string;
  readonly isSymlink: boolean;
  readonly mode: number | undefined;
}

export class Workspace {
  /** Files that this run has written. Their originals are gone or backed up already. */
  private readonly written = new Set<string>();
  /** What git patches have replaced: a later copy or rename in the same patch means the original. */
  private readonly originals = new Map<string, Contents>();
  private readonly movedOnto = new Set<string>();

  constructor(
    private readonly ctx: Context,
    private readonly options: Options,
  ) {}

  find(path: string): Task<Stat | undefined> {
    return this.ctx.fs.find(path, this.options.followSymlinks === true);
  }

  /** Whether a symlink among a path's folders leads out of the working folder. */
  *leadsOut(path: string): Task<boolean> {
    const { fs } = this.ctx;
    let folder = dirName(path);
    while (folder !== dirName(folder) && !(yield* fs.find(folder))) folder = dirName(folder);
    return folder !== "." && !isWithin(yield* fs.realPath(folder), fs.workingFolder);
  }

  *read(path: string, stat: Stat | undefined, operation?: "rename" | "copy"): Task<Contents> {
    const original = (operation === "copy" || (operation && this.movedOnto.has(path))) && this.originals.get(path);
    if (original) return original;
    if (!stat) return { text: "", isSymlink: false, mode: undefined };
    if (stat.kind === "symlink") return { text: stat.target!, isSymlink: true, mode: undefined };
    const text = yield* orFatal(this.ctx.readFile(path === "-" ? "./-" : path), `Can't open file ${path}`);
    return { text, isSymlink: false, mode: stat.mode };
  }

  /** To be called before a git patch replaces a file. */
  *remember(path: string, isMove: boolean): Task<void> {
    const stat = yield* this.find(path);
    if (stat?.kind !== "file" || this.originals.has(path)) return;
    this.originals.set(path, yield* this.read(path, stat));
    if (isMove) this.movedOnto.add(path);
  }

  write(path: string, contents: Contents, backsUp: boolean): Task<void> {
    return orFatal(this.replace(path, contents, backsUp), `Can't create file ${path}`);
  }

  /** Folders that this leaves empty go too. A file that another has been renamed to stays. */
  *remove(path: string, backsUp: boolean): Task<void> {
    const { fs } = this.ctx;
    if (this.movedOnto.has(path)) return;
    if (backsUp) yield* this.backUp(path);
    if (yield* fs.find(path, false)) yield* orFatal(fs.unlink(path), `Can't remove file ${path}`);
    try {
      for (let folder = dirName(path); folder !== dirName(folder); folder = dirName(folder)) yield* fs.rmdir(folder);
    } catch (thrown) {
      asSystemError(thrown);
    }
  }

  /** A file that does not exist yet gets an empty backup. */
  *backUp(path: string): Task<void> {
    if (this.written.has(path)) return;
    const original = yield* this.read(path, yield* this.find(path));
    yield* this.write(yield* orFatal(this.backupPathOf(path), `Can't back up file ${path}`), original, false);
    this.written.add(path);
  }

  /** For rejects and `-o`: the first text of a run replaces the file, and later ones are added. */
  *collect(path: string, text: string): Task<void> {
    const how = this.written.has(path) ? FOR_APPENDING : FOR_WRITING;
    this.written.add(path);
    yield* orFatal(this.ctx.fs.mkdirAll(dirName(path)), `Can't create file ${path}`);
    yield* orFatal(this.ctx.writeFile(path, text, how), `Can't create file ${path}`);
  }

  private *replace(path: string, { text, isSymlink, mode }: Contents, backsUp: boolean): Task<void> {
    const { fs } = this.ctx;
    yield* fs.mkdirAll(dirName(path));
    if (backsUp) yield* this.backUp(path);
    this.written.add(path);
    if (isSymlink) {
      if (yield* fs.find(path, false)) yield* fs.unlink(path);
      return yield* fs.symlink(text, path);
    }
    yield* replaceFile(this.ctx, path, (output) => output.write(text));
    if (mode !== undefined) yield* fs.update(path, { mode });
  }

  private *backupPathOf(path: string): Task<string> {
    const { ctx } = this;
    const { prefix = "", basenamePrefix = "", suffix = "", versionControl } = this.options;
    const name = baseName(path);
    if (prefix || basenamePrefix || suffix)
      return prefix + path.slice(0, -name.length) + basenamePrefix + name + suffix;
    const backup = versionControl ?? ctx.env.get("PATCH_VERSION_CONTROL") ?? true;
    const backups = readBackups(ctx, { backup, suffix: ctx.env.get("SIMPLE_BACKUP_SUFFIX") || ".orig" });
    // GNU patch reads "none" as "numbered".
    return yield* backupPath(ctx, path, backups ?? { control: "numbered", suffix });
  }
}

export function* orFatal<T>(task: Task<T>, what: string): Task<T> {
  try {
    return yield* task;
  } catch (thrown) {
    throw fatal(`${what} : ${asSystemError(thrown).message}`);
  }
}
