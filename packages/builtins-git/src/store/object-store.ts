import { ENTRY_BYTES, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { CorruptData } from "@sandshell/bashkit-builtins-archive";
import { type Context, FileReplacement } from "@sandshell/bashkit-core";
import { dirName, normalizePath } from "@sandshell/bashkit-vfs";
import { fatal } from "../errors.ts";
import { linesOf } from "../text.ts";
import { Cache } from "./cache.ts";
import { listIfPresent, readSmallFile } from "./disk.ts";
import {
  type Commit,
  EMPTY_TREE,
  type GitObject,
  headerOf,
  idOf,
  type ObjectType,
  parseCommit,
  parseTag,
  parseTree,
  type Tag,
  type TreeEntry,
} from "./objects.ts";
import { Pack } from "./pack.ts";
import { PackIndex } from "./pack-index.ts";
import { PagedFile } from "./paged-file.ts";
import { compress, expand } from "./zlib.ts";

const MOST_MATCHES = 64;

/** A repository's objects, loose and packed. */
export class ObjectStore {
  /** In a shallow clone, the commits whose parents are left out. */
  readonly shallow = new Set<string>();
  private folders: readonly string[] | undefined;
  private packs: { readonly index: PackIndex; readonly pack: Pack }[] | undefined;
  private readonly pages: Cache<string, string>;
  private readonly unpacked: Cache<string, GitObject>;
  private readonly trees: Cache<string, readonly TreeEntry[]>;
  private readonly commits: Cache<string, Commit>;
  private readonly looseNames = new Map<string, string[]>();
  /** Objects that are compared and not stored, such as the files of the work tree, and how to get each. */
  private readonly imagined = new Map<string, () => Task<GitObject>>();

  constructor(
    private readonly ctx: Context,
    readonly folder: string,
  ) {
    this.pages = new Cache(ctx);
    this.unpacked = new Cache(ctx);
    this.trees = new Cache(ctx);
    this.commits = new Cache(ctx);
  }

  *find(id: string): Task<GitObject | undefined> {
    if (id === EMPTY_TREE) return { type: "tree", data: "" };
    if (this.ctx.meter.step(20)) yield PAUSE;
    try {
      for (const { index, pack } of this.packs ?? (yield* this.openPacks())) {
        const offset = yield* index.offsetOf(id);
        if (offset !== undefined) return yield* pack.objectAt(offset);
      }
      const path = yield* this.findLoose(id);
      if (path !== undefined) return yield* this.readLoose(path);
      // Last, since the file behind an imagined blob may have been overwritten.
      return yield* this.imagined.get(id)?.() ?? ready(undefined);
    } catch (thrown) {
      throw thrown instanceof CorruptData ? fatal(`object ${id} is corrupt: ${thrown.message}`) : thrown;
    }
  }

  *read(id: string): Task<GitObject> {
    const object = yield* this.find(id);
    if (!object) throw fatal(`bad object ${id}`);
    return object;
  }

  blob(id: string): Task<string> {
    return this.dataOf(id, "blob");
  }

  *tree(id: string): Task<readonly TreeEntry[]> {
    const known = this.trees.get(id);
    if (known) return known;
    const data = yield* this.dataOf(id, "tree");
    const entries = yield* parseTree(id, data, this.ctx.meter);
    return this.trees.keep(id, entries, data.length + entries.length * 2 * ENTRY_BYTES);
  }

  *commit(id: string): Task<Commit> {
    if (this.ctx.meter.step(2)) yield PAUSE;
    let commit = this.commits.get(id);
    if (!commit) {
      const data = yield* this.dataOf(id, "commit");
      commit = this.commits.keep(id, parseCommit(id, data), data.length + 4 * ENTRY_BYTES);
    }
    return this.shallow.has(id) ? { ...commit, parents: [] } : commit;
  }

  *tag(id: string): Task<Tag> {
    return parseTag(id, yield* this.dataOf(id, "tag"));
  }

  /** Follows tags to what is not one. */
  *peel(start: string): Task<{ id: string; type: ObjectType }> {
    for (let id = start; ; id = (yield* this.tag(id)).object) {
      const type = this.commits.get(id) ? "commit" : (yield* this.read(id)).type;
      if (type !== "tag") return { id, type };
    }
  }

  /** Whether it is stored. */
  *has(id: string): Task<boolean> {
    if (this.ctx.meter.step(20)) yield PAUSE;
    for (const { index } of this.packs ?? (yield* this.openPacks()))
      if ((yield* index.offsetOf(id)) !== undefined) return true;
    return (yield* this.findLoose(id)) !== undefined;
  }

  *write(type: ObjectType, data: string): Task<string> {
    const { ctx } = this;
    const id = yield* idOf({ type, data }, ctx.meter);
    if (yield* this.has(id)) return id;
    const path = loosePath(this.folder, id);
    const stored = yield* compress(headerOf({ type, data }) + data, ctx.meter);
    yield* ctx.fs.mkdirAll(dirName(path));
    const replacement = yield* FileReplacement.start(ctx, path);
    replacement.output.add(stored);
    yield* replacement.commit();
    this.looseNames.delete(dirName(path));
    return id;
  }

  imagine(id: string, load: () => Task<GitObject>): void {
    this.ctx.meter.hold(2 * ENTRY_BYTES);
    this.imagined.set(id, load);
  }

  /** The ids that start with two or more given digits. */
  *idsWith(prefix: string): Task<string[]> {
    const ids: string[] = [];
    for (const { index } of this.packs ?? (yield* this.openPacks()))
      ids.push(...(yield* index.idsWith(prefix, MOST_MATCHES)));
    const [start, rest] = [prefix.slice(0, 2), prefix.slice(2)];
    for (const folder of this.folders!) {
      const path = `${folder}/${start}`;
      const names = this.looseNames.get(path) ?? (yield* listIfPresent(this.ctx, path));
      this.looseNames.set(path, names);
      if (this.ctx.meter.step(names.length >> 2)) yield PAUSE;
      for (const name of names) if (name.length === 38 && name.startsWith(rest)) ids.push(start + name);
    }
    return [...new Set(ids)];
  }

  *countPacked(): Task<number> {
    return (this.packs ?? (yield* this.openPacks())).reduce((sum, { index }) => sum + index.count, 0);
  }

  /** `offsetOf` finds the bases of its deltas. */
  openPack(path: string, offsetOf: (id: string) => Task<number | undefined>): Pack {
    return new Pack(new PagedFile(this.ctx, path, this.pages), offsetOf, this.unpacked, this.ctx.meter);
  }

  noticeNewPack(): void {
    this.packs = undefined;
  }

  private *dataOf(id: string, wanted: ObjectType): Task<string> {
    const { type, data } = yield* this.read(id);
    if (type !== wanted) throw fatal(`object ${id} is a ${type}, not a ${wanted}`);
    // A message is taken apart in one go.
    if (type === "commit" || type === "tag") this.ctx.meter.admitText(32 * data.length);
    return data;
  }

  private *openPacks(): Task<NonNullable<ObjectStore["packs"]>> {
    const { ctx } = this;
    const borrowed = linesOf((yield* readSmallFile(ctx, `${this.folder}/info/alternates`)) ?? "");
    this.folders = [this.folder, ...borrowed.map((path) => normalizePath(path, this.folder))];
    const packs = [];
    for (const folder of this.folders) {
      const names = new Set(yield* listIfPresent(ctx, `${folder}/pack`));
      for (const name of names) {
        const stem = name.slice(0, -".idx".length);
        if (!name.endsWith(".idx") || !names.has(`${stem}.pack`)) continue;
        const index = yield* PackIndex.open(new PagedFile(ctx, `${folder}/pack/${name}`, this.pages));
        packs.push({ index, pack: this.openPack(`${folder}/pack/${stem}.pack`, (id) => index.offsetOf(id)) });
      }
    }
    this.packs = packs;
    return packs;
  }

  private *findLoose(id: string): Task<string | undefined> {
    for (const folder of this.folders!)
      if ((yield* this.ctx.fs.find(loosePath(folder, id)))?.kind === "file") return loosePath(folder, id);
    return undefined;
  }

  private *readLoose(path: string): Task<GitObject> {
    const input = yield* this.ctx.openInput(path);
    const text = yield* expand(input, this.ctx.meter);
    yield* this.ctx.close(input);
    const [header, type, size] = /^(blob|tree|commit|tag) (\d{1,16})\0/.exec(text) ?? [];
    if (!header || text.length - header.length !== Number(size)) throw new CorruptData("length");
    return { type: type as ObjectType, data: text.slice(header.length) };
  }
}

const loosePath = (folder: string, id: string): string => `${folder}/${id.slice(0, 2)}/${id.slice(2)}`;
