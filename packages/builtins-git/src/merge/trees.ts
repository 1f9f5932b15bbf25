// Merges three trees, as git's strategy "ort" does. Neither the index nor the work tree is touched.
import { ENTRY_BYTES, PAUSE, sortMetered, type Task } from "@sandshell/bashkit-base";
import { findRenames } from "../diff/renames.ts";
import type { Repository } from "../repository.ts";
import { addFolders, type Conflict } from "../store/index.ts";
import { isRegular, isSame, isSameKind, Mode, type Version } from "../store/objects.ts";
import { diffTrees, type FileChange, filesOf, lookUp, type PathVersion, writeTree } from "../store/trees.ts";
import { entryOf } from "../work/checkout.ts";
import { folderOf } from "../work/folder-rules.ts";
import type { MergeStyle, Sides } from "./contents.ts";
import { findMovedFolders, movedPath } from "./moved-folders.ts";
import { type MergedVersion, mergeVersions } from "./versions.ts";

export interface MergedTree {
  /** With markers in the files that have conflicts. */
  readonly tree: string;
  readonly conflicts: ReadonlyMap<string, Conflict>;
  readonly messages: readonly string[];
}

type Side = 1 | 2;

/** The three versions that meet at a path, which renames may have brought from others. */
interface Meeting {
  readonly versions: [Version | undefined, Version | undefined, Version | undefined];
  readonly names: [string, string, string];
  /** It is a conflict whatever the versions are. */
  isDisputed?: boolean;
}

const SIDES = [1, 2] as const;
const otherThan = (side: Side): Side => (side === 1 ? 2 : 1);

export function* mergeTrees(repo: Repository, trees: Sides<string>, style: MergeStyle): Task<MergedTree> {
  return yield* new TreeMerge(repo, trees, style).run();
}

class TreeMerge {
  private readonly meetings = new Map<string, Meeting>();
  private readonly conflicts = new Map<string, Conflict>();
  private readonly messages = new Map<string, string[]>();
  private files = new Map<string, PathVersion>();

  constructor(
    private readonly repo: Repository,
    private readonly trees: Sides<string>,
    private readonly style: MergeStyle,
  ) {}

  *run(): Task<MergedTree> {
    const { repo, trees, meetings } = this;
    const changes: FileChange[][] = [[]];
    for (const side of SIDES) {
      const found = yield* diffTrees(repo, trees[0], trees[side]);
      for (const { path, before, after } of found) this.meetingAt(path, before).versions[side] = after;
      changes.push(yield* findRenames(repo, found));
    }
    for (const side of SIDES)
      changes[side] = yield* this.followFolders(side, changes[side]!, changes[otherThan(side)]!);
    yield* this.followRenames(changes);

    this.files = yield* filesOf(repo, trees[1]);
    for (const path of meetings.keys()) this.files.delete(path);
    const folders = new Set<string>();
    for (const path of this.files.keys()) addFolders(folders, path);
    // Backwards, so that a folder's fate is known before that of a file with its name.
    for (const path of (yield* sortMetered([...meetings.keys()], repo.meter)).reverse()) {
      const place = yield* this.settle(path, meetings.get(path)!, folders.has(path));
      if (this.files.has(place)) addFolders(folders, place);
      if (repo.meter.step(10)) yield PAUSE;
    }
    const messages = (yield* sortMetered([...this.messages.keys()], repo.meter)).flatMap(
      (path) => this.messages.get(path)!,
    );
    return { tree: yield* writeTree(repo, this.files.values()), conflicts: this.conflicts, messages };
  }

  private meetingAt(path: string, base?: Version): Meeting {
    if (!this.meetings.has(path)) this.repo.meter.hold(path.length + 6 * ENTRY_BYTES);
    return this.meetings.getOrInsert(path, { versions: [base, base, base], names: [path, path, path] });
  }

  private say(path: string, ...messages: readonly string[]): void {
    this.messages.getOrInsert(path, []).push(...messages);
  }

