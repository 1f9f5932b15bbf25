import type { Meter, Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { isWithin, joinPath, relativePath } from "@sandshell/bashkit-vfs";
import type { Config } from "./config/config.ts";
import { ConfigFile } from "./config/config-file.ts";
import { fatal } from "./errors.ts";
import { logSignature } from "./history/identity.ts";
import { type Invocation, loadConfig } from "./invocation.ts";
import { readSmallFile, removeIfPresent, writeLocked } from "./store/disk.ts";
import { Index } from "./store/index.ts";
import { ObjectStore } from "./store/object-store.ts";
import { EMPTY_TREE, NO_ID } from "./store/objects.ts";
import { HEADS, Refs } from "./store/refs.ts";
import { asLines, quotePath } from "./text.ts";
import { WorkTree } from "./work/work-tree.ts";

export interface Location {
  readonly gitDir: string;
  /** What all work trees of a repository share. It is `gitDir`, but for a linked one. */
  readonly commonDir: string;
  /** The top of the work tree. Undefined in a bare repository. */
  readonly root: string | undefined;
}

export interface Head {
  /** Without "refs/heads/". Undefined if HEAD is detached. */
  readonly branch: string | undefined;
  /** Undefined before the first commit. */
  readonly id: string | undefined;
  readonly tree: string;
}

const SHARED = /^(?:logs\/)?refs(?:\/|$)|^(?:packed-refs|config|shallow|objects|info\/|hooks)/;
const SHORTEST_ABBREVIATION = 7;

export class Repository {
  readonly ctx: Context;
  readonly meter: Meter;
  readonly objects: ObjectStore;
  readonly refs: Refs;
  readonly configFile: ConfigFile;
  /** The working folder, from the top of the work tree: "", or such as "src/". */
  readonly prefix: string;
  private loadedIndex: Index | undefined;
  private workTree: WorkTree | undefined;
  private abbreviation: number | undefined;

  constructor(
    readonly invocation: Invocation,
    readonly location: Location,
    public config: Config,
  ) {
    const { ctx } = invocation;
    const { root } = location;
    const here = ctx.fs.workingFolder;
    const keepsLogs =
      config.get("core.logAllRefUpdates") === "always" || (config.flag("core.logAllRefUpdates") ?? !!root);
    this.ctx = ctx;
    this.meter = ctx.meter;
    this.objects = new ObjectStore(ctx, this.path("objects"));
    this.refs = new Refs(ctx, this.path.bind(this), () => (keepsLogs ? logSignature(this) : undefined));
    this.configFile = new ConfigFile(ctx, this.path("config"));
    this.prefix = root && here !== root && isWithin(here, root) ? `${relativePath(root, here)}/` : "";
  }

  get work(): WorkTree {
    const { root } = this.location;
    if (root === undefined) throw fatal("this operation must be run in a work tree");
    this.workTree ??= new WorkTree(this, root);
    return this.workTree;
  }

  /** Of a file in .git. */
  path(name: string): string {
    return joinPath(SHARED.test(name) ? this.location.commonDir : this.location.gitDir, name);
  }

  /** A file such as MERGE_MSG. */
  readState(name: string): Task<string | undefined> {
    return readSmallFile(this.ctx, this.path(name));
  }

  writeState(name: string, text: string): Task<void> {
    return writeLocked(this.ctx, this.path(name), text);
  }

  *removeState(...names: string[]): Task<void> {
    for (const name of names) yield* removeIfPresent(this.ctx, this.path(name));
  }

  /** Records where a history is cut short, and where it no longer is. */
  *markShallow(cut: ReadonlySet<string>, restored: ReadonlySet<string> = new Set()): Task<void> {
    const { shallow } = this.objects;
    if (cut.size + restored.size === 0) return;
    for (const id of cut) shallow.add(id);
    for (const id of restored) shallow.delete(id);
    yield* shallow.size > 0 ? this.writeState("shallow", asLines([...shallow].sort())) : this.removeState("shallow");
  }

  *reloadConfig(): Task<void> {
    this.config = yield* loadConfig(this.invocation, this.path("config"));
  }

  *index(): Task<Index> {
    this.loadedIndex ??= yield* Index.read(this.ctx, this.ctx.env.get("GIT_INDEX_FILE") ?? this.path("index"));
    return this.loadedIndex;
  }

  *indexToChange(): Task<Index> {
    const index = yield* this.index();
    yield* index.checkWritable();
    return index;
  }

  *head(): Task<Head> {
    const { name, id } = yield* this.refs.follow("HEAD");
    const branch = name.startsWith(HEADS) ? name.slice(HEADS.length) : undefined;
    return { branch, id, tree: yield* this.treeOf(id) };
  }

  *treeOf(commit: string | undefined): Task<string> {
    return commit === undefined ? EMPTY_TREE : (yield* this.objects.commit(commit)).tree;
  }

  /** As few digits as tell the object from all others. */
  *abbreviate(id: string, least?: number): Task<string> {
    this.abbreviation ??=
      Number(this.config.get("core.abbrev")) ||
      Math.max(SHORTEST_ABBREVIATION, (33 - Math.clz32(yield* this.objects.countPacked())) >> 1);
    let length = Math.max(4, least ?? this.abbreviation);
    for (const other of id === NO_ID ? [] : yield* this.objects.idsWith(id.slice(0, length)))
      while (other !== id && other.startsWith(id.slice(0, length))) length++;
    return id.slice(0, length);
  }

  quote(path: string): string {
    const quoted = quotePath(path);
    return quoted === path || this.config.flag("core.quotePath") !== false ? quoted : quotePath(path, false);
  }

  /** A path of the work tree, as seen from the working folder. */
  relative(path: string): string {
    if (this.prefix === "") return path;
    return relativePath(this.prefix, path) + (path.endsWith("/") ? "/" : "");
  }

  /** Relative and quoted. */
  show(path: string): string {
    return this.quote(this.relative(path));
  }

  warn(message: string): Task<void> {
    return this.ctx.writeError(`warning: ${message}\n`);
  }

  /** Progress and news, which git sends to standard error. */
  tell(line: string): Task<void> {
    return this.ctx.writeError(`${line}\n`);
  }

  /** Whether `advice.NAME` leaves a hint on. */
  advises(name: string): boolean {
    return this.config.flag(`advice.${name}`) !== false;
  }
}
