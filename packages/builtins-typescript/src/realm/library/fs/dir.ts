import { withCallback, withPromise } from "../callbacks.ts";
import { readdirSync } from "./folders.ts";
import { type PathLike, pathOf } from "./paths.ts";
import type { Dirent } from "./stats.ts";

/** A folder's entries, as they were when it was opened. */
export class Dir {
  readonly #entries: ArrayIterator<Dirent>;

  constructor(
    readonly path: string,
    recursive: boolean | undefined,
  ) {
    this.#entries = (readdirSync(path, { withFileTypes: true, recursive }) as Dirent[]).values();
  }

  readSync(): Dirent | null {
    return this.#entries.next().value ?? null;
  }

  read(done?: unknown): unknown {
    const next = (): Dirent | null => this.readSync();
    return done ? withCallback(next)(done) : withPromise(next)();
  }

  closeSync(): void {}

  close(done?: unknown): unknown {
    return done ? withCallback(this.closeSync)(done) : Promise.resolve();
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<Dirent> {
    yield* this.#entries;
  }
}

export const opendirSync = (path: PathLike, options?: { recursive?: boolean }): Dir =>
  new Dir(pathOf(path), options?.recursive);
