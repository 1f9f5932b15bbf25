// A server's files, over SFTP.
import {
  awaited,
  compareBytes,
  DONE,
  detach,
  ENTRY_BYTES,
  Failure,
  failing,
  fromBytes,
  fromUnicode,
  isValidUtf8,
  type Task,
  toUnicode,
} from "@sandshell/bashkit-base";
import { CHUNK_SIZE } from "@sandshell/bashkit-core";
import { type Attributes, asSystemError, type NodeKind, SystemError } from "@sandshell/bashkit-vfs";
import type { FileEntryWithStats, SFTPWrapper, Stats } from "ssh2";
import type { Info, Reader, Side, Writer } from "../files/side.ts";
import { TROUBLE } from "../target.ts";
import type { Callback, Connection } from "./connection.ts";

export interface RemoteInfo extends Info {
  readonly uid: number;
  readonly gid: number;
}

/** So that a transfer does not wait for the network at each chunk. */
const MAX_CHUNKS_UNDER_WAY = 32;
const MAX_NAMES = 1000;

const [END_OF_FILE, NO_SUCH_FILE, PERMISSION_DENIED, UNSUPPORTED] = [1, 2, 3, 8];

/** SFTP tells few errors apart. */
class RemoteError extends SystemError {
  constructor(override readonly message: string) {
    super("EIO");
  }
}

function errorOf(status: number): SystemError {
  if (status === NO_SUCH_FILE) return new SystemError("ENOENT");
  if (status === PERMISSION_DENIED) return new SystemError("EACCES");
  return new RemoteError(status === UNSUPPORTED ? "Operation unsupported" : "Failure");
}

/** ssh2 takes only Unicode. */
function wirePath(path: string): string {
  if (!isValidUtf8(path)) throw new RemoteError("Names that are not UTF-8 are not supported in this sandbox");
  return toUnicode(path);
}

const kindOf = (stats: Stats): NodeKind =>
  stats.isFile()
    ? "file"
    : stats.isDirectory()
      ? "directory"
      : stats.isSymbolicLink()
        ? "symlink"
        : stats.isFIFO()
          ? "fifo"
          : "device";

function infoOf(stats: Stats): RemoteInfo {
  const { mode, size = 0, uid = 0, gid = 0, atime = 0, mtime = 0 } = stats;
  return { kind: kindOf(stats), mode: mode & 0o7777, size, uid, gid, atime: atime * 1000, mtime: mtime * 1000 };
}

/** With what ssh2's types lack. */
type Sftp = SFTPWrapper & {
  readonly _extensions: object;
  readdir(
    handle: Buffer,
    options: { full: true },
    done: (error?: Error & { code?: number }, batch?: FileEntryWithStats[]) => void,
  ): void;
};

type Start<T> = (sftp: Sftp, done: Callback<T>) => unknown;

export class RemoteFiles implements Side {
  readonly name = "remote";
  /** The names of ids, as listings have shown them. ssh2 misreads the reply to OpenSSH's request for these. */
  readonly users = new Map<number, string>();
  readonly groups = new Map<number, string>();

  private constructor(
    private readonly connection: Connection,
    private readonly sftp: Sftp,
  ) {}

  static *open(connection: Connection): Task<RemoteFiles> {
    yield* connection.open();
    const sftp = yield* connection.call<SFTPWrapper>((done) => connection.client.sftp(done));
    return new RemoteFiles(connection, sftp as Sftp);
  }

  *find(path: string, follow = true): Task<RemoteInfo | undefined> {
    try {
      return yield* this.stat(path, follow);
    } catch (thrown) {
      asSystemError(thrown);
      return undefined;
    }
  }

  *stat(path: string, follow = true): Task<RemoteInfo> {
    return infoOf(yield* this.call<Stats>((sftp, done) => sftp[follow ? "stat" : "lstat"](wirePath(path), done)));
  }

  /** Sorted, with `.` and `..` if the server lists them. */
  *entries(path: string): Task<[name: string, info: RemoteInfo][]> {
    const handle = yield* this.call<Buffer>((sftp, done) => sftp.opendir(wirePath(path), done));
    const entries: [string, RemoteInfo][] = [];
    for (let bytes = 0; ;) {
      const batch = yield* this.call<FileEntryWithStats[] | undefined>((sftp, done) =>
        sftp.readdir(handle, { full: true }, (error, batch) => done(error?.code === END_OF_FILE ? null : error, batch)),
      );
      if (!batch) break;
      for (const { filename, longname, attrs } of batch) {
        // Such a name would lead a copy out of its folder.
        if (!/^[^/\0]+$/.test(filename))
          throw new Failure(`Server sent a suspect name during readdir of "${path}"`, TROUBLE);
        bytes += filename.length + 4 * ENTRY_BYTES;
        this.connection.ctx.meter.admit(bytes);
        entries.push([fromUnicode(filename), infoOf(attrs)]);
        const [, user, group] = /^[^ ]{10,11} +[0-9]+ +([^ ]{1,64}) +([^ ]{1,64}) /.exec(longname) ?? [];
        if (user && this.users.size < MAX_NAMES) this.users.set(attrs.uid, detach(fromUnicode(user)));
        if (group && this.groups.size < MAX_NAMES) this.groups.set(attrs.gid, detach(fromUnicode(group)));
      }
    }
    this.forget(handle);
    return entries.sort(([a], [b]) => compareBytes(a, b));
  }

