import { andThen, PAUSE, ready, type Task, toLowerCase } from "@sandshell/bashkit-base";
import { type Context, walk } from "@sandshell/bashkit-core";
import { dirName, joinPath, type Place, type Stat } from "@sandshell/bashkit-vfs";
import { checkLength, error } from "../errors.ts";
import type { Repository } from "../repository.ts";
import { pruneFolders, readContents, readSmallFile } from "../store/disk.ts";
import { isIntended } from "../store/index.ts";
import { Flag, type IndexEntry } from "../store/index-format.ts";
import { type GitObject, idOf, isRegular, isSame, Mode, type Version } from "../store/objects.ts";
import { Refs } from "../store/refs.ts";
import { Conversion } from "./conversion.ts";
import { folderOf } from "./folder-rules.ts";
import { Ignores } from "./ignores.ts";

const NOTHING = ready(undefined);

/** A tree may name anything, and must not reach outside the work tree or into .git. */
export function checkPath(path: string): void {
  checkLength(path);
  if (/(?:^|[/\\])(?:\.{0,2}|(?:\.git|git~1)[. ]*)(?:\/|$)/.test(toLowerCase(path, true).replace(/\\(?![.g])/g, "_")))
    throw error(`invalid path '${path}'`, 128);
}

/** The files that are checked out. Paths start at the top, and never lead through a symlink. */
export class WorkTree {
  readonly ignores: Ignores;
  readonly conversion: Conversion;
  private readonly ctx: Context;
  private readonly trustsModes: boolean;
  /** By their paths, each with a slash at the end. Null for what is not a folder. */
  private readonly folders = new Map<string, Place | null>();

  constructor(
    private readonly repo: Repository,
    readonly root: string,
  ) {
    this.ctx = repo.ctx;
    this.ignores = new Ignores(repo);
    this.conversion = new Conversion(repo);
    this.trustsModes = repo.config.flag("core.fileMode") !== false;
  }

  absolute(path: string): string {
    return joinPath(this.root, path);
  }

  stat(path: string): Task<Stat | undefined> {
    const folder = folderOf(path);
    const base = this.folders.get(folder);
    if (base === undefined) return andThen(this.locate(folder), () => this.stat(path));
    return base ? this.ctx.fs.find({ base, relative: path.slice(folder.length) || "." }, false) : NOTHING;
  }

  /** As a blob would hold it. */
  *read(path: string, stat: Stat): Task<string> {
    if (stat.kind === "symlink") return stat.target!;
    return yield* this.conversion.toBlob(path, yield* readContents(this.ctx, this.absolute(path)));
  }

  /** The entry itself if its file is unchanged, and undefined if that is gone. */
  inspect(entry: IndexEntry): Task<IndexEntry | undefined> {
    if ((entry.flags ?? 0) & (Flag.AssumeUnchanged | Flag.SkipWorkTree)) return ready(entry);
    return andThen(this.stat(entry.path), (stat) => {
      if (!stat) return NOTHING;
      const { stamp } = entry;
      const looksSame = stamp?.mtime === stat.mtime && stamp.ctime === stat.ctime && stamp.size === stat.size >>> 0;
      if (!looksSame || this.modeOf(stat, entry) !== entry.mode) return this.reread(entry, stat);
      entry.isSeen = true;
      return ready(entry);
    });
  }

  /** What a path holds now. With `stores`, its blob is written; without, it can be read until the command ends. */
  *capture(path: string, known: Version | undefined, stores: boolean): Task<IndexEntry | undefined> {
    const { objects, meter } = this.repo;
    const stat = yield* this.stat(path);
    if (stat?.kind === "directory") {
      const id = (yield* this.nestedHead(path)) ?? (known?.mode === Mode.Submodule ? known.id : undefined);
      return id === undefined ? undefined : { path, mode: Mode.Submodule, id };
    }
    if (stat?.kind !== "file" && stat?.kind !== "symlink") return undefined;
    const id = stores ? yield* this.store(path, stat) : yield* idOf(yield* this.blobOf(path, stat), meter);
    if (!stores && id !== known?.id) objects.imagine(id, () => this.blobOf(path, stat));
    return { path, mode: this.modeOf(stat, known), id, stamp: stat };
  }

  /** Whether a folder is a repository of its own. */
  *isNested(path: string): Task<boolean> {
    const kind = (yield* this.stat(`${path}/.git`))?.kind;
    return kind === "file" || (kind !== undefined && (yield* this.stat(`${path}/.git/HEAD`)) !== undefined);
  }

