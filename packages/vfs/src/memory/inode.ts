import type { NodeInfo, NodeKind } from "../backend.ts";
import type { Contents } from "./contents.ts";
import type { Owner } from "./inode-table.ts";

export const ROOT = 1;
const FOLDER_SIZE = 4096;

export class Inode implements NodeInfo {
  links: number;
  atime: number;
  mtime: number;
  ctime: number;
  /** A folder's names, once it has any. */
  entries: Map<string, number> | undefined = undefined;
  /** The same names in order, from a listing until the next change. */
  sortedNames: readonly string[] | undefined = undefined;
  /** A file's bytes, once it has any. */
  contents: Contents | undefined = undefined;
  /** One entry that leads here, if any does. It lets a diff or a commit skip the folder, however large that is. */
  folder = 0;
  name = "";
  /** Its other hard links, each as "folder/name". */
  private otherNames: Set<string> | undefined = undefined;

  constructor(
    readonly owner: Owner,
    readonly id: number,
    readonly kind: NodeKind,
    public mode: number,
    readonly target: string | undefined,
    now: number,
  ) {
    this.links = kind === "directory" ? 2 : 1;
    this.atime = this.mtime = this.ctime = now;
  }

  get size(): number {
    return this.kind === "directory" ? FOLDER_SIZE : (this.contents?.size ?? this.target?.length ?? 0);
  }

  get stored(): number {
    return this.kind === "directory" ? FOLDER_SIZE : (this.contents?.stored ?? 0);
  }

  names(): [folder: number, name: string][] {
    const names: [number, string][] = this.folder === 0 ? [] : [[this.folder, this.name]];
    for (const key of this.otherNames ?? []) names.push([Number.parseInt(key, 10), key.slice(key.indexOf("/") + 1)]);
    return names;
  }

  addName(folder: number, name: string): void {
    if (this.folder === 0) {
      this.folder = folder;
      this.name = name;
    } else this.otherNames = (this.otherNames ?? new Set<string>()).add(`${folder}/${name}`);
  }

  removeName(folder: number, name: string): void {
    if (this.folder === folder && this.name === name) this.folder = 0;
    else this.otherNames?.delete(`${folder}/${name}`);
  }

  copyFor(owner: Owner): Inode {
    const copy = new Inode(owner, this.id, this.kind, this.mode, this.target, this.ctime);
    copy.links = this.links;
    copy.atime = this.atime;
    copy.mtime = this.mtime;
    copy.entries = this.entries && new Map(this.entries);
    copy.contents = this.contents?.copy();
    copy.folder = this.folder;
    copy.name = this.name;
    copy.otherNames = this.otherNames && new Set(this.otherNames);
    return copy;
  }
}
