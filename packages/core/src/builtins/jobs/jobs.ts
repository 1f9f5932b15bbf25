import { DONE, Failure, ready, type Task } from "@sandshell/bashkit-base";
import { runArgv } from "../../interpreter/dispatch.ts";
import { describeSignal } from "../../kernel/signals.ts";
import { lastGiven } from "../../kit/options.ts";
import type { ShellBuiltin } from "../../state/interpreter.ts";
import type { Job, Shell } from "../../state/shell.ts";
import { printCommand } from "../../syntax/index.ts";
import { OWN_GRAMMAR, shellBuiltin } from "../define.ts";
import { eachOperand } from "../report.ts";
import { commandOf, findJob, findJobOrPid, hasEnded, lastProcess, removeJobs } from "./table.ts";

const STATE_WIDTH = 24;

function stateOf(job: Job): string {
  const { status, killedBy } = lastProcess(job);
  if (!hasEnded(job)) return "Running";
  if (killedBy !== undefined) return describeSignal(killedBy);
  return status === 0 ? "Done" : `Exit ${status}`;
}

function describe(shell: Shell, job: Job, withPids: boolean): string {
  const mark = job === shell.jobs.at(-1) ? "+" : job === shell.jobs.at(-2) ? "-" : " ";
  const command = commandOf(job);
  const stages = withPids && command.kind === "pipeline" && job.processes.length > 1 ? command.stages : [command];
  const lines = stages.map((stage, index) => {
    const pid = withPids ? `${job.processes[index]!.pid}`.padStart(5) : "";
    const start =
      index === 0
        ? `[${job.id}]${mark} ${pid} ${stateOf(job).padEnd(STATE_WIDTH)}`
        : `     ${pid} ${"| ".padStart(STATE_WIDTH)}`;
    return start + printCommand(stage, shell.process);
  });
  return `${lines.join("\n")}${hasEnded(job) ? "" : " &"}\n`;
}

export const jobs = shellBuiltin({
  name: "jobs",
  usage: "[-lnprs] [jobspec ...] or jobs -x command [args]",
  summary: "List the background jobs.",
  options: {
    long: { short: "l", help: "show process numbers too" },
    changed: { short: "n", help: "list only those that have ended since the last listing" },
    pids: { short: "p", help: "show only process numbers" },
    running: { short: "r", help: "list only those that run" },
    stopped: { short: "s", help: "list only those that job control has stopped" },
    execute: { short: "x", help: "run a command, with a process number for each jobspec" },
  },
  *run(shell, args) {
    const { operands } = args;
    const form = lastGiven(args, "long", "changed", "pids");
    const state = lastGiven(args, "running", "stopped");
    if (args.options.execute) {
      if (form) throw new Failure("no other options allowed with `-x'");
      const argv = operands.map((word) => (word[0] === "%" ? `${findJob(shell, word).processes[0]!.pid}` : word));
      return argv.length > 0 ? yield* runArgv(shell, argv) : 0;
    }
    // `bash -c` drops a job as soon as it ends, where a script keeps it until it has been listed.
    if (shell.origin === "command") removeJobs(shell, shell.jobs.filter(hasEnded));
    const reported: Job[] = [];
    const show = (job: Job): Task<void> => {
      if (state === "stopped" || (hasEnded(job) ? state === "running" : form === "changed")) return DONE;
      if (form === "pids") return shell.print(`${job.processes[0]!.pid}\n`);
      if (hasEnded(job)) reported.push(job);
      return shell.print(describe(shell, job, form === "long"));
    };
    if (operands.length === 0) for (const job of shell.jobs) yield* show(job);
    const status = yield* eachOperand(shell, "jobs", operands, (spec) => show(findJob(shell, spec)));
    removeJobs(shell, reported);
    return status;
  },
});

export const disown = shellBuiltin({
  name: "disown",
  usage: "[-h] [-ar] [jobspec ... | pid ...]",
  summary: "Take jobs out of the table; by default, the latest.",
  options: {
    all: { short: "a", help: "take out all" },
    keep: { short: "h", help: "leave them in the table" },
    running: { short: "r", help: "take out all that run" },
  },
  *run(shell, { options, operands }) {
    const remove = (chosen: readonly Job[]): Task<void> => (options.keep ? DONE : ready(removeJobs(shell, chosen)));
    if (operands.length > 0)
      return yield* eachOperand(shell, "disown", operands, (spec) => remove([findJobOrPid(shell, spec)]));
    if (options.all || options.running) yield* remove(shell.jobs.filter((job) => !options.running || !hasEnded(job)));
    else if (shell.jobs.length === 0) throw new Failure("current: no such job");
    else yield* remove(shell.jobs.slice(-1));
    return 0;
  },
});

/** A builtin for a terminal's shell, which in any other only says so. */
function refusing(name: string, usage: string, purpose: string, complaint: string): ShellBuiltin {
  return shellBuiltin({
    name,
    usage,
    summary: `${purpose} This shell has no terminal, so it always fails.`,
    ...OWN_GRAMMAR,
    run() {
      throw new Failure(complaint);
    },
  });
}

export const fg = refusing("fg", "[job_spec]", "Bring a job to the foreground.", "no job control");
export const bg = refusing("bg", "[job_spec ...]", "Resume jobs in the background.", "no job control");
export const suspend = refusing("suspend", "[-f]", "Stop the shell.", "cannot suspend: no job control");
export const logout = refusing("logout", "[n]", "End a login shell.", "not login shell: use `exit'");
