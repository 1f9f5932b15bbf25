import { andThen, ready, type Task, toBytes } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, FOR_READING, Input } from "@sandshell/bashkit-core";
import { asSystemError, type Stat } from "@sandshell/bashkit-vfs";
import type { Memory } from "./memory.ts";
import type { Outbox } from "./outbox.ts";

/** A stream of bytes, such as an `Input`. */
export interface Source {
  /** The next chunk; "" at the end. */
  read(): Task<string>;
}

/** WASI's numbers for what reading files can fail with. */
export const ERRNO = {
  EACCES: 2,
  EBADF: 8,
  EINVAL: 28,
  EIO: 29,
  EISDIR: 31,
  ELOOP: 32,
  EMFILE: 33,
  ENAMETOOLONG: 37,
  ENOENT: 44,
  ENOTDIR: 54,
  ENOTTY: 59,
  ENXIO: 60,
  EPERM: 63,
  ERANGE: 68,
  ESPIPE: 70,
} as const;

const STAT_SIZE = 96;
const MODE_OFFSET = 4;
const FOLDER_MODE = 0o040000;
const FILE_MODE = 0o100000;
const FIRST_FREE_DESCRIPTOR = 3;
const NOTHING = new Uint8Array(0);

interface Stream {
  readonly source: Source;
  /** Read from the source, and not yet by jq. */
  ahead: Uint8Array;
}

/**
 * jq's system calls for reading, answered from the sandbox. Paths and results are addresses in its memory.
 * As in Emscripten, `read` and `close` fail with an errno, and the others with its negative.
 */
export class Files {
  private readonly streams = new Map<number, Stream>();
  private nextDescriptor = FIRST_FREE_DESCRIPTOR;

  constructor(
    private readonly ctx: Context,
    private readonly memory: Memory,
    stdin: string | Source,
    private readonly outbox: Outbox,
  ) {
    this.streams.set(0, { source: typeof stdin === "string" ? sourceOf(stdin) : stdin, ahead: NOTHING });
  }

  *open(path: number): Task<number> {
    const name = this.memory.cString(path);
    try {
      const source = this.ctx.inputFrom(yield* this.ctx.fs.open(name, FOR_READING), name);
      this.streams.set(this.nextDescriptor, { source, ahead: NOTHING });
      return this.nextDescriptor++;
    } catch (thrown) {
      return -errnoOf(thrown);
    }
  }

  close(descriptor: number): Task<number> | number {
    return descriptor < FIRST_FREE_DESCRIPTOR ? 0 : this.closeFile(descriptor);
  }

  /** jq leaves a file open when it halts. */
  *closeAll(): Task<void> {
    for (const descriptor of this.streams.keys()) if (descriptor !== 0) yield* this.closeFile(descriptor);
  }

  read(descriptor: number, vectors: number, count: number, result: number): Task<number> | number {
    const stream = this.streams.get(descriptor);
    if (!stream) return ERRNO.EBADF;
    if (stream.ahead.length === 0) return this.fetch(stream, vectors, count, result);
    return this.deliver(stream, vectors, count, result);
  }

  /** jq looks for a dozen paths as it starts, and does not care why one is missing. */
  stat(path: number, result: number, follow: boolean): Task<number> {
    return andThen(this.ctx.fs.find(this.memory.cString(path), follow), (stat) =>
      ready(stat ? this.describe(stat, result) : -ERRNO.ENOENT),
    );
  }

  *statOpen(descriptor: number, result: number): Task<number> {
    const source = this.streams.get(descriptor)?.source;
    try {
      return source instanceof Input ? this.describe(yield* source.stat(), result) : -ERRNO.EBADF;
    } catch (thrown) {
      return -errnoOf(thrown);
    }
  }

  readLink(path: number, result: number, size: number): Task<number> {
    return andThen(this.ctx.fs.find(this.memory.cString(path), false), (stat) => {
      if (stat?.kind !== "symlink") return ready(stat ? -ERRNO.EINVAL : -ERRNO.ENOENT);
      const target = stat.target!.slice(0, size);
      this.memory.setText(result, target);
      return ready(target.length);
    });
  }

  currentFolder(result: number, size: number): number {
    const path = `${this.ctx.fs.workingFolder}\0`;
    if (path.length > size) return -ERRNO.ERANGE;
    this.memory.setText(result, path);
    return path.length;
  }

  private *closeFile(descriptor: number): Task<number> {
    const source = this.streams.get(descriptor)?.source;
    this.streams.delete(descriptor);
    if (source instanceof Input) yield* this.ctx.close(source);
    return 0;
  }

  private *fetch(stream: Stream, vectors: number, count: number, result: number): Task<number> {
    const { source } = stream;
    try {
      // A filter passes on what it has before it waits for more.
      if (source instanceof Input && !source.file.hasInput) yield* this.outbox.flush();
      stream.ahead = toBytes(yield* source.read());
    } catch (thrown) {
      return errnoOf(thrown);
    }
    return this.deliver(stream, vectors, count, result);
  }

  private deliver(stream: Stream, vectors: number, count: number, result: number): number {
    const { memory } = this;
    let delivered = 0;
    for (let index = 0; index < count; index++) {
      const piece = stream.ahead.subarray(delivered, delivered + memory.word(vectors, 2 * index + 1));
      memory.bytes.set(piece, memory.word(vectors, 2 * index));
      delivered += piece.length;
    }
    stream.ahead = stream.ahead.subarray(delivered);
    memory.setWord(result, delivered);
    return 0;
  }

  /** jq only asks whether a path exists, and whether it is a folder. */
  private describe({ kind, mode }: Stat, result: number): number {
    this.memory.bytes.fill(0, result, result + STAT_SIZE);
    this.memory.setWord(result + MODE_OFFSET, mode | (kind === "directory" ? FOLDER_MODE : FILE_MODE));
    return 0;
  }
}

function sourceOf(text: string): Source {
  let offset = 0;
  return {
    read() {
      offset += CHUNK_SIZE;
      return ready(text.slice(offset - CHUNK_SIZE, offset));
    },
  };
}

function errnoOf(thrown: unknown): number {
  const known: Readonly<Record<string, number>> = ERRNO;
  return known[asSystemError(thrown).code] ?? ERRNO.EIO;
}
