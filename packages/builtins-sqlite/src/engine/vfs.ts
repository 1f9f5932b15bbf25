// SQLite's way to files. A database is the sandbox's; a journal or a temporary file stays in the engine's own memory.
import { Failure, writeBytes } from "@sandshell/bashkit-base";
import { CallError } from "@sandshell/bashkit-guest/worker";
import { Code, Open } from "./api.ts";
import { attempt } from "./attempt.ts";
import type { Callback, Signature } from "./callbacks.ts";
import { DatabaseFile } from "./database-file.ts";
import type { Engine } from "./engine.ts";

/** The places of the fields of `sqlite3_vfs` that differ from those of the built-in "memdb". */
const Field = { LONGEST_PATH: 2, NAME: 4, OPEN: 6, DELETE: 7, FULL_PATH: 9, RANDOMNESS: 14 } as const;
const FIELD_COUNT = 22;
const LONGEST_PATH = 4096;
const SECTOR_SIZE = 512;
/** The first comes while a commit can still fail, and the second after a file has shrunk. */
const COMMIT_CONTROLS = [21, 22];

const CODES: Readonly<Record<string, number>> = { ENOSPC: Code.FULL, EACCES: Code.READONLY, EROFS: Code.READONLY };

export class Vfs {
  /** By the addresses of their `sqlite3_file`s, oldest first. */
  readonly files = new Map<number, DatabaseFile>();
  private lastRefused: DatabaseFile | undefined;
  private methods: number | undefined;

  constructor(private readonly engine: Engine) {
    const { api, guest } = engine;
    const memdb = engine.withText("memdb", api.sqlite3_vfs_find);
    const fields = Array.from({ length: FIELD_COUNT }, (_, index) => engine.int(memdb + 4 * index));
    const openInMemory = api.__indirect_function_table.get(fields[Field.OPEN]!);
    fields[Field.LONGEST_PATH] = LONGEST_PATH;
    fields[Field.NAME] = engine.copy("bashkit");
    fields[Field.OPEN] = engine.callback("iiiii:i", (_vfs, name, file, flags, outFlags) =>
      flags & Open.MAIN_DB && name !== 0
        ? this.open(engine.text(name), file, flags, outFlags)
        : openInMemory(memdb, 0, file, flags, outFlags),
    );
    fields[Field.DELETE] = engine.callback("iii:i", () => Code.OK);
    fields[Field.FULL_PATH] = engine.callback("iiii:i", (_vfs, name, room, target) => {
      const path = this.fullPath(engine.text(name));
      if (path.length >= room) return Code.CANTOPEN;
      writeBytes(engine.heap, target, `${path}\0`);
      return Code.OK;
    });
    fields[Field.RANDOMNESS] = engine.callback("iii:i", (_vfs, count, target) => {
      writeBytes(engine.heap, target, guest.system.random(count));
      return count;
    });
    for (let other = api.sqlite3_vfs_find(0); other !== 0; other = api.sqlite3_vfs_find(0))
      api.sqlite3_vfs_unregister(other);
    api.sqlite3_vfs_register(engine.struct(fields), 1);
  }

  settle(): void {
    for (const file of this.files.values()) file.settle();
  }

  /** Whether the lock that was just refused is worth trying again. */
  awaitLock(milliseconds: number): boolean {
    this.settle();
    return this.engine.guest.system.awaitLock(this.lastRefused!.opened.handle, milliseconds);
  }

  private fullPath(path: string): string {
    const { system } = this.engine.guest;
    const real = attempt(() => system.realPath(path));
    if (real !== undefined) return real;
    return path.startsWith("/") ? path : `${system.workingFolder().replace(/\/$/, "")}/${path.replace(/^\.\//, "")}`;
  }

  private open(path: string, file: number, flags: number, outFlags: number): number {
    const { engine } = this;
    const { system } = engine.guest;
    engine.setInt(file, 0);
    try {
      const opened = system.openDatabase(
        path,
        flags & Open.CREATE ? "create" : flags & Open.READWRITE ? "write" : "read",
      );
      this.files.set(file, new DatabaseFile(engine.guest, opened));
      this.methods ??= this.fileMethods();
      engine.setInt(file, this.methods);
      if (outFlags !== 0) engine.setInt(outFlags, opened.isWritable ? flags : Open.MAIN_DB | Open.READONLY);
      return Code.OK;
    } catch (thrown) {
      if (thrown instanceof CallError) return Code.CANTOPEN;
      throw thrown;
    }
  }

  /** An `sqlite3_io_methods`, of version 1. */
  private fileMethods(): number {
    const { engine, files } = this;
    const method = (signature: Signature, body: (file: DatabaseFile, ...args: never[]) => unknown): number => {
      const guarded: Callback = (file, ...args) => {
        try {
          return body(files.get(file)!, ...(args as never[])) ?? Code.OK;
        } catch (thrown) {
          return this.codeFor(thrown);
        }
      };
      return engine.callback(signature, guarded);
    };
    const close = engine.callback("i:i", (file) => {
      files.get(file)!.close();
      files.delete(file);
      return Code.OK;
    });
    const read = method("iiij:i", (file, target: number, length: number, offset: bigint) => {
      file.read(engine.heap.subarray(target, target + length), Number(offset));
      return Number(offset) + length > file.size ? Code.SHORT_READ : Code.OK;
    });
    const write = method("iiij:i", (file, source: number, length: number, offset: bigint) =>
      file.write(engine.heap.subarray(source, source + length), Number(offset)),
    );
    const truncate = method("ij:i", (file, size: bigint) => file.resize(Number(size)));
    const sync = method("ii:i", () => Code.OK);
    const size = method("ii:i", (file, out: number) => engine.data.setBigInt64(out, BigInt(file.size), true));
    const lock = method("ii:i", (file, level: number) => {
      if (file.lock(level)) return Code.OK;
      this.lastRefused = file;
      return Code.BUSY;
    });
    const unlock = method("ii:i", (file, level: number) => file.unlock(level));
    const isReserved = method("ii:i", (_file, out: number) => engine.setInt(out, 0));
    const control = method("iii:i", (file, request: number) =>
      COMMIT_CONTROLS.includes(request) ? file.commit() : Code.NOTFOUND,
    );
    const sectorSize = method("i:i", () => SECTOR_SIZE);
    const traits = method("i:i", () => 0);
    return engine.struct([
      1,
      close,
      read,
      write,
      truncate,
      sync,
      size,
      lock,
      unlock,
      isReserved,
      control,
      sectorSize,
      traits,
    ]);
  }

  private codeFor(thrown: unknown): number {
    if (thrown instanceof CallError && thrown.code) return CODES[thrown.code] ?? Code.IOERR;
    if (!(thrown instanceof CallError || thrown instanceof Failure)) throw thrown;
    this.engine.cause = thrown.message;
    return Code.ERROR;
  }
}
