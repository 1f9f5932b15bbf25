// What Python asks of its process, beyond the system calls that every guest has.
import { awaited, ENTRY_BYTES, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import type { Context, OpenFile, Process } from "@sandshell/bashkit-core";
import { childCalls } from "@sandshell/bashkit-guest";
import type { Remote, System } from "@sandshell/bashkit-guest/worker";
import { answer, fileKey, type Stat, type Usage } from "@sandshell/bashkit-vfs";
import { type Engine, loadEngine } from "./node/engine.ts";
import type { RecordLocks } from "./record-locks.ts";
import { type Alarm, signalCalls } from "./signals.ts";

export interface Launch {
  readonly argv: readonly string[];
  readonly pid: number;
  readonly parent: number;
  readonly hostname: string;
  readonly username: string;
  readonly home: string;
  /** Those of `guest.functions` that are not tools. */
  readonly external: readonly string[];
}

export type FolderEntry = readonly [name: string, kind: Stat["kind"], inode: number];
export type HostCalls = ReturnType<typeof hostCalls>;
export type PythonSystem = System & Remote<HostCalls>;

export function hostCalls(ctx: Context, recordLocks: RecordLocks, alarm: Alarm) {
  const { process, fs } = ctx;
  const { descriptors } = process;
  return {
    ...childCalls(ctx),
    ...signalCalls(process, alarm),
    engine: (): Task<Engine> => awaited(loadEngine()),
    entries: (path: string): Task<FolderEntry[]> => entries(ctx, path),
    /** Undefined if the file's backend does not say. */
    usage: (path: string): Task<Usage | undefined> => usage(ctx, path),
    mkfifo: (path: string, mode: number): Task<void> => fs.mkfifo(path, mode),
    freeDescriptor: (lowest: number): Task<number> => ready(descriptors.free(Math.max(lowest, 3))),
    /** As flock(2). False if it would have to wait, and may not. */
    flock: (descriptor: number, how: "shared" | "exclusive" | "unlock", waits: boolean): Task<boolean> =>
      flock(process, descriptors.get(descriptor), how, waits),
    lockRecord: recordLocks.request.bind(recordLocks),
  };
}

function* entries({ fs, meter }: Context, path: string): Task<FolderEntry[]> {
  const names = yield* fs.list(path);
  const base = yield* fs.locate(path);
  meter.admit(2 * names.length * ENTRY_BYTES);
  const found: FolderEntry[] = [];
  for (const name of names) {
    const stat = yield* fs.find({ base, relative: name }, false);
    // A folder can allow listing and no more.
    found.push([name, stat?.kind ?? "file", stat?.inode ?? 0]);
    if (meter.step(4)) yield PAUSE;
  }
  return found;
}

function* usage({ fs }: Context, path: string): Task<Usage | undefined> {
  const { backend } = (yield* fs.locate(path)).volume;
  return backend.usage && (yield* answer(backend.usage()));
}

function* flock(process: Process, file: OpenFile, how: string, waits: boolean): Task<boolean> {
  const { locks } = process.kernel;
  locks.drop(file);
  if (how === "unlock") return true;
  const wanted = { key: fileKey(yield* file.stat()), shared: how === "shared" };
  return waits ? yield* locks.take(process, file, wanted) : locks.tryTake(file, wanted);
}