  *list(path: string): Task<string[]> {
    return (yield* this.entries(path)).map(([name]) => name).filter((name) => name !== "." && name !== "..");
  }

  *realPath(path: string): Task<string> {
    return fromUnicode(yield* this.call<string>((sftp, done) => sftp.realpath(wirePath(path), done)));
  }

  mkdir(path: string, mode: number): Task<void> {
    return this.call((sftp, done) => sftp.mkdir(wirePath(path), { mode }, done));
  }

  rmdir(path: string): Task<void> {
    return this.call((sftp, done) => sftp.rmdir(wirePath(path), done));
  }

  unlink(path: string): Task<void> {
    return this.call((sftp, done) => sftp.unlink(wirePath(path), done));
  }

  /** Only OpenSSH's extension replaces a file that is in the way. */
  rename(path: string, newPath: string): Task<void> {
    const method = this.has("posix-rename") ? "ext_openssh_rename" : "rename";
    return this.call((sftp, done) => sftp[method](wirePath(path), wirePath(newPath), done));
  }

  link(target: string, path: string, isSymbolic: boolean): Task<void> {
    if (!isSymbolic && !this.has("hardlink")) return failing(errorOf(UNSUPPORTED));
    const method = isSymbolic ? "symlink" : "ext_openssh_hardlink";
    return this.call((sftp, done) => sftp[method](wirePath(target), wirePath(path), done));
  }

  update(path: string, { mode, atime, mtime }: Attributes): Task<void> {
    const times = atime === undefined || mtime === undefined ? {} : { atime: new Date(atime), mtime: new Date(mtime) };
    return this.call((sftp, done) => sftp.setstat(wirePath(path), { mode, ...times }, done));
  }

  *openReader(path: string): Task<Reader> {
    const handle = yield* this.call<Buffer>((sftp, done) => sftp.open(wirePath(path), "r", done));
    const files = this;
    let asked: Promise<Buffer>[] = [];
    let offset = 0;
    return {
      *read() {
        // Most files are small, so the read-ahead grows with what has come.
        while (asked.length < Math.min(MAX_CHUNKS_UNDER_WAY, 1 + Math.floor(offset / CHUNK_SIZE)))
          asked.push(files.chunkAt(handle, offset + asked.length * CHUNK_SIZE));
        const chunk = yield* files.result(asked.shift()!);
        offset += chunk.length;
        // The chunks after a short one would leave a gap. They are waited for, so that they cannot pile up.
        if (chunk.length < CHUNK_SIZE && asked.length > 0) {
          yield* awaited(Promise.allSettled(asked));
          asked = [];
        }
        return fromBytes(chunk);
      },
      close: () => this.forget(handle),
    };
  }

  *openWriter(path: string, mode: number): Task<Writer> {
    const handle = yield* this.call<Buffer>((sftp, done) => sftp.open(wirePath(path), "w", { mode }, done));
    const files = this;
    const sent: Promise<void>[] = [];
    let offset = 0;
    return {
      *write(text) {
        const data = Buffer.from(text, "latin1");
        sent.push(files.request((sftp, done) => sftp.write(handle, data, 0, data.length, offset, done)));
        offset += data.length;
        if (sent.length === MAX_CHUNKS_UNDER_WAY) yield* files.result(sent.shift()!);
      },
      *close() {
        yield* awaited(Promise.allSettled(sent));
        yield* files.call((sftp, done) => sftp.close(handle, done));
        yield* files.result(Promise.all(sent));
      },
    };
  }

  private has(extension: string): boolean {
    return `${extension}@openssh.com` in this.sftp._extensions;
  }

  private chunkAt(handle: Buffer, offset: number): Promise<Buffer> {
    const buffer = Buffer.allocUnsafe(CHUNK_SIZE);
    return this.request((sftp, done) =>
      sftp.read(handle, buffer, 0, CHUNK_SIZE, offset, (error, length) => done(error, buffer.subarray(0, length))),
    );
  }

  /** Closes what was only read, with no wait. */
  private forget(handle: Buffer): Task<void> {
    this.request((sftp, done) => sftp.close(handle, done));
    return DONE;
  }

  private call<T = void>(start: Start<T>): Task<T> {
    return this.result(this.request(start));
  }

  private request<T = void>(start: Start<T>): Promise<T> {
    return this.connection.request((done) => start(this.sftp, done));
  }

  private result<T>(request: Promise<T>): Task<T> {
    const explain = (error: Error & { code?: unknown }): Failure =>
      typeof error.code === "number" ? errorOf(error.code) : this.connection.asFailure(error);
    return awaited(request.catch((error) => Promise.reject(explain(error))));
  }
}
