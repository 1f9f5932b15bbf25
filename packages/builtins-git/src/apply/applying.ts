// Works out every file's new contents before any is written, so that a patch applies whole or not at all.
import { indexLines, type Task } from "@sandshell/bashkit-base";
import { contextOf, Editor, type Hunk } from "@sandshell/bashkit-builtins-coreutils";
import { error, type Refusal } from "../errors.ts";
import { resolve } from "../history/revisions.ts";
import { mergeTexts } from "../merge/contents.ts";
import type { Repository } from "../repository.ts";
import type { Conflict } from "../store/index.ts";
import { idOf, Mode, NO_ID, showMode } from "../store/objects.ts";
import { counted } from "../text.ts";
import { checkPath } from "../work/work-tree.ts";
import { applyBinaryHunk } from "./binary.ts";
import type { FilePatch } from "./parse.ts";

export interface Manner {
  readonly usesIndex: boolean;
  readonly usesFiles: boolean;
  readonly threeWay?: boolean | undefined;
  readonly ignoreWhitespace?: boolean | undefined;
  /** Hunks have no context, which otherwise means that the file starts or ends there. */
  readonly unidiffZero?: boolean | undefined;
  readonly verbose?: boolean | undefined;
}

interface Contents {
  readonly mode: number;
  readonly text: string;
  readonly conflict?: Conflict;
}

const statedStart = ({ old }: Hunk): number => (old.lines.length === 0 ? old.start - 1 : old.start);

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
    if (patch.oldMode && patch.oldMode !== old.mode)
      yield* this.repo.warn(`${name} has type ${showMode(old.mode)}, expected ${showMode(patch.oldMode)}`);
    const mode = patch.newMode ?? old.mode;
    const merged =
      this.manner.threeWay && from && to && !patch.binary ? yield* this.merge(patch, old, mode) : undefined;
    const result = merged ?? {
      mode,
      text: yield* patch.binary ? this.replace(name, old.text, patch) : this.edit(name, old.text, patch.hunks),
    };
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
    let result = text;
    // A hunk that lies above an earlier one gets another pass, over what has been made so far.
    for (let done = 0, before = 0; done < hunks.length; before = done) {
      const lines = yield* indexLines(result, meter);
      const editor = new Editor(lines, this.manner.ignoreWhitespace === true, meter);
      while (done < hunks.length && (yield* this.place(editor, hunks[done]!, done + 1))) done++;
      if (done === before) throw this.misfit(name, hunks[done]!);
      result = editor.finish();
      lines.release(meter);
    }
    return result;
  }

  private *place(editor: Editor, hunk: Hunk, number: number): Task<boolean> {
    const { unidiffZero, verbose } = this.manner;
    const anchors = {
      atStart: !unidiffZero && statedStart(hunk) <= 1,
      atEnd: !unidiffZero && contextOf(hunk).below === 0,
    };
    const found = yield* editor.locate(hunk, 0, anchors);
    const offset = found === undefined ? 0 : found + editor.growth - hunk.fresh.start;
    if (found === undefined || !(yield* editor.apply(hunk, found))) return false;
    if (verbose && offset !== 0 && hunk.fresh.lines.length > 0)
      yield* this.repo.tell(
        `Hunk #${number} succeeded at ${hunk.fresh.start + offset} (offset ${counted(offset, "line")}).`,
      );
    return true;
  }

  private misfit(name: string, hunk: Hunk): Refusal {
    const sought = this.manner.verbose
      ? `while searching for:\n${hunk.old.lines.map(({ text }) => text).join("")}\nerror: `
      : "";
    return error(`${sought}patch failed: ${name}:${statedStart(hunk)}\nerror: ${name}: patch does not apply`);
  }

  private *replace(name: string, data: string, { binary, oldId, from }: FilePatch): Task<string> {
    const { meter } = this.repo;
    const refuse = (reason: string): Refusal => error(`${reason}\nerror: ${name}: patch does not apply`);
    if (!binary?.[0]) throw refuse(`cannot apply binary patch to '${name}' without full index line`);
    const id = yield* idOf({ type: "blob", data }, meter);
    if (from && id !== oldId)
      throw refuse(`the patch applies to '${name}' (${id}), which does not match the current contents.`);
    return yield* applyBinaryHunk(data, binary[0], meter);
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
