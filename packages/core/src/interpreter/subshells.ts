// Everything that runs beside the shell: `( )`, pipelines, `&` and `coproc`.
import type { Task } from "@sandshell/bashkit-base";
import { Device } from "../kernel/devices.ts";
import type { OpenFile } from "../kernel/open-file.ts";
import { openPipe } from "../kernel/pipe.ts";
import type { Process } from "../kernel/process.ts";
import { Signal } from "../kernel/signals.ts";
import { assign, assignArray } from "../state/assign.ts";
import { SUCCESS } from "../state/jumps.ts";
import type { Shell, Step } from "../state/shell.ts";
import type { Command, Coprocess } from "../syntax/tree.ts";
import { reportForeground } from "./killed.ts";
import { Undo } from "./redirect.ts";
import { begin, conclude } from "./traps.ts";

/** Ended jobs are remembered for `wait`, up to this many. */
const MAX_JOBS = 1024;

export function* runSubshell(shell: Shell, node: Command, body: Step): Task<number> {
  yield* shell.catchUp();
  const child = shell.fork();
  // `jobs | cat` and `$(jobs)` list the parent's jobs, but `(jobs)` does not.
  child.jobs = [];
  shell.interpreter.start(child, body);
  const status = yield* shell.process.waitFor(child.process);
  shell.line = node.line;
  shell.command = node;
  if (child.process.killedBy !== undefined) reportForeground(shell, [child.process], [node]);
  return yield* conclude(shell, status);
}

export interface Stage {
  readonly node: Command;
  readonly step: Step;
}

/** Starts each stage, joined by pipes. With `openEnded`, the last one writes to a pipe too, whose other end is returned. */
function startStages(
  shell: Shell,
  stages: readonly Stage[],
  openEnded: boolean,
  prepare?: (child: Process) => void,
): [Process[], OpenFile | undefined] {
  let input: OpenFile | undefined;
  const processes = stages.map(({ node, step }, index) => {
    const child = shell.fork();
    const { descriptors } = child.process;
    prepare?.(child.process);
    // A stage that is a simple command does not count in BASH_SUBSHELL.
    if (node.kind === "simple" && stages.length > 1) child.subshellDepth--;
    if (node.kind === "simple") child.stageDepth = child.process.depth;
    if (input) descriptors.set(0, input);
    input = undefined;
    if (openEnded || index < stages.length - 1) {
      const [reader, writer] = openPipe();
      descriptors.set(1, writer);
      input = reader;
    }
    shell.interpreter.start(child, step);
    return child.process;
  });
  return [processes, input];
}

export function* runPipeline(shell: Shell, stages: readonly Stage[], lastInShell: Step): Task<number> {
  const lastpipe = shell.shopt.lastpipe && !shell.options.monitor;
  const forked = lastpipe ? stages.slice(0, -1) : stages;
  for (const { node } of forked) if (node.kind === "simple") yield* begin(shell, node);
  const [processes, output] = startStages(shell, forked, lastpipe);
  const last = output ? [yield* runReading(shell, output, lastInShell)] : [];
  const statuses: number[] = [];
  for (const process of processes) statuses.push(process.status ?? (yield* shell.process.waitFor(process)));
  statuses.push(...last);
  if (!output && processes.at(-1)!.killedBy !== undefined)
    reportForeground(
      shell,
      processes,
      stages.map(({ node }) => node),
    );
  const status = shell.options.pipefail ? (statuses.findLast((each) => each !== 0) ?? 0) : statuses.at(-1)!;
  return yield* conclude(shell, status, statuses);
}

function* runReading(shell: Shell, input: OpenFile, step: Step): Task<number> {
  const undo = new Undo(shell);
  undo.replace(0, input);
  try {
    return yield* step(shell);
  } finally {
    undo.restore();
  }
}

export function* runInBackground(shell: Shell, node: Command, stages: readonly Stage[]): Task<number> {
  for (const stage of stages) if (stage.node.kind === "simple") yield* begin(shell, stage.node);
  const [processes] = startStages(shell, stages, false, (child) => {
    if (child.descriptors.find(0) === shell.ownInput) child.descriptors.set(0, new Device("null"));
    child.dispose(Signal.INT, "ignore");
    child.dispose(Signal.QUIT, "ignore");
  });
  if (shell.options.monitor) for (const process of processes) process.group = processes[0]!.pid;
  return yield* addJob(shell, node, processes);
}

export function* runCoprocess(shell: Shell, node: Coprocess, step: Step): Task<number> {
  const { descriptors } = shell.process;
  const [input, toChild] = openPipe();
  const [processes, fromChild] = startStages(shell, [{ node, step }], true, (child) => child.descriptors.set(0, input));
  const ends = [fromChild, toChild].map((file, index) => {
    const descriptor = descriptors.free(index === 0 ? 63 : 60, -1);
    descriptors.set(descriptor, file);
    return descriptor;
  });
  yield* assignArray(shell, node.name, ends.map(String));
  yield* assign(shell, `${node.name}_PID`, `${processes[0]!.pid}`);
  return yield* addJob(shell, node, processes);
}

function addJob(shell: Shell, command: Command, processes: readonly Process[]): Task<number> {
  const { jobs } = shell;
  const forgotten = jobs.length < MAX_JOBS ? -1 : jobs.findIndex((job) => job.processes.at(-1)!.status !== undefined);
  shell.jobs = [
    ...jobs.filter((_, index) => index !== forgotten),
    { id: (jobs.at(-1)?.id ?? 0) + 1, command, processes },
  ];
  shell.process.step(jobs.length >> 3);
  shell.lastBackground = processes.at(-1);
  if (shell.origin === "terminal" && shell.subshellDepth === 0)
    shell.printError(`[${shell.jobs.at(-1)!.id}] ${shell.lastBackground!.pid}\n`);
  shell.status = 0;
  return SUCCESS;
}