  /** What one side adds to a folder that the other has renamed is moved along, for the user to confirm. */
  private *followFolders(
    side: Side,
    changes: readonly FileChange[],
    theirChanges: readonly FileChange[],
  ): Task<FileChange[]> {
    const { repo, trees, style } = this;
    const policy = repo.config.get("merge.directoryRenames");
    const moves = policy === "false" || style.depth ? new Map<string, string>() : findMovedFolders(theirChanges);
    const receiving = new Set(
      changes.filter(({ before, origin }) => origin || !before).map(({ path }) => folderOf(path)),
    );
    for (const from of moves.keys())
      if (!receiving.has(from) || (yield* lookUp(repo, trees[otherThan(side)], from))?.mode === Mode.Tree)
        moves.delete(from);
    const [ours, theirs] = [style.labels[side], style.labels[otherThan(side)]];
    const moved: FileChange[] = [];
    for (const change of changes) {
      const { path, origin, before, after } = change;
      const target = origin || !before ? movedPath(path, moves) : undefined;
      const isFree = target !== undefined && !(yield* lookUp(repo, trees[side], target));
      moved.push(isFree ? { ...change, path: target } : change);
      if (!isFree) continue;
      this.meetingAt(path).versions[side] = undefined;
      const meeting = this.meetingAt(target);
      meeting.versions[side] = after;
      meeting.names[side] = path;
      meeting.isDisputed = policy !== "true";
      const event = origin ? `${origin.path} renamed to ${path} in ${ours},` : `${path} added in ${ours}`;
      const news = `${event} inside a directory that was renamed in ${theirs}`;
      this.say(
        target,
        policy === "true"
          ? `Path updated: ${news}; moving it to ${target}.`
          : `CONFLICT (file location): ${news}, suggesting it should perhaps be moved to ${target}.`,
      );
    }
    return moved;
  }

  /** Brings the versions of each renamed file together under its new name. */
  private *followRenames(changes: readonly (readonly FileChange[])[]): Task<void> {
    const { labels } = this.style;
    const targets = changes.map(
      (list) => new Map(list.flatMap(({ origin, path }) => (origin ? [[origin.path, path] as const] : []))),
    );
    for (const side of SIDES)
      for (const [from, to] of targets[side]!) {
        const other = otherThan(side);
        const rival = targets[other]!.get(from);
        const [source, target] = [this.meetingAt(from), this.meetingAt(to)];
        const [base, kept, renamed] = [source.versions[0], source.versions[other], target.versions[side]!];
        if (this.repo.meter.step(5)) yield PAUSE;
        if (rival !== undefined && rival !== to) {
          if (side === 1) yield* this.splitRename(from, to, rival);
          continue;
        }
        if (!base || (kept && !isSameKind(kept, base))) continue;
        source.versions.fill(undefined);
        if (!kept && !rival) {
          this.say(
            to,
            `CONFLICT (rename/delete): ${from} renamed to ${to} in ${labels[side]}, but deleted in ${labels[other]}.`,
          );
          target.isDisputed = true;
        }
        if (rival || !target.versions[other]) {
          target.versions[0] = base;
          target.names[0] = from;
          if (!rival) [target.versions[other], target.names[other]] = [kept, from];
        } else if (kept) {
          // The other side has another file by the new name, so the renamed one is merged first, and then with that.
          const merged = yield* this.merge(
            from,
            side === 1 ? [base, renamed, kept] : [base, kept, renamed],
            side === 1 ? [from, to, from] : [from, from, to],
            1,
          );
          target.versions[side] = merged.version;
          if (!merged.isClean)
            this.say(
              to,
              `CONFLICT (rename involved in collision): rename of ${from} -> ${to} has content conflicts AND collides with another path; this may result in nested conflict markers.`,
            );
        }
      }
  }

  private *splitRename(from: string, left: string, right: string): Task<void> {
    const { labels } = this.style;
    const [source, ours, theirs] = [this.meetingAt(from), this.meetingAt(left), this.meetingAt(right)];
    const { version, isClean } = yield* this.merge(
      from,
      [source.versions[0], ours.versions[1]!, theirs.versions[2]!],
      [from, left, right],
      1,
    );
    if (isClean || !isSame(version, ours.versions[1])) [ours.versions[1], theirs.versions[2]] = [version, version];
    source.isDisputed = ours.isDisputed = theirs.isDisputed = true;
    this.say(
      from,
      `CONFLICT (rename/rename): ${from} renamed to ${left} in ${labels[1]} and to ${right} in ${labels[2]}.`,
    );
  }

