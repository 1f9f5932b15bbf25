// Traps run at fixed points: signals and DEBUG before a command, ERR after one, RETURN and EXIT on the way out.
import { DONE, PAUSE, ready, type Task } from "@sandshell/bashkit-base";
import { signalName } from "../kernel/signals.ts";
import { FAILURE, LineAbort, ShellExit, SUCCESS } from "../state/jumps.ts";
import type { Shell } from "../state/shell.ts";
import type { Command } from "../syntax/tree.ts";

const LABELS: Readonly<Record<string, string>> = {
  EXIT: "exit trap",
  ERR: "error trap",
  DEBUG: "debug trap",
  RETURN: "return trap",
};

/** Runs a trap, if it is set and not running already, and leaves `$?` as it was. Gives its status. */
export function* runTrap(shell: Shell, name: string): Task<number> {
  const action = shell.traps.get(name);
  if (!action || shell.runningTraps.includes(name)) return 0;
  const { status, pipeStatus, line, runningTraps, jump, lastArgument, testing, statusBeforeTrap } = shell;
  shell.runningTraps = [...runningTraps, name];
  shell.statusBeforeTrap = status;
  shell.jump = undefined;
  shell.testing = 0;
  try {
    const firstLine = name === "EXIT" || !LABELS[name] ? 1 : line;
    yield* shell.interpreter.run(shell, action, { label: LABELS[name] ?? "trap", firstLine });
  } finally {
    Object.assign(shell, { pipeStatus, line, runningTraps, lastArgument, testing, statusBeforeTrap });
  }
  // `return` in a trap leaves the function that was interrupted, with its own status.
  const own = shell.status;
  if (shell.jump) return own;
  shell.jump = jump;
  shell.status = status;
  return own;
}

export function* runSignalTraps(shell: Shell): Task<void> {
  const { pendingSignals } = shell.process;
  for (let signal = pendingSignals.shift(); signal; signal = pendingSignals.shift())
    yield* runTrap(shell, signalName(signal)!);
}

/** Where every command starts: it is charged, it may pause, and traps get their turn. */
export function begin(shell: Shell, command: Command): Task<void> {
  const { process } = shell;
  shell.line = command.line;
  if (shell.runningTraps.length === 0) shell.command = command;
  process.dropPassing();
  const sliceIsOver = process.step(4);
  return sliceIsOver || shell.isBehind || mayTrap(shell, "DEBUG") ? attend(shell, command, sliceIsOver) : DONE;
}

/** Whether a signal's trap is due, or the one that is named is set. */
const mayTrap = ({ traps, process }: Shell, name: string | undefined): boolean =>
  traps.size > 0 && (process.pendingSignals.length > 0 || (name !== undefined && traps.has(name)));

function* attend(shell: Shell, command: Command, sliceIsOver: boolean): Task<void> {
  yield* shell.catchUp();
  if (sliceIsOver) yield PAUSE;
  yield* runSignalTraps(shell);
  if ((yield* runTrap(shell, "DEBUG")) !== 0 && shell.shopt.extdebug) shell.skipped = command;
}

/** Where simple commands, pipelines, subshells, `[[` and `((` end: errexit and the ERR trap see their status. */
export function conclude(shell: Shell, status: number, pipeStatus: number | readonly number[] = status): Task<number> {
  shell.status = status;
  shell.pipeStatus = pipeStatus;
  const failed = status !== 0 && shell.testing === 0 && !shell.jump;
  if (shell.isBehind || (failed && shell.options.errexit) || mayTrap(shell, failed ? "ERR" : undefined))
    return react(shell, failed);
  return status === 0 ? SUCCESS : status === 1 ? FAILURE : ready(status);
}

function* react(shell: Shell, failed: boolean): Task<number> {
  yield* shell.catchUp();
  yield* runSignalTraps(shell);
  const { errexit } = shell.options;
  if (failed && shell.process.depth !== shell.stageDepth) yield* runTrap(shell, "ERR");
  if (failed && errexit && shell.options.errexit && !shell.jump) throw new ShellExit(shell.status);
  return shell.status;
}

/** Runs the EXIT trap, once, and gives the status to end with, which the trap may change by `exit`. */
export function* runExitTrap(shell: Shell, status: number): Task<number> {
  if (!shell.traps.has("EXIT") || shell.runningTraps.includes("EXIT")) return status;
  shell.status = status;
  try {
    yield* runTrap(shell, "EXIT");
    return status;
  } catch (thrown) {
    if (thrown instanceof ShellExit) return thrown.status;
    if (thrown instanceof LineAbort) return status;
    throw thrown;
  } finally {
    shell.traps = new Map([...shell.traps].filter(([name]) => name !== "EXIT"));
  }
}
