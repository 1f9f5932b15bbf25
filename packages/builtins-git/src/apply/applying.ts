// Works out every file's new contents before any is written, so that a patch applies whole or not at all.
import { indexLines, type Task } from "@sandshell/bashkit-base";
import { contextOf, Editor, type Hunk } from "@sandshell/bashkit-builtins-coreutils";
import { error } from "../errors.ts";
import { resolve } from "../history/revisions.ts";
import { mergeTexts } from "../merge/contents.ts";
import type { Repository } from "../repository.ts";
import type { Conflict } from "../store/index.ts";
import { Mode, NO_ID, showMode } from "../store/objects.ts";
import { checkPath } from "../work/work-tree.ts";
import type { FilePatch } from "./parse.ts";

export interface Manner {
  readonly usesIndex: boolean;
  readonly usesFiles: boolean;
  readonly threeWay?: boolean | undefined;
  readonly ignoreWhitespace?: boolean | undefined;
  /** Hunks have no context, which otherwise means that the file starts or ends there. */
  readonly unidiffZero?: boolean | undefined;
}

interface Contents {
  readonly mode: number;
  readonly text: string;
  readonly conflict?: Conflict;
}

export class Application {
  /** Undefined for a file that goes. */
  private readonly results = new Map<string, Contents | undefined>();

  constructor(
    private readonly repo: Repository,
    private readonly manner: Manner,
  ) {}

  /** `leaving` are the paths that other parts of the patch free. */
  *prepare(patch: FilePatch, leaving: ReadonlySet<string>): Task<void> {
    const { from, to } = patch;
    for (const path of [from, to]) if (path !== undefined) checkPath(path);
    const old = from === undefined ? { mode: Mode.File, text: "" } : yield* this.read(from);
    if (to !== undefined && to !== from && !leaving.has(to)) yield* this.checkVacant(to, leaving);
    const name = (from ?? to)!;
    if (patch.isBinary)
      throw error(
        `cannot apply binary patch to '${name}' without full index line\nerror: ${name}: patch does not apply`,
      );
    if (patch.oldMode && patch.oldMode !== old.mode)
      yield* this.repo.warn(`${name} has type ${showMode(old.mode)}, expected ${showMode(patch.oldMode)}`);
    const mode = patch.newMode ?? old.mode;
    const merged = this.manner.threeWay && from && to ? yield* this.merge(patch, old, mode) : undefined;
    const result = merged ?? { mode, text: yield* this.edit(name, old.text, patch.hunks) };
    if (to === undefined && result.text !== "")
      throw error(`removal patch leaves file contents\nerror: ${name}: patch does not apply`);
    this.repo.meter.hold(result.text.length);
    if (from !== undefined && from !== to && !patch.isCopy) this.results.set(from, undefined);
    if (to !== undefined) this.results.set(to, result);
  }

  /** Gives the paths with conflicts. */
  *write(): Task<string[]> {
    const { repo, results } = this;
    const { usesFiles, usesIndex } = this.manner;
    const index = usesIndex ? yield* repo.indexToChange() : undefined;
    for (const [path, contents] of results) {
      if (contents) continue;
      if (usesFiles) yield* repo.work.remove(path);
      index?.delete(path);
    }
    for (const [path, contents] of results) {
      if (!contents) continue;
      const version = { mode: contents.mode, id: index ? yield* repo.objects.write("blob", contents.text) : NO_ID };
      const entry = usesFiles ? yield* repo.work.write(path, version, contents.text) : { path, ...version };
      if (contents.conflict) index?.setConflict(path, contents.conflict);
      else index?.set(entry);
    }
    if (index) yield* index.save();
    return [...results.keys()].filter((path) => results.get(path)?.conflict);
  }

  private *read(path: string): Task<Contents> {
    const { repo, manner, results } = this;
    if (results.get(path)) return results.get(path)!;
    if (results.has(path)) throw error(`path ${path} has been renamed/deleted`);
    if (manner.usesIndex) {
      const entry = (yield* repo.index()).entries.get(path);
      if (!entry) throw error(`${path}: does not exist in index`);
      if (manner.usesFiles && ((yield* repo.work.inspect(entry)) ?? entry) !== entry)
        throw error(`${path}: does not match index`);
      return { mode: entry.mode, text: yield* repo.objects.blob(entry.id) };
    }
    const stat = yield* repo.work.stat(path);
    if (stat?.kind !== "file" && stat?.kind !== "symlink")
      throw error(`${path}: ${stat ? "wrong type" : "No such file or directory"}`);
    return { mode: repo.work.modeOf(stat, undefined), text: yield* repo.work.read(path, stat) };
  }

  private *checkVacant(path: string, leaving: ReadonlySet<string>): Task<void> {
    const { repo, manner } = this;
    if (manner.usesIndex && (yield* repo.index()).has(path)) throw error(`${path}: already exists in index`);
    const isFreed = leaving.values().some((other) => path.startsWith(`${other}/`));
    repo.meter.step(leaving.size >> 2);
    if (manner.usesFiles && !isFreed && (yield* repo.work.isOccupied(path)))
      throw error(`${path}: already exists in working directory`);
  }

  private *edit(name: string, text: string, hunks: readonly Hunk[]): Task<string> {
    const { meter } = this.repo;
    const lines = yield* indexLines(text, meter);
    const editor = new Editor(lines, this.manner.ignoreWhitespace === true, meter);
    for (const hunk of hunks) {
      const { start, lines: old } = hunk.old;
      const isFree = this.manner.unidiffZero;
      const stated = old.length === 0 ? start - 1 : start;
      const place = yield* editor.locate(hunk, 0, {
        atStart: !isFree && stated <= 1,
        atEnd: !isFree && contextOf(hunk).below === 0,
      });
      if (place === undefined || !(yield* editor.apply(hunk, place)))
        throw error(`patch failed: ${name}:${stated}\nerror: ${name}: patch does not apply`);
    }
    const result = editor.finish();
    lines.release(meter);
    return result;
  }

  /** Applies it to the blob that it was made from, and merges that with the file. Undefined if there is no such blob. */
  private *merge({ to, oldId = "", hunks }: FilePatch, ours: Contents, mode: number): Task<Contents | undefined> {
    const { repo } = this;
    const id = yield* resolve(repo, oldId);
    const base = id ? (yield* repo.objects.find(id))?.data : undefined;
    if (base === undefined) {
      yield* repo.tell(
        "error: repository lacks the necessary blob to perform 3-way merge.\nFalling back to direct application...",
      );
      return undefined;
    }
    const texts = [base, ours.text, yield* this.edit(to!, base, hunks)] as const;
    const { text, isClean } = yield* mergeTexts(
      texts,
      { labels: ["base", "ours", "theirs"], layout: repo.config.get("merge.conflictStyle") },
      repo.meter,
    );
    yield* repo.tell(`Applied patch to '${to}' ${isClean ? "cleanly" : "with conflicts"}.`);
    if (isClean) return { mode, text };
    const [old, mine, theirs] = [
      id!,
      yield* repo.objects.write("blob", texts[1]),
      yield* repo.objects.write("blob", texts[2]),
    ].map((it) => ({ mode, id: it }));
    return { mode, text, conflict: [old, mine, theirs] };
  }
}
