import { Readable, Writable } from "stream";
import { Buffer } from "../buffer.ts";
import { withCallback } from "../callbacks.ts";
import { closeSync, openSync, readSync, writeSync } from "./descriptors.ts";
import { optionsOf, type PathLike } from "./paths.ts";

type Done = (error?: Error | null) => void;

export interface StreamOptions {
  readonly flags?: string;
  readonly encoding?: BufferEncoding;
  readonly fd?: number | null;
  readonly mode?: number;
  readonly autoClose?: boolean;
  readonly start?: number;
  readonly end?: number;
  readonly highWaterMark?: number;
}

type FileStream = (Readable | Writable) & { readonly path: PathLike; fd: number | null };

/** How both kinds open and close their file. */
function lifeOf(flags: string, { mode, autoClose = true }: StreamOptions): object {
  return {
    autoDestroy: autoClose,
    construct(this: FileStream, done: Done): void {
      const open = (): void => {
        this.fd ??= openSync(this.path, flags, mode);
        this.emit("open", this.fd);
        this.emit("ready");
      };
      withCallback(open)(done);
    },
    destroy(this: FileStream, error: Error | null, done: Done): void {
      const { fd } = this;
      this.fd = null;
      withCallback(() => fd === null || closeSync(fd))((failure: Error | null) => done(error ?? failure));
    },
  };
}

export class ReadStream extends Readable {
  fd: number | null;
  bytesRead = 0;
  readonly #options: StreamOptions;

  constructor(
    readonly path: PathLike,
    given?: StreamOptions | string,
  ) {
    const options = optionsOf(given);
    super({ highWaterMark: 65_536, ...options, ...lifeOf(options.flags ?? "r", options) });
    this.fd = options.fd ?? null;
    this.#options = options;
  }

  override _read(size: number): void {
    const { start, end = Number.POSITIVE_INFINITY } = this.#options;
    const at = (start ?? 0) + this.bytesRead;
    const chunk = Buffer.alloc(Math.max(0, Math.min(size, end + 1 - at)));
    withCallback(readSync)(
      this.fd,
      chunk,
      { position: start === undefined ? null : at },
      (error: Error | null, count: number) => {
        if (error) return this.destroy(error);
        this.bytesRead += count;
        return this.push(count > 0 ? chunk.subarray(0, count) : null);
      },
    );
  }

  close(done?: Done): void {
    if (done) this.once("close", done);
    this.destroy();
  }
}

export class WriteStream extends Writable {
  fd: number | null;
  bytesWritten = 0;
  readonly #start: number | undefined;

  constructor(
    readonly path: PathLike,
    given?: StreamOptions | string,
  ) {
    const options = optionsOf(given);
    super({ ...options, defaultEncoding: options.encoding, ...lifeOf(options.flags ?? "w", options) });
    this.fd = options.fd ?? null;
    this.#start = options.start;
  }

  override _writev(chunks: { chunk: Buffer }[], done: Done): void {
    const write = (): void => {
      const position = this.#start === undefined ? null : this.#start + this.bytesWritten;
      this.bytesWritten += writeSync(this.fd!, Buffer.concat(chunks.map(({ chunk }) => chunk)), { position });
    };
    withCallback(write)(done);
  }

  close(done?: Done): void {
    if (done) this.once("close", done);
    this.end();
  }
}
