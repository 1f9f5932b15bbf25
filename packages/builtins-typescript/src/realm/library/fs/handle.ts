import { type Operation, withPromise } from "../callbacks.ts";
import { readline } from "../readline.ts";
import { appendFileSync, readFileSync, writeFileSync } from "./contents.ts";
import { closeSync, fsyncSync, ftruncateSync, readSync, writeSync } from "./descriptors.ts";
import { fstatSync } from "./stats.ts";
import { ReadStream, type StreamOptions, WriteStream } from "./streams.ts";

/** What `fs.promises.open` gives. */
export class FileHandle {
  constructor(public fd: number) {}

  async close(): Promise<void> {
    const { fd } = this;
    this.fd = -1;
    if (fd >= 0) await withPromise(closeSync)(fd);
  }

  createReadStream(options?: StreamOptions): ReadStream {
    return new ReadStream("", { ...options, fd: this.fd, autoClose: false });
  }

  createWriteStream(options?: StreamOptions): WriteStream {
    return new WriteStream("", { ...options, fd: this.fd, autoClose: false });
  }

  readLines(options?: StreamOptions): unknown {
    return readline.createInterface({ input: this.createReadStream(options) });
  }
}

const OPERATIONS: Readonly<Record<string, Operation>> = {
  appendFile: appendFileSync,
  datasync: fsyncSync,
  read: (fd: number, buffer: Uint8Array, ...rest: unknown[]) => ({ bytesRead: readSync(fd, buffer, ...rest), buffer }),
  readFile: readFileSync,
  stat: fstatSync,
  sync: fsyncSync,
  truncate: ftruncateSync,
  write: (fd: number, buffer: string, ...rest: unknown[]) => ({ bytesWritten: writeSync(fd, buffer, ...rest), buffer }),
  writeFile: writeFileSync,
};

for (const [name, operation] of Object.entries(OPERATIONS)) {
  Object.assign(FileHandle.prototype, {
    [name](this: FileHandle, ...args: unknown[]): Promise<unknown> {
      return withPromise(operation)(this.fd, ...args);
    },
  });
}
