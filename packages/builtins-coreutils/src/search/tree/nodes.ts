// Reading a tree into memory, filtered and sorted.
import {
  compareBytes,
  compareVersions,
  compileGlob,
  DONE,
  ENTRY_BYTES,
  type Glob,
  sortMetered,
  type Task,
} from "@sandshell/bashkit-base";
import { type Context, type Visitor, type WalkEntry, walk } from "@sandshell/bashkit-core";
import { fileKey, type Stat } from "@sandshell/bashkit-vfs";
import { Gitignores } from "./gitignores.ts";
import type { Options } from "./options.ts";

export interface TreeNode {
  readonly name: string;
  readonly path: string;
  readonly stat: Stat;
  /** What a symlink leads to; otherwise the same as `stat`. */
  readonly behind: Stat | undefined;
  /** With --du, all that it holds too. */
  size: number;
  children: TreeNode[];
  /** Why it was not opened. */
  problem?: string;
  /** It matches -P, so that all in it is listed. */
  readonly isMatch: boolean;
}

interface Pattern {
  readonly glob: Glob;
  readonly foldersOnly: boolean;
}

export const isFolder = ({ behind }: TreeNode): boolean => behind?.kind === "directory";

const ORDERS: Readonly<Record<NonNullable<Options["sort"]>, (a: TreeNode, b: TreeNode) => number>> = {
  name: () => 0,
  version: (a, b) => compareVersions(a.name, b.name),
  size: (a, b) => b.size - a.size,
  mtime: (a, b) => Math.floor(a.stat.mtime / 1000) - Math.floor(b.stat.mtime / 1000),
  ctime: (a, b) => Math.floor(a.stat.ctime / 1000) - Math.floor(b.stat.ctime / 1000),
};

export class TreeReader implements Visitor {
  readonly follow: Visitor["follow"];
  private readonly included: readonly Pattern[];
  private readonly excluded: readonly Pattern[];
  private readonly gitignores: Gitignores | undefined;
  private readonly open: TreeNode[] = [];
  private readonly entered = new Set<string>();
  private top: TreeNode | undefined = undefined;

  constructor(
    private readonly ctx: Context,
    private readonly options: Options,
    private readonly maxDepth: number,
  ) {
    this.follow = options.followLinks ? "all" : "start";
    this.gitignores = options.gitignore && new Gitignores(ctx);
    this.included = patternsIn(options.include, options);
    this.excluded = patternsIn(options.exclude, options);
  }

  /** Undefined if there is no such file. */
  *read(path: string): Task<TreeNode | undefined> {
    this.top = undefined;
    yield* walk(this.ctx.fs, path, this);
    return this.top;
  }

  *enter(entry: WalkEntry): Task<"skip" | undefined> {
    const { options, open, entered } = this;
    if (this.gitignores && (yield* this.gitignores.ignores(entry))) return "skip";
    const node = yield* this.nodeFor(entry);
    if (!node) return "skip";
    const { stat, depth, parent } = entry;
    if (parent) open.at(-1)!.children.push(node);
    else this.top = node;
    if (stat.kind !== "directory" && !parent) node.problem = "error opening dir";
    if (stat.kind !== "directory" || depth >= this.maxDepth) return "skip";
    if (options.oneFileSystem && parent && parent.stat.device !== stat.device) return "skip";
    if (parent && node.stat.kind === "symlink" && entered.has(fileKey(stat))) {
      node.problem = "recursive, not followed";
      return "skip";
    }
    if (options.followLinks) entered.add(fileKey(stat));
    if (this.gitignores) yield* this.gitignores.enter(entry);
    open.push(node);
    return undefined;
  }

  *leave(): Task<void> {
    const { filelimit, prune, foldersOnly, du } = this.options;
    const node = this.open.pop()!;
    if (Number(filelimit) > 0 && node.children.length > Number(filelimit)) {
      node.problem = `${node.children.length} entries exceeds filelimit, not opening dir`;
      node.children = [];
    }
    const isBare = (child: TreeNode): boolean => isFolder(child) && child.children.length === 0 && !child.isMatch;
    if (prune && !foldersOnly) node.children = node.children.filter((child) => !isBare(child));
    if (du) for (const child of node.children) node.size += child.size;
    node.children = yield* this.sorted(node.children);
  }

  error(_path: string, _error: unknown, stage: "stat" | "list"): Task<void> {
    if (stage === "list") this.open.at(-1)!.problem = "error opening dir";
    return DONE;
  }

  loop(entry: WalkEntry): Task<unknown> {
    return this.enter(entry);
  }

  /** Undefined for a file that is left out. */
  private *nodeFor({ name, path, at, stat: seen, parent }: WalkEntry): Task<TreeNode | undefined> {
    const { ctx, options, included, excluded } = this;
    if (parent && name[0] === "." && !options.all) return undefined;
    const stat = options.followLinks ? yield* ctx.fs.lstat(at) : seen;
    const behind = stat.kind === "symlink" ? yield* ctx.fs.find(at) : stat;
    const leadsToFolder = behind?.kind === "directory";
    const isInMatch = this.open.at(-1)?.isMatch === true;
    const isTested = included.length > 0 && (options.matchdirs || seen.kind !== "directory");
    const isMatch = isTested && (isInMatch || (yield* this.matches(included, name, leadsToFolder)));
    if (parent) {
      if ((options.foldersOnly && !leadsToFolder) || (isTested && !isMatch && seen.kind !== "directory"))
        return undefined;
      if (excluded.length > 0 && (yield* this.matches(excluded, name, leadsToFolder))) return undefined;
    }
    ctx.meter.hold(5 * ENTRY_BYTES + name.length);
    return { name: parent ? name : path, path, stat, behind, size: stat.size, children: [], isMatch };
  }

  private *matches(patterns: readonly Pattern[], name: string, leadsToFolder: boolean): Task<boolean> {
    for (const { glob, foldersOnly } of patterns)
      if ((leadsToFolder || !foldersOnly) && (yield* glob.matches(name, this.ctx.meter))) return true;
    return false;
  }

  private *sorted(nodes: TreeNode[]): Task<TreeNode[]> {
    const { sort, byVersion, mtime, ctime, unsorted, reverse, dirsfirst, filesfirst } = this.options;
    if (unsorted) return nodes;
    const order = ORDERS[sort ?? (byVersion ? "version" : mtime ? "mtime" : ctime ? "ctime" : "name")];
    const grouping = dirsfirst ? -1 : filesfirst ? 1 : 0;
    const compare = (a: TreeNode, b: TreeNode): number =>
      grouping * (Number(isFolder(a)) - Number(isFolder(b))) ||
      (reverse ? -1 : 1) * (order(a, b) || compareBytes(a.name, b.name));
    return yield* sortMetered(nodes, this.ctx.meter, compare);
  }
}

function patternsIn(lists: readonly string[] | undefined, { ignoreCase }: Options): Pattern[] {
  const patterns = lists?.flatMap((list) => list.split("|")) ?? [];
  return patterns.map((text) => ({
    glob: compileGlob(text.replace(/\/$/, ""), { ignoreCase }),
    foldersOnly: text.endsWith("/"),
  }));
}
