import type { MaybePromise, SharedMap } from "@sandshell/bashkit-base";
import type { Backend, MemoryBackend, NodeInfo } from "@sandshell/bashkit-vfs";
import { isThenable } from "../host/callbacks.ts";
import { bytesIn, type FileContents, isContents } from "../host/contents.ts";

/** Gives a file's contents when they are first needed. */
export type FileLoader = () => FileContents | PromiseLike<FileContents>;

/** A loader that is called once, for a session and all its forks. Only a failure is tried again. */
export class LazyFile {
  private result: MaybePromise<string> | undefined;

  constructor(private readonly loader: FileLoader) {}

  load(): MaybePromise<string> {
    if (this.result !== undefined) return this.result;
    const loaded = this.loader();
    if (!isThenable(loaded)) return this.keep(loaded);
    this.result = Promise.resolve(loaded)
      .then((contents) => this.keep(contents))
      .catch((error) => {
        this.result = undefined;
        throw error;
      });
    return this.result;
  }

  private keep(contents: unknown): string {
    if (!isContents(contents)) throw new TypeError("a lazy file's function must return a string or a Uint8Array");
    this.result = bytesIn(contents);
    return this.result;
  }
}

/** The same store, but the empty files in `pending`, which is keyed by id, are filled when they are looked up. */
export function withLazyFiles(store: MemoryBackend, pending: SharedMap<LazyFile>): Backend {
  const fill = ({ id, mtime }: NodeInfo, bytes: string): NodeInfo | undefined => {
    if (pending.get(`${id}`)) store.write(id, 0, bytes, mtime);
    pending.delete(`${id}`);
    return store.stat(id);
  };
  const lookup: Backend["lookup"] = (folder, name) => {
    const node = store.lookup(folder, name);
    const bytes = node && pending.get(`${node.id}`)?.load();
    if (bytes === undefined) return node;
    return typeof bytes === "string" ? fill(node!, bytes) : bytes.then((loaded) => fill(node!, loaded));
  };
  return new Proxy(store, {
    get: (_, name: keyof Backend & keyof MemoryBackend) =>
      name === "lookup" ? lookup : typeof store[name] === "function" ? store[name].bind(store) : undefined,
  });
}
