// Trees as flat lists of paths, and back.
import { compareBytes, ENTRY_BYTES, PAUSE, ready, sortMetered, type Task } from "@sandshell/bashkit-base";
import { checkLength, fatal } from "../errors.ts";
import type { Repository } from "../repository.ts";
import type { Pathspec } from "../work/pathspec.ts";
import { EMPTY_TREE, formatTreeEntry, idOf, isSame, Mode, type TreeEntry, type Version } from "./objects.ts";

export interface PathVersion extends Version {
  readonly path: string;
}

/** What happened to a file. */
export interface FileChange {
  readonly path: string;
  readonly before: Version | undefined;
  readonly after: Version | undefined;
  /** Where it was renamed from, and how alike the two are, in percent. */
  readonly origin?: { readonly path: string; readonly similarity: number };
  /** The other name, where two files were compared that have nothing to do with each other. */
  readonly oldPath?: string;
  /** It has a conflict in the index, and so no one version. */
  readonly isUnmerged?: boolean;
}

const DEEPEST = 1000;

export function checkDepth(depth: number): void {
  if (depth > DEEPEST) throw fatal("exceeded maximum allowed tree depth");
}

export const byPath = (a: { readonly path: string }, b: { readonly path: string }): number =>
  compareBytes(a.path, b.path);

const sortKey = ({ name, mode }: TreeEntry): string => (mode === Mode.Tree ? `${name}/` : name);

/** The files that differ, in order. Folders that are the same are not read. */
export function* diffTrees(repo: Repository, before: string, after: string, paths?: Pathspec): Task<FileChange[]> {
  const changes: FileChange[] = [];
  yield* new TreeComparison(repo, paths, changes).compare(before, after, "", 0);
  return changes;
}

class TreeComparison {
  private bytes = 0;

  constructor(
    private readonly repo: Repository,
    private readonly paths: Pathspec | undefined,
    private readonly changes: FileChange[],
  ) {}

  *compare(oldId: string, newId: string, prefix: string, depth: number): Task<void> {
    if (oldId === newId) return;
    checkDepth(depth);
    const { paths } = this;
    const { objects, meter } = this.repo;
    const olds = yield* objects.tree(oldId);
    const news = yield* objects.tree(newId);
    meter.hold((olds.length + news.length) * 2 * ENTRY_BYTES);
    for (let x = 0, y = 0; x < olds.length || y < news.length;) {
      if (meter.step(2)) yield PAUSE;
      const order = !olds[x] ? 1 : !news[y] ? -1 : compareBytes(sortKey(olds[x]!), sortKey(news[y]!));
      const before = order <= 0 ? olds[x++] : undefined;
      const after = order >= 0 ? news[y++] : undefined;
      if (isSame(before, after)) continue;
      const { name, mode } = (before ?? after)!;
      const path = prefix + name;
      checkLength(path);
      if (mode === Mode.Tree) {
        if (paths?.mayMatchBelow(path) ?? true)
          yield* this.compare(before?.id ?? EMPTY_TREE, after?.id ?? EMPTY_TREE, `${path}/`, depth + 1);
      } else if (!paths || (yield* paths.matches(path))) {
        this.bytes += path.length + 4 * ENTRY_BYTES;
        meter.admit(this.bytes);
        this.changes.push({ path, before, after });
      }
    }
    meter.release((olds.length + news.length) * 2 * ENTRY_BYTES);
  }
}

export function* filesOf(repo: Repository, tree: string, paths?: Pathspec): Task<Map<string, PathVersion>> {
  const files = new Map<string, PathVersion>();
  for (const { path, after } of yield* diffTrees(repo, EMPTY_TREE, tree, paths)) {
    files.set(path, { path, mode: after!.mode, id: after!.id });
    if (repo.meter.step()) yield PAUSE;
  }
  return files;
}

export function* lookUp({ objects }: Repository, tree: string, path: string): Task<Version | undefined> {
  let found: Version | undefined = { mode: Mode.Tree, id: tree };
  for (const name of path.split("/").filter(Boolean)) {
    if (found?.mode !== Mode.Tree) return undefined;
    const entries: readonly TreeEntry[] = yield* objects.tree(found.id);
    found = entries.find((entry) => entry.name === name);
  }
  return found;
}

export const writeTree = (repo: Repository, files: Iterable<PathVersion>): Task<string> =>
  buildTree(repo, files, (data) => repo.objects.write("tree", data));

/** Gives the id of a tree that can be read until the command ends, and stores nothing. */
export const imagineTree = (repo: Repository, files: Iterable<PathVersion>): Task<string> =>
  buildTree(repo, files, (data) => imagine(repo, data));

function* imagine({ objects, meter }: Repository, data: string): Task<string> {
  const object = { type: "tree", data } as const;
  const id = yield* idOf(object, meter);
  meter.hold(data.length);
  objects.imagine(id, () => ready(object));
  return id;
}

function* buildTree(
  repo: Repository,
  files: Iterable<PathVersion>,
  save: (data: string) => Task<string>,
): Task<string> {
  const open = [{ prefix: "", name: "", data: "" }];
  for (const file of [...(yield* sortMetered([...files], repo.meter, byPath)), undefined]) {
    while (open.length > 1 && !file?.path.startsWith(open.at(-1)!.prefix)) {
      const { name, data } = open.pop()!;
      open.at(-1)!.data += formatTreeEntry(name, { mode: Mode.Tree, id: yield* save(data) });
    }
    if (!file) break;
    const { path } = file;
    let start = open.at(-1)!.prefix.length;
    for (let slash = path.indexOf("/", start); slash >= 0; slash = path.indexOf("/", start)) {
      open.push({ prefix: path.slice(0, slash + 1), name: path.slice(start, slash), data: "" });
      start = slash + 1;
    }
    open.at(-1)!.data += formatTreeEntry(path.slice(start), file);
    if (repo.meter.step(5)) yield PAUSE;
  }
  return yield* save(open[0]!.data);
}