  /** Whether writing a file would destroy something: at its path, or where a folder above it must be. */
  *isOccupied(path: string): Task<boolean> {
    for (const { index } of path.matchAll(/\//g)) {
      const kind = (yield* this.stat(path.slice(0, index)))?.kind;
      if (kind !== "directory") return kind !== undefined;
    }
    return (yield* this.stat(path)) !== undefined;
  }

  /** Whether it is one, or has one somewhere below. */
  *holdsRepository(top: string): Task<boolean> {
    const pending = [top];
    for (const path of pending) {
      if (this.ctx.meter.step(10)) yield PAUSE;
      if ((yield* this.stat(path))?.kind !== "directory") continue;
      if (yield* this.isNested(path)) return true;
      for (const name of yield* this.ctx.fs.list(this.absolute(path))) pending.push(`${path}/${name}`);
    }
    return false;
  }

  /** Replaces whatever is in the way, so the caller checks first that nothing would be lost. */
  *write(path: string, { mode, id }: Version, contents?: string): Task<IndexEntry> {
    const { ctx } = this;
    checkPath(path);
    const blob = contents ?? (mode === Mode.Submodule ? "" : yield* this.repo.objects.blob(id));
    const text = isRegular(mode) ? yield* this.conversion.toFile(path, blob) : blob;
    yield* this.makeFolder(folderOf(path));
    const old = yield* this.stat(path);
    if (mode === Mode.Submodule && old?.kind === "directory") return { path, mode, id };
    if (old) yield* this.erase(path);
    const place = this.absolute(path);
    if (mode === Mode.Submodule) yield* this.makeFolder(`${path}/`);
    else if (mode === Mode.Link) yield* ctx.fs.symlink(text, place);
    else
      yield* ctx.writeFile(place, text, { write: true, create: true, exclusive: true, mode: mode & 1 ? 0o777 : 0o666 });
    if (path.endsWith(".gitattributes")) this.conversion.attributes.rules.forget();
    if (ctx.meter.step(50)) yield PAUSE;
    return { path, mode, id, stamp: yield* this.stat(path) };
  }

  /** Removes a file, and the folders that this leaves empty. A folder in its place stays unless it is empty. */
  *remove(path: string): Task<void> {
    checkPath(path);
    const stat = yield* this.stat(path);
    const place = this.absolute(path);
    if (stat && stat.kind !== "directory") yield* this.ctx.fs.unlink(place);
    if (stat || this.folders.get(folderOf(path)))
      yield* pruneFolders(this.ctx, stat?.kind === "directory" ? place : dirName(place), this.root);
    this.folders.clear();
    if (this.ctx.meter.step(50)) yield PAUSE;
  }

  /** Removes a file, or a folder with all that it holds. */
  *erase(path: string): Task<void> {
    const { fs } = this.ctx;
    if ((yield* this.stat(path))?.kind !== "directory") return yield* fs.unlink(this.absolute(path));
    yield* eraseTree(this.ctx, this.absolute(path));
    this.folders.clear();
  }

  *move(from: string, to: string): Task<void> {
    yield* this.ctx.fs.rename(this.absolute(from), this.absolute(to));
    this.folders.clear();
  }

  private *blobOf(path: string, stat: Stat): Task<GitObject> {
    return { type: "blob", data: yield* this.read(path, stat) };
  }

  private *store(path: string, stat: Stat): Task<string> {
    if (stat.kind === "symlink") return yield* this.repo.objects.write("blob", stat.target!);
    const contents = yield* readContents(this.ctx, this.absolute(path));
    const blob = yield* this.conversion.toBlob(path, contents);
    const warning = yield* this.conversion.warningFor(path, contents, blob);
    if (warning) yield* this.ctx.writeError(warning);
    return yield* this.repo.objects.write("blob", blob);
  }

  private *reread(entry: IndexEntry, stat: Stat): Task<IndexEntry | undefined> {
    if (stat.kind === "directory" && entry.mode !== Mode.Submodule) return undefined;
    const current = yield* this.capture(entry.path, entry, false);
    if (!isSame(current, entry) || isIntended(entry)) return current;
    entry.stamp = current!.stamp;
    if (entry.stamp) (yield* this.repo.index()).hasNewStamps = true;
    return entry;
  }

  modeOf({ kind, mode }: Stat, known: Version | undefined): number {
    if (kind !== "file") return kind === "symlink" ? Mode.Link : Mode.Tree;
    if (!this.trustsModes) return known && isRegular(known.mode) ? known.mode : Mode.File;
    return mode & 0o100 ? Mode.Executable : Mode.File;
  }

  private *nestedHead(path: string): Task<string | undefined> {
    if (!(yield* this.isNested(path))) return undefined;
    const folder = this.absolute(path);
    const link = /^gitdir: (.*)/.exec((yield* readSmallFile(this.ctx, `${folder}/.git`)) ?? "")?.[1] ?? ".git";
    const gitDir = link.startsWith("/") ? link : `${folder}/${link}`;
    return yield* new Refs(
      this.ctx,
      (name) => `${gitDir}/${name}`,
      () => undefined,
    ).get("HEAD");
  }

  private *locate(folder: string): Task<void> {
    const path = folder.slice(0, -1);
    const exists = folder === "" || (yield* this.stat(path))?.kind === "directory";
    const above = this.folders.get(folderOf(path));
    const at = above && path ? { base: above, relative: path.slice(folderOf(path).length) } : this.root;
    this.folders.set(folder, exists ? yield* this.ctx.fs.locate(at) : null);
  }

  private *makeFolder(folder: string): Task<void> {
    if (folder === "" || this.folders.get(folder)) return;
    const path = folder.slice(0, -1);
    yield* this.makeFolder(folderOf(path));
    const kind = (yield* this.stat(path))?.kind;
    if (kind === "directory") return;
    if (kind) yield* this.erase(path);
    yield* this.ctx.fs.mkdir(this.absolute(path));
    this.folders.delete(folder);
  }
}

export function eraseTree({ fs }: Context, path: string): Task<unknown> {
  return walk(fs, path, {
    enter: ({ at, stat }) => (stat.kind === "directory" ? NOTHING : fs.unlink(at)),
    leave: ({ at }) => fs.rmdir(at),
    error(_, problem) {
      throw problem;
    },
  });
}
