// Moves the index and the work tree from one tree to another.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { Refusal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import type { Index } from "../store/index.ts";
import { Flag } from "../store/index-format.ts";
import { isSame, Mode, type Version } from "../store/objects.ts";
import { diffTrees, type FileChange, filesOf } from "../store/trees.ts";
import { asLines } from "../text.ts";
import { checkPath } from "./work-tree.ts";

export type Purpose = "checkout" | "merge" | "reset";

/** The move would lose work, and nothing has been changed. */
export class WouldOverwrite extends Refusal {}

type Update = Pick<FileChange, "path" | "after">;

/** Keeps local changes to the files that are the same in both trees, and refuses if any other has some. */
export function* switchTrees(repo: Repository, from: string, to: string, purpose: Purpose): Task<void> {
  const index = yield* repo.indexToChange();
  const guard = new Guard(repo, index);
  const updates: Update[] = [];
  for (const change of yield* diffTrees(repo, from, to)) {
    const entry = index.entries.get(change.path);
    if (isSame(entry, change.after)) {
      if (!entry) yield* guard.checkAbsent(change.path, guard.removed);
    } else if (isSame(entry, change.before)) updates.push(change);
    else guard.staged.push(change.path);
  }
  yield* guard.check(updates, purpose);
  yield* applyUpdates(repo, index, updates);
}

/** Makes the index that of a tree, and with it the files. Unless `discards`, it keeps what is not staged, or refuses. */
export function* resetToTree(repo: Repository, tree: string, discards: boolean): Task<void> {
  const index = yield* repo.indexToChange();
  const files = yield* filesOf(repo, tree);
  const updates: Update[] = (yield* index.paths())
    .filter((path) => !files.has(path))
    .map((path) => ({ path, after: undefined }));
  for (const [path, after] of files) {
    const entry = index.entries.get(path);
    if (!isSame(entry, after) || (discards && (yield* repo.work.inspect(entry!)) !== entry))
      updates.push({ path, after });
    if (repo.meter.step(10)) yield PAUSE;
  }
  if (!discards) yield* new Guard(repo, index).check(updates, "reset");
  yield* applyUpdates(repo, index, updates);
}

/** Checks nothing but the names. The caller saves the index. */
export function* applyUpdates({ work }: Repository, index: Index, updates: readonly Update[]): Task<void> {
  for (const { path } of updates) checkPath(path);
  for (const { path, after } of updates) {
    if (after) continue;
    yield* work.remove(path);
    index.delete(path);
  }
  const isAttributes = ({ path }: Update): boolean => path.endsWith(".gitattributes");
  for (const { path, after } of [
    ...updates.filter(isAttributes),
    ...updates.filter((update) => !isAttributes(update)),
  ]) {
    const flags = index.entries.get(path)?.flags ?? 0;
    if (after)
      index.set(flags & Flag.SkipWorkTree ? { ...entryOf(path, after), flags } : yield* work.write(path, after));
  }
}

export const entryOf = (path: string, { mode, id }: Version): { path: string } & Version => ({ path, mode, id });

/** Collects what an update would destroy. Ignored files do not count. */
class Guard {
  readonly staged: string[] = [];
  readonly removed: string[] = [];
  private readonly modified: string[] = [];
  private readonly folders: string[] = [];
  private readonly overwritten: string[] = [];
  private leaving: ReadonlySet<string> = new Set();

  constructor(
    private readonly repo: Repository,
    private readonly index: Index,
  ) {}

  *check(updates: readonly Update[], purpose: Purpose): Task<void> {
    const { index, repo } = this;
    this.leaving = new Set(updates.filter(({ after }) => !after).map(({ path }) => path));
    for (const { path, after } of updates) {
      if (repo.meter.step(10)) yield PAUSE;
      const entry = index.entries.get(path);
      if (index.conflicts.has(path) || entry?.mode === Mode.Submodule) continue;
      if (!entry) yield* this.checkVacant(path, after?.mode === Mode.Submodule);
      else if (yield* repo.work.stat(path)) {
        // Here a file that is assumed to be unchanged is looked at all the same.
        const plain = { ...entry, flags: 0 };
        if ((yield* repo.work.inspect(plain)) !== plain) this.modified.push(path);
      } else if (yield* repo.work.isOccupied(path)) this.modified.push(path);
    }
    const text = purpose === "reset" ? this.explainBriefly() : this.explain(purpose);
    if (text) throw new WouldOverwrite(text, purpose === "reset" ? 128 : 1);
  }

  *checkAbsent(path: string, victims: string[]): Task<void> {
    const { work } = this.repo;
    const kind = (yield* work.stat(path))?.kind;
    if (kind && kind !== "directory" && !(yield* work.ignores.covers(path, false)) && !victims.includes(path))
      victims.push(path);
  }

  private *checkVacant(path: string, wantsFolder: boolean): Task<void> {
    for (let slash = path.indexOf("/"); slash >= 0; slash = path.indexOf("/", slash + 1)) {
      const above = path.slice(0, slash);
      if (this.leaving.has(above)) return;
      if (this.index.has(above)) return void this.staged.push(above);
      yield* this.checkAbsent(above, this.overwritten);
    }
    if ((yield* this.repo.work.stat(path))?.kind !== "directory") yield* this.checkAbsent(path, this.overwritten);
    else if (!wantsFolder && (yield* this.holdsWork(path))) this.folders.push(path);
  }

  private *holdsWork(top: string): Task<boolean> {
    const { ctx, work } = this.repo;
    const pending = [top];
    for (const path of pending) {
      if (ctx.meter.step(10)) yield PAUSE;
      if ((yield* work.stat(path))?.kind === "directory")
        for (const name of yield* ctx.fs.list(work.absolute(path))) pending.push(`${path}/${name}`);
      else if (!this.leaving.has(path) && (this.index.has(path) || !(yield* work.ignores.covers(path, false))))
        return true;
    }
    return false;
  }

  private explain(purpose: Purpose): string {
    const action = purpose === "checkout" ? "switch branches" : purpose;
    const advice = (what: string): string =>
      this.repo.advises("commitBeforeMerge") ? `Please ${what} before you ${action}.` : "";
    const local = `Your local changes to the following files would be overwritten by ${purpose}`;
    const untracked = (fate: string): string =>
      `The following untracked working tree files would be ${fate} by ${purpose}`;
    const sections: [string[], string, string][] = [
      [this.staged, local, advice("commit your changes or stash them")],
      [this.modified, local, advice("commit your changes or stash them")],
      [this.folders, "Updating the following directories would lose untracked files in them", ""],
      [this.overwritten, untracked("overwritten"), advice("move or remove them")],
      [this.removed, untracked("removed"), advice("move or remove them")],
    ];
    const text = sections.map(([paths, title, end]) =>
      paths.length > 0 ? `error: ${title}:\n${asLines(paths, "\t")}${end}\n` : "",
    );
    return text.some(Boolean) ? `${text.join("")}Aborting\n` : "";
  }

  private explainBriefly(): string {
    const [first] = [
      ...this.staged.map((path) => `Entry '${path}' would be overwritten by merge. Cannot merge.`),
      ...this.modified.map((path) => `Entry '${path}' not uptodate. Cannot merge.`),
      ...this.folders.map((path) => `Updating '${path}' would lose untracked files in it`),
      ...this.overwritten.map((path) => `Untracked working tree file '${path}' would be overwritten by merge.`),
      ...this.removed.map((path) => `Untracked working tree file '${path}' would be removed by merge.`),
    ];
    return first ? `error: ${first}\n` : "";
  }
}
