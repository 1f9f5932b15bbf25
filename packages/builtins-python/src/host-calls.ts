// What Python asks of its process, beyond the system calls that every guest has.
import { awaited, BLOCK, DONE, ENTRY_BYTES, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { type Context, type OpenFile, openPipe, PipeEnd, type Process, Signal } from "@sandshell/bashkit-core";
import type { Remote, System } from "@sandshell/bashkit-guest/worker";
import { answer, fileKey, type Stat, SystemError, type Usage } from "@sandshell/bashkit-vfs";
import { type Engine, loadEngine } from "./node/engine.ts";
import { POLL } from "./poll-events.ts";
import type { RecordLocks } from "./record-locks.ts";
import { type Alarm, checkSignal, signalCalls } from "./signals.ts";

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

export interface Child {
  readonly argv: readonly string[];
  readonly env: readonly (readonly [name: string, value: string])[];
  /** It has no others. A later pair wins. */
  readonly descriptors: readonly (readonly [its: number, ours: number])[];
  readonly cwd: string | undefined;
  readonly umask: number | undefined;
  readonly leadsGroup: boolean;
}

export type FolderEntry = readonly [name: string, kind: Stat["kind"], inode: number];
export type HostCalls = ReturnType<typeof hostCalls>;
export type PythonSystem = System & Remote<HostCalls>;

type Watch = readonly [descriptor: number, events: number];

const MAX_DESCRIPTORS = 1024;
const PIPE_BUF = 4096;
/** What is kept of a child until it is waited for. */
const CHILD_BYTES = 2048;

export function hostCalls(ctx: Context, recordLocks: RecordLocks, alarm: Alarm) {
  const { process, fs } = ctx;
  const { descriptors } = process;
  const children = new Map<number, Process>();
  return {
    ...signalCalls(process, alarm),
    engine: (): Task<Engine> => awaited(loadEngine()),
    entries: (path: string): Task<FolderEntry[]> => entries(ctx, path),
    /** Undefined if the file's backend does not say. */
    usage: (path: string): Task<Usage | undefined> => usage(ctx, path),
    mkfifo: (path: string, mode: number): Task<void> => fs.mkfifo(path, mode),
    openDescriptors: (): Task<number[]> => ready(openDescriptors(process)),
    freeDescriptor: (lowest: number): Task<number> => ready(descriptors.free(Math.max(lowest, 3))),
    pipe: (): Task<[reader: number, writer: number]> => {
      const reader = descriptors.free(3);
      const writer = descriptors.free(reader + 1);
      const ends = openPipe();
      descriptors.set(reader, ends[0]);
      descriptors.set(writer, ends[1]);
      return ready([reader, writer]);
    },
    /** As poll(2): the events of each descriptor. A negative time is for ever. */
    poll: (watches: readonly Watch[], milliseconds: number): Task<number[]> => poll(process, watches, milliseconds),
    /** As flock(2). False if it would have to wait, and may not. */
    flock: (descriptor: number, how: "shared" | "exclusive" | "unlock", waits: boolean): Task<boolean> =>
      flock(process, descriptors.get(descriptor), how, waits),
    lockRecord: recordLocks.request.bind(recordLocks),
    spawn: (child: Child): Task<number> => spawn(ctx, child, children),
    /** As waitpid(2), but undefined where there is no such child. */
    wait: (pid: number, blocks: boolean): Task<[pid: number, status: number] | undefined> =>
      wait(process, children, pid, blocks),
    kill: (pid: number, signal: number): Task<void> => {
      checkSignal(signal);
      const group = pid === 0 ? process.group : -pid;
      const targets = process.kernel.processes.filter((it) => it.pid === pid || it.group === group);
      if (targets.length === 0 && !children.has(pid)) throw new SystemError("ESRCH");
      // A fatal signal to this process is thrown, so it goes last.
      targets.sort((a, b) => Number(a === process) - Number(b === process));
      if (signal !== 0) for (const target of targets) target.signal(signal);
      return DONE;
    },
  };
}

const openDescriptors = ({ descriptors }: Process): number[] =>
  Array.from({ length: MAX_DESCRIPTORS }, (_, descriptor) => descriptor).filter((it) => descriptors.find(it));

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

function eventsOf(file: OpenFile | undefined, wanted: number): number {
  if (!file) return POLL.NVAL;
  if (!(file instanceof PipeEnd)) return wanted & (POLL.IN | POLL.OUT);
  const { buffer, capacity, readers, writers } = file.pipe;
  const ready = (buffer ? POLL.IN : 0) | (capacity - buffer.length >= PIPE_BUF ? POLL.OUT : 0);
  return (wanted & ready) | (writers === 0 ? POLL.HUP : 0) | (readers === 0 ? POLL.ERR : 0);
}

function* poll(process: Process, watches: readonly Watch[], milliseconds: number): Task<number[]> {
  const files = watches.map(([descriptor]) => process.descriptors.find(descriptor));
  const look = (): number[] =>
    watches.map(([descriptor, wanted], at) => (descriptor < 0 ? 0 : eventsOf(files[at], wanted)));
  if (milliseconds < 0) yield* untilAny(process, files, look);
  else if (milliseconds > 0) yield* process.within(milliseconds, untilAny(process, files, look));
  return look();
}

function* untilAny(process: Process, files: readonly (OpenFile | undefined)[], look: () => number[]): Task<void> {
  while (!look().some(Boolean)) {
    for (const file of files) if (file instanceof PipeEnd) file.pipe.changed.join(process);
    yield BLOCK;
  }
}

function* spawn(ctx: Context, wanted: Child, children: Map<number, Process>): Task<number> {
  const { descriptors } = ctx.process;
  const files = new Map(wanted.descriptors.map(([its, ours]) => [its, descriptors.find(ours)]));
  const [stdin, stdout, stderr] = [0, 1, 2].map((descriptor) => files.get(descriptor));
  const size = [...wanted.argv, ...wanted.env.flat()].reduce((sum, text) => sum + text.length + ENTRY_BYTES, 0);
  const child = yield* ctx.spawn(wanted.argv, { env: new Map(wanted.env), cwd: wanted.cwd, stdin, stdout, stderr });
  child.hold(size);
  for (const descriptor of openDescriptors(child))
    if (descriptor > 2 && !files.has(descriptor)) child.descriptors.set(descriptor, undefined);
  child.dispose(Signal.PIPE, undefined);
  if (wanted.leadsGroup) child.group = child.pid;
  if (wanted.umask !== undefined) child.files.umask = wanted.umask & 0o777;
  ctx.meter.hold(CHILD_BYTES);
  children.set(child.pid, child);
  return child.pid;
}

function* wait(
  process: Process,
  children: Map<number, Process>,
  pid: number,
  blocks: boolean,
): Task<[pid: number, status: number] | undefined> {
  const candidates = pid > 0 ? [children.get(pid) ?? []].flat() : [...children.values()];
  if (candidates.length === 0) return undefined;
  for (;;) {
    const child = candidates.find(({ status }) => status !== undefined);
    if (child) {
      children.delete(child.pid);
      process.release(CHILD_BYTES);
      return [child.pid, child.killedBy ?? child.status! << 8];
    }
    if (!blocks) return [0, 0];
    for (const { ended } of candidates) ended.join(process);
    yield BLOCK;
  }
}
