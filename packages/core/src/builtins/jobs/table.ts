// The shell's jobs, as `%1`, `%+` and `%name` refer to them.
import { ENTRY_BYTES, Failure } from "@sandshell/bashkit-base";
import { reportJob } from "../../interpreter/killed.ts";
import type { Process } from "../../kernel/process.ts";
import { type Job, Memo, type Shell } from "../../state/shell.ts";
import { printCommand } from "../../syntax/index.ts";
import type { Command } from "../../syntax/tree.ts";

/** A child that has left the table, so that `wait` can still give its status. */
interface Departed {
  readonly parent: number;
  readonly pid: number;
  /** Undefined if it was disowned, or a plain `wait` has forgotten it. */
  readonly status: number | undefined;
  readonly earlier: Departed | undefined;
}

const DEPARTED = new Memo<Departed | undefined>(undefined);

/** The one that `$!` named. */
export const lastProcess = (job: Job): Process => job.processes.at(-1)!;

export const hasEnded = (job: Job): boolean => job.processes.every(({ status }) => status !== undefined);

/** A subshell sees its parent's jobs, for `jobs | wc -l`, but cannot wait for them. */
export const ownJobs = (shell: Shell): Job[] => shell.jobs.filter((job) => lastProcess(job).parent === shell.process);

export function statusOf(shell: Shell, job: Job): number {
  const failed = shell.options.pipefail ? job.processes.findLast(({ status }) => status !== 0) : undefined;
  return (failed ?? lastProcess(job)).status!;
}

/** Without its `&`. */
export const commandOf = ({ command }: Job): Command => (command.kind === "background" ? command.command : command);

export const reportKilled = (shell: Shell, job: Job): void => reportJob(shell, [lastProcess(job)], [commandOf(job)]);

export function removeJobs(shell: Shell, jobs: readonly Job[]): void {
  const removed = new Set(jobs);
  shell.process.step(shell.jobs.length >>> 2);
  shell.jobs = shell.jobs.filter((job) => !removed.has(job));
  for (const job of jobs) remember(shell, lastProcess(job).pid, hasEnded(job) ? statusOf(shell, job) : undefined);
}

function remember(shell: Shell, pid: number, status: number | undefined): void {
  shell.process.hold(ENTRY_BYTES);
  DEPARTED.set(shell, { parent: shell.process.pid, pid, status, earlier: DEPARTED.get(shell) });
}

export function findDeparted(shell: Shell, pid: number): Departed | undefined {
  let entry = DEPARTED.get(shell);
  for (; entry && entry.pid !== pid; entry = entry.earlier) shell.process.step();
  return entry?.parent === shell.process.pid ? entry : undefined;
}

export function forgetDeparted(shell: Shell): void {
  for (let entry = DEPARTED.get(shell); entry?.parent === shell.process.pid; entry = entry.earlier)
    shell.process.release(ENTRY_BYTES);
  DEPARTED.set(shell, undefined);
  if (shell.lastBackground) remember(shell, shell.lastBackground.pid, undefined);
}

export function jobWithPid(shell: Shell, pid: number): Job | undefined {
  shell.process.step(shell.jobs.length >>> 2);
  return shell.jobs.find((job) => job.processes.some((process) => process.pid === pid));
}

function lookUp(shell: Shell, name: string): Job | undefined {
  const { jobs } = shell;
  if (name === "" || name === "%" || name === "+") return jobs.at(-1);
  if (name === "-") return jobs.at(-2) ?? jobs.at(-1);
  if (/^[0-9]+$/.test(name)) return jobs.find(({ id }) => id === Number(name));
  const text = name.replace(/^\?/, "");
  const matches = jobs.filter((job) => {
    const command = printCommand(commandOf(job), shell.process);
    return text === name ? command.startsWith(text) : command.includes(text);
  });
  if (matches.length > 1) throw new Failure(`${text}: ambiguous job spec`);
  return matches[0];
}

/** The `%` may be left out. */
export function findJob(shell: Shell, spec: string): Job {
  const job = lookUp(shell, spec.replace(/^%/, ""));
  if (!job) throw new Failure(`${spec}: no such job`);
  return job;
}

/** A bare number is a process's here, not a job's. */
export function findJobOrPid(shell: Shell, spec: string): Job {
  const job = /^[0-9]+$/.test(spec) ? jobWithPid(shell, Number(spec)) : findJob(shell, spec);
  if (!job) throw new Failure(`${spec}: no such job`);
  return job;
}
