import { BLOCK, Failure, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { parseDecimal } from "../../arithmetic/int64.ts";
import type { Process } from "../../kernel/process.ts";
import { Signal } from "../../kernel/signals.ts";
import { assignReference, editable, referenceIn } from "../../state/assign.ts";
import type { Job, Shell } from "../../state/shell.ts";
import { shellBuiltin } from "../define.ts";
import { eachOperand } from "../report.ts";
import {
  findDeparted,
  findJob,
  findJobOrPid,
  forgetDeparted,
  hasEnded,
  jobWithPid,
  lastProcess,
  ownJobs,
  removeJobs,
  reportKilled,
  statusOf,
} from "./table.ts";

const NO_CHILD = 127;

interface Outcome {
  readonly status: number;
  /** Whose status it is. */
  readonly pid?: number;
}

/** Thrown when a trapped signal cuts the wait short. */
class Interruption {
  constructor(readonly signal: number) {}
}

/** Sleeps until one of the children ends, or perhaps less. */
function* doze({ process }: Shell, children: readonly Process[]): Task<void> {
  const signal = process.pendingSignals.find((pending) => pending !== Signal.CHLD);
  if (signal !== undefined) throw new Interruption(signal);
  process.step(children.length);
  for (const child of children) if (child.status === undefined) child.ended.join(process);
  yield BLOCK;
}

function* waitForEach(shell: Shell, children: readonly Process[]): Task<void> {
  for (const child of children) while (child.status === undefined) yield* doze(shell, [child]);
}

function* waitForJob(shell: Shell, job: Job): Task<Outcome> {
  yield* waitForEach(shell, job.processes);
  reportKilled(shell, job);
  removeJobs(shell, [job]);
  return { status: statusOf(shell, job), pid: lastProcess(job).pid };
}

function* waitForAll(shell: Shell): Task<Outcome> {
  const jobs = ownJobs(shell);
  for (const job of jobs) {
    yield* waitForEach(shell, job.processes);
    reportKilled(shell, job);
  }
  const last = shell.lastBackground;
  if (last?.parent === shell.process && !findDeparted(shell, last.pid)) yield* waitForEach(shell, [last]);
  removeJobs(shell, jobs);
  forgetDeparted(shell);
  return { status: 0 };
}

function* waitForNext(shell: Shell, specs: readonly string[]): Task<Outcome> {
  const named = new Set<Job>();
  yield* eachOperand(shell, "wait", specs, (spec) => ready(named.add(findJobOrPid(shell, spec))));
  const jobs = ownJobs(shell).filter((job) => specs.length === 0 || named.has(job));
  if (jobs.length === 0) return { status: NO_CHILD };
  const children = jobs.flatMap((job) => job.processes);
  while (!jobs.some(hasEnded)) yield* doze(shell, children);
  return yield* waitForJob(shell, jobs.find(hasEnded)!);
}

function* waitForPid(shell: Shell, pid: number): Task<Outcome> {
  const job = jobWithPid(shell, pid);
  if (job && lastProcess(job).parent === shell.process) return yield* waitForJob(shell, job);
  const departed = findDeparted(shell, pid);
  if (departed?.status !== undefined) return { status: departed.status, pid };
  // A process substitution is not a job.
  const last = shell.lastBackground;
  if (departed || last?.pid !== pid || last.parent !== shell.process)
    throw new Failure(`pid ${pid} is not a child of this shell`);
  yield* waitForEach(shell, [last]);
  return { status: last.status!, pid };
}

function* waitForNamed(shell: Shell, specs: readonly string[]): Task<Outcome> {
  let outcome: Outcome = { status: 0 };
  for (const spec of specs) {
    if (shell.process.step()) yield PAUSE;
    const pid = /^[0-9]/.test(spec) ? parseDecimal(spec) : undefined;
    try {
      if (pid === undefined && spec[0] !== "%") throw new Failure(`\`${spec}': not a pid or valid job spec`, 1);
      outcome = yield* waitForPid(shell, Number(pid ?? lastProcess(findJob(shell, spec)).pid));
    } catch (thrown) {
      if (!(thrown instanceof Failure)) throw thrown;
      shell.warn(`wait: ${thrown.message}`);
      outcome = { status: thrown.status ?? NO_CHILD };
    }
  }
  return outcome;
}

export const wait = shellBuiltin({
  name: "wait",
  usage: "[-fn] [-p var] [id ...]",
  summary: "Wait for the jobs or processes named and give the last one's status, or wait for all and succeed.",
  options: {
    force: { short: "f", help: "wait for the end, not for a stop" },
    next: { short: "n", help: "wait only for the first to end" },
    variable: { short: "p", value: "var", help: "put its process number in var" },
  },
  *run(shell, { options: { next, variable }, operands }) {
    const target = variable === undefined ? undefined : referenceIn(variable);
    if (target && target.subscript === undefined) shell.variables.setText(editable(shell, target.name), undefined);
    try {
      const waitFor = next ? waitForNext : operands.length > 0 ? waitForNamed : waitForAll;
      const { status, pid } = yield* waitFor(shell, operands);
      if (target && pid !== undefined) yield* assignReference(shell, target, `${pid}`);
      return status;
    } catch (thrown) {
      if (!(thrown instanceof Interruption)) throw thrown;
      return 128 + thrown.signal;
    }
  },
});
