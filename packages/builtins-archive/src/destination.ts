import type { Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import {
  type Attributes,
  componentsOf,
  dirName,
  isSameFile,
  isWithin,
  joinPath,
  type Stat,
  SystemError,
} from "@sandshell/bashkit-vfs";
import type { Sink } from "./streams.ts";

class Escape extends SystemError {
  override readonly message = "Path leads outside the target folder";

  constructor() {
    super("EACCES");
  }
}

/** The folder that an archive is unpacked into. No entry gets out of it, whatever its name and whatever links there are. */
export class Destination {
  /** The last folder found to be inside. Only removing something can change that. */
  private checkedFolder: string | undefined;
  private readonly folders: { path: string; stat: Stat; attributes: Attributes }[] = [];

  constructor(
    private readonly ctx: Context,
    /** A real path. */
    private readonly root: string,
    /** `tar -P` asks for names to be taken as they are. */
    private readonly isConfined = true,
  ) {}

  /** The path for an entry. With `makeFolders`, the folders above it are made. */
  *locate(name: string, makeFolders = true): Task<string> {
    const names = componentsOf(name);
    if (this.isConfined && names.includes("..")) throw new Escape();
    const root = !this.isConfined && name.startsWith("/") ? "/" : this.root;
    if (names.length === 0) return root;
    const path = joinPath(root, names.join("/"));
    const folder = dirName(path);
    if (folder !== this.checkedFolder) yield* this.checkFolder(folder, makeFolders);
    return path;
  }

  /** Removes what is in an entry's way, so that nothing is written through a link. */
  *vacate(path: string, old: Stat): Task<void> {
    const { fs } = this.ctx;
    if (path === this.root || (old.kind === "directory" && (yield* fs.list(path)).length > 0))
      throw new SystemError("EEXIST");
    this.checkedFolder = undefined;
    yield* old.kind === "directory" ? fs.rmdir(path) : fs.unlink(path);
  }

  /** Makes a new file, with the contents that `fill` writes. */
  *writeFile<T>(path: string, attributes: Attributes, fill: (sink: Sink) => Task<T>): Task<T> {
    const { ctx } = this;
    const output = yield* ctx.openOutput(path, { write: true, create: true, exclusive: true, mode: 0o600 });
    const result = yield* fill(output);
    yield* ctx.close(output);
    yield* ctx.fs.update(path, attributes);
    return result;
  }

  /** A folder gets its mode and time last: filling it would change the one, and may be barred by the other. */
  *settleLater(path: string, attributes: Attributes): Task<void> {
    this.ctx.meter.hold(2 * path.length + 256);
    this.folders.push({ path, stat: yield* this.ctx.fs.lstat(path), attributes });
  }

  *settle(): Task<void> {
    const { ctx } = this;
    for (const { path, stat, attributes } of this.folders.splice(0).reverse()) {
      const current = yield* ctx.fs.find(path, false);
      if (current?.kind === "directory" && isSameFile(current, stat))
        yield* ctx.attempt(ctx.fs.update(path, attributes), () => `${path}: Cannot change mode`);
    }
  }

  private *checkFolder(folder: string, makeFolders: boolean): Task<void> {
    const { fs } = this.ctx;
    let existing = folder;
    while (existing !== "/" && !(yield* fs.find(existing, false))) existing = dirName(existing);
    if (this.isConfined && !isWithin(yield* fs.realPath(existing), this.root)) throw new Escape();
    if (existing !== folder && !makeFolders) return;
    if (existing !== folder) yield* fs.mkdirAll(folder);
    this.checkedFolder = folder;
  }
}
