import { ready, type Task } from "@sandshell/bashkit-base";
import type { Context } from "@sandshell/bashkit-core";
import { type Access, StoredDatabase, type Write } from "./stored-database.ts";

export type StorageCalls = ReturnType<typeof storageCalls>;

export interface Opened {
  readonly handle: number;
  readonly isWritable: boolean;
  readonly header: string;
}

/** What the worker may ask about database files. Writes ride along with other calls, to save trips. */
export function storageCalls(ctx: Context, databases: Map<number, StoredDatabase>) {
  let lastHandle = 0;
  const find = (handle: number, writes: readonly Write[] = []): Task<StoredDatabase> =>
    databases.get(handle)!.stage(writes);
  return {
    *openDatabase(path: string, access: Access): Task<Opened> {
      const database = yield* StoredDatabase.open(ctx, path, access);
      const handle = ++lastHandle;
      databases.set(handle, database);
      return { handle, isWritable: database.isWritable, header: yield* database.readHeader() };
    },
    closeDatabase(handle: number): Task<boolean> {
      databases.get(handle)!.close();
      return ready(databases.delete(handle));
    },
    lock: (handle: number, level: number) => databases.get(handle)!.lock(level),
    unlock: (handle: number, level: number) => ready(databases.get(handle)!.unlock(level)),
    awaitLock: (handle: number, milliseconds: number) => databases.get(handle)!.awaitLock(milliseconds),
    *exchangePages(handle: number, writes: readonly Write[], offset: number, length: number): Task<string> {
      return yield* (yield* find(handle, writes)).read(offset, length);
    },
    *commit(handle: number, writes: readonly Write[], size: number): Task<boolean> {
      return yield* (yield* find(handle, writes)).commit(size);
    },
  };
}
