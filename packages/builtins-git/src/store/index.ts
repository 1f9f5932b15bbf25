import { type Meter, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { fatal } from "../errors.ts";
import type { Pathspec } from "../work/pathspec.ts";
import { ID_BYTES } from "./binary.ts";
import { readIfPresent, withLock } from "./disk.ts";
import { Flag, formatIndex, type IndexEntry, parseIndex, type StagedEntry } from "./index-format.ts";
import type { Version } from "./objects.ts";

export type Conflict = readonly [base: Version | undefined, ours: Version | undefined, theirs: Version | undefined];

export const isIntended = ({ flags = 0 }: IndexEntry): boolean => (flags & Flag.IntentToAdd) !== 0;

/** The staging area. A path has either an entry or a conflict. */
export class Index {
  readonly entries = new Map<string, IndexEntry>();
  readonly conflicts = new Map<string, Conflict>();
  /** Whether a file was found unchanged though its stamp was not, so that saving would spare reading it again. */
  hasNewStamps = false;
  /** The tree that it holds, where the real git has noted that and nothing has changed since. */
  knownTree: string | undefined;
  private readonly meter: Meter;
  private checksum = "";
  /** Every folder that holds a path, and perhaps some that no longer do. */
  private folders: Set<string> | undefined;

  private constructor(
    private readonly ctx: Context,
    private readonly file: string,
  ) {
    this.meter = ctx.meter;
  }

  static *read(ctx: Context, file: string): Task<Index> {
    const index = new Index(ctx, file);
    const written = (yield* ctx.fs.find(file))?.mtime ?? 0;
    const text = yield* readIfPresent(ctx, file);
    if (text === undefined) return index;
    index.checksum = text.slice(-ID_BYTES);
    index.knownTree = yield* parseIndex(text, ctx.meter, (entry, stage) => {
      // A file may have changed again within the tick in which it was recorded.
      if (entry.stamp!.mtime >= written) entry.stamp = undefined;
      if (stage === 0) return void index.entries.set(entry.path, entry);
      const [base, ours, theirs] = index.conflicts.get(entry.path) ?? [];
      index.conflicts.set(entry.path, [
        stage === 1 ? entry : base,
        stage === 2 ? entry : ours,
        stage === 3 ? entry : theirs,
      ]);
    });
    return index;
  }

  has(path: string): boolean {
    return this.entries.has(path) || this.conflicts.has(path);
  }

  /** Takes the place of a conflict, and of any file or folder that is in the way. */
  set(entry: IndexEntry): void {
    const { path } = entry;
    this.knownTree = undefined;
    if (!this.has(path)) this.makeRoom(path);
    this.conflicts.delete(path);
    this.entries.set(path, entry);
  }

  setConflict(path: string, conflict: Conflict): void {
    this.delete(path);
    this.conflicts.set(path, conflict);
    if (this.folders) addFolders(this.folders, path);
  }

  delete(path: string): void {
    this.knownTree = undefined;
    this.entries.delete(path);
    this.conflicts.delete(path);
  }

  /** In order, with those that have conflicts. */
  *paths(pathspec?: Pathspec): Task<string[]> {
    const all = yield* sortMetered([...this.entries.keys(), ...this.conflicts.keys()], this.meter);
    return pathspec ? yield* pathspec.filter(all) : all;
  }

  /** The entries that a commit would hold. */
  committable(): IndexEntry[] {
    return [...this.entries.values()].filter((entry) => !isIntended(entry));
  }

  *listStages(pathspec?: Pathspec): Task<StagedEntry[]> {
    const staged: StagedEntry[] = [];
    for (const path of yield* this.paths(pathspec)) {
      const conflict = this.conflicts.get(path);
      if (!conflict) staged.push([this.entries.get(path)!, 0]);
      else
        for (const [at, side] of conflict.entries())
          if (side) staged.push([{ path, mode: side.mode, id: side.id }, at + 1]);
      if (this.meter.step()) yield PAUSE;
    }
    return staged;
  }

  /** Fails now if saving would, before any file is touched. */
  checkWritable(): Task<void> {
    return withLock(this.ctx, this.file, "", (lock) => this.ctx.fs.unlink(lock));
  }

  /** The lock is held only for the writing, so that a command which is stopped leaves none behind. */
  *save(): Task<void> {
    const text = yield* formatIndex(yield* this.listStages(), this.meter);
    yield* withLock(this.ctx, this.file, text, (lock) => this.replaceWith(lock));
    this.checksum = text.slice(-ID_BYTES);
  }

  private *replaceWith(lock: string): Task<void> {
    const current = (yield* readIfPresent(this.ctx, this.file)) ?? "";
    if (current.slice(-ID_BYTES) !== this.checksum) throw fatal("another git process has changed the index meanwhile");
    yield* this.ctx.fs.rename(lock, this.file);
  }

  private makeRoom(path: string): void {
    if (!this.folders) {
      this.folders = new Set();
      for (const known of [...this.entries.keys(), ...this.conflicts.keys()]) addFolders(this.folders, known);
    }
    for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1))
      this.delete(path.slice(0, slash));
    if (this.folders.delete(path)) {
      this.meter.step(this.entries.size >> 2);
      for (const known of [...this.entries.keys(), ...this.conflicts.keys()])
        if (known.startsWith(`${path}/`)) this.delete(known);
    }
    addFolders(this.folders, path);
  }
}

/** Adds the folders above a path. */
export function addFolders(folders: Set<string>, path: string): void {
  for (let slash = path.lastIndexOf("/"); slash > 0; slash = path.lastIndexOf("/", slash - 1)) {
    const folder = path.slice(0, slash);
    if (folders.has(folder)) return;
    folders.add(folder);
  }
}