  private *merge(
    path: string,
    versions: readonly [Version | undefined, Version, Version],
    names: Sides<string>,
    nesting = 0,
  ): Task<MergedVersion> {
    const { labels, depth = 0 } = this.style;
    const label = (at: number): string =>
      names.every((name) => name === names[0]) ? labels[at]! : `${labels[at]}:${names[at]}`;
    const merged = yield* mergeVersions(this.repo, path, versions, {
      ...this.style,
      labels: [label(0), label(1), label(2)],
      depth: depth + nesting,
    });
    this.say(path, ...merged.messages);
    return merged;
  }

  /** Gives the path that the file ends up at. */
  private *settle(path: string, { versions, names, isDisputed }: Meeting, isFolderThere: boolean): Task<string> {
    const { labels, depth } = this.style;
    const [base, ours, theirs] = versions;
    const isTrivial = isSame(ours, theirs) || isSame(base, ours) || isSame(base, theirs);
    const chosen = isSame(base, ours) ? theirs : ours;
    const side = ours ? 1 : 2;
    const survives = !isTrivial || chosen || (isDisputed && (ours ?? theirs));
    const place = isFolderThere && survives ? this.asideOf(path, side) : path;
    if (place !== path)
      this.say(
        place,
        `CONFLICT (file/directory): directory in the way of ${path} from ${labels[side]}; moving it to ${place} instead.`,
      );
    const isConflict = isDisputed || place !== path;
    if (isTrivial)
      this.keep(place, isConflict ? (chosen ?? ours ?? theirs) : chosen, isConflict ? versions : undefined);
    else if (!ours || !theirs) {
      const [changer, deleter] = [labels[side], labels[otherThan(side)]];
      this.say(
        place,
        `CONFLICT (modify/delete): ${place} deleted in ${deleter} and modified in ${changer}.  Version ${changer} of ${place} left in tree.`,
      );
      this.keep(place, depth ? base : (ours ?? theirs), versions);
    } else if (!isSameKind(ours, theirs)) this.separate(path, base, ours, theirs);
    else {
      const { version, isClean } = yield* this.merge(place, [base, ours, theirs], names);
      const kind = ours.mode === Mode.Submodule ? "submodule" : base ? "content" : "add/add";
      if (!isClean) this.say(place, `CONFLICT (${kind}): Merge conflict in ${place}`);
      this.keep(place, version, isConflict || !isClean ? versions : undefined);
    }
    return place;
  }

  /** A regular file steps aside for a link of its name. */
  private separate(path: string, base: Version | undefined, ours: Version, theirs: Version): void {
    const movesBoth = !isRegular(ours.mode) && !isRegular(theirs.mode);
    this.say(
      path,
      `CONFLICT (distinct types): ${path} had different types on each side; renamed ${movesBoth ? "both" : "one"} of them so each can be recorded somewhere.`,
    );
    for (const [side, version] of [
      [1, ours],
      [2, theirs],
    ] as const) {
      const origin = base && isSameKind(base, version) ? base : undefined;
      this.keep(
        movesBoth || isRegular(version.mode) ? this.asideOf(path, side) : path,
        version,
        side === 1 ? [origin, ours, undefined] : [origin, undefined, theirs],
      );
    }
  }

  private asideOf(path: string, side: Side): string {
    const stem = `${path}~${this.style.labels[side].replaceAll("/", "_")}`;
    let name = stem;
    for (let count = 0; this.files.has(name) || this.meetings.has(name); count++) name = `${stem}_${count}`;
    return name;
  }

  private keep(path: string, version: Version | undefined, conflict: Conflict | undefined): void {
    if (version) this.files.set(path, entryOf(path, version));
    if (conflict) this.conflicts.set(path, conflict);
  }
}
