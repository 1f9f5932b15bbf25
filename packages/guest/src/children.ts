// Child processes and their pipes, for the runtimes that have them.
import { BLOCK, DONE, ENTRY_BYTES, ready, type Task } from "@sandshell/bashkit-base";
import {
  type Context,
  MAX_SIGNAL,
  type OpenFile,
  openPipe,
  PipeEnd,
  type Process,
  Signal,
} from "@sandshell/bashkit-core";
import { SystemError } from "@sandshell/bashkit-vfs";
import { POLL } from "./poll-events.ts";

export interface Child {
  readonly argv: readonly string[];
  readonly env: readonly (readonly [name: string, value: string])[];
  /** It has no others. A later pair wins. */
  readonly descriptors: readonly (readonly [its: number, ours: number])[];
  readonly cwd: string | undefined;
  readonly umask: number | undefined;
  readonly leadsGroup: boolean;
}

export type Watch = readonly [descriptor: number, events: number];

const MAX_DESCRIPTORS = 1024;
const PIPE_BUF = 4096;
/** What is kept of a child until it is waited for. */
const CHILD_BYTES = 2048;

/** More `calls` for `runGuest`. */
export function childCalls(ctx: Context) {
  const { process } = ctx;
  const { descriptors } = process;
  const children = new Map<number, Process>();
  return {
    openDescriptors: (): Task<number[]> => ready(openDescriptors(process)),
    pipe: (): Task<[reader: number, writer: number]> => {
      const reader = descriptors.free(3);
      const writer = descriptors.free(reader + 1);
      const ends = openPipe();
      descriptors.set(reader, ends[0]);
      descriptors.set(writer, ends[1]);
      return ready([reader, writer]);
    },
    /** As poll(2): the events of each descriptor. A negative time is for ever. The end of one of `pids` ends it too. */
    poll: (watches: readonly Watch[], milliseconds: number, pids: readonly number[] = []): Task<number[]> =>
      poll(
        process,
        watches,
        milliseconds,
        pids.flatMap((pid) => children.get(pid) ?? []),
      ),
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

export function checkSignal(signal: number): void {
  if (signal < 0 || signal > MAX_SIGNAL) throw new SystemError("EINVAL");
}

const openDescriptors = ({ descriptors }: Process): number[] =>
  Array.from({ length: MAX_DESCRIPTORS }, (_, descriptor) => descriptor).filter((it) => descriptors.find(it));

function eventsOf(file: OpenFile | undefined, wanted: number): number {
  if (!file) return POLL.NVAL;
  if (!(file instanceof PipeEnd)) return wanted & (POLL.IN | POLL.OUT);
  const { buffer, capacity, readers, writers } = file.pipe;
  const ready = (buffer ? POLL.IN : 0) | (capacity - buffer.length >= PIPE_BUF ? POLL.OUT : 0);
  return (wanted & ready) | (writers === 0 ? POLL.HUP : 0) | (readers === 0 ? POLL.ERR : 0);
}

function* poll(
  process: Process,
  watches: readonly Watch[],
  milliseconds: number,
  children: readonly Process[],
): Task<number[]> {
  const files = watches.map(([descriptor]) => process.descriptors.find(descriptor));
  const look = (): number[] =>
    watches.map(([descriptor, wanted], at) => (descriptor < 0 ? 0 : eventsOf(files[at], wanted)));
  if (milliseconds < 0) yield* untilAny(process, files, children, look);
  else if (milliseconds > 0) yield* process.within(milliseconds, untilAny(process, files, children, look));
  return look();
}

function* untilAny(
  process: Process,
  files: readonly (OpenFile | undefined)[],
  children: readonly Process[],
  look: () => number[],
): Task<void> {
  while (!look().some(Boolean) && children.every(({ status }) => status === undefined)) {
    for (const { ended } of children) ended.join(process);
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
  for (const [descriptor, file] of files) if (descriptor > 2) child.descriptors.set(descriptor, file?.retain());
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
