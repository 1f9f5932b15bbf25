// Parse a line, run it, parse the next: the loop behind scripts, `eval`, `source` and traps.
import { PAUSE, type Task } from "@sandshell/bashkit-base";
import { Killed, Signal } from "../kernel/signals.ts";
import type { SourceOptions } from "../state/interpreter.ts";
import { LineAbort, ShellExit } from "../state/jumps.ts";
import { LiveSettings } from "../state/parser-settings.ts";
import type { Shell, Step } from "../state/shell.ts";
import { ParseError, Parser } from "../syntax/index.ts";
import type { List } from "../syntax/tree.ts";
import { compileList } from "./compile.ts";
import { reported } from "./errors.ts";
import { runExitTrap, runSignalTraps } from "./traps.ts";

/** What the parser gives for a bad `a=(…)`, after which bash goes on with the next line. */
const RECOVERABLE = 1;
/** Compiling a line, and running it for the first time. */
const LINE_STEPS = 50;

/** With `isWhole`, this text is all that the shell will run. */
export function* runText(
  shell: Shell,
  text: string,
  { label, firstLine }: SourceOptions,
  isWhole = false,
): Task<number> {
  const parser = new Parser(text, new LiveSettings(shell), firstLine);
  let status = 0;
  while (!shell.jump && !(shell.options.onecmd && isWhole && shell.origin === "file" && parser.offset > 0)) {
    const { offset } = parser;
    let line: List | undefined;
    try {
      line = parser.next();
    } catch (thrown) {
      status = reportSyntaxError(shell, thrown, label);
      if (status === RECOVERABLE) continue;
      break;
    }
    if (shell.options.verbose) shell.printError(text.slice(offset, parser.offset).replace(/[^\n]$/, "$&\n"));
    if (!line) break;
    status = yield* runLine(
      shell,
      line,
      isWhole,
      isWhole && line.length === 1 && offset === 0 && parser.offset === text.length,
    );
  }
  return status;
}

/** The whole of what a new shell was asked to run, by `-c` or as a file. */
export function runScript(shell: Shell, text: string): Task<number> {
  if (shell.origin !== "file") return runText(shell, text, { label: "-c" }, true);
  shell.frame = {
    name: "main",
    kind: "script",
    source: shell.name,
    line: 0,
    caller: undefined,
    callersArguments: shell.positional,
    savedOptions: undefined,
  };
  return runText(shell, text, {}, true);
}

export function reportSyntaxError(shell: Shell, thrown: unknown, label: string | undefined): number {
  if (!(thrown instanceof ParseError)) throw thrown;
  // At a terminal, the line itself is not repeated.
  const messages = shell.origin === "terminal" ? thrown.messages.slice(0, 1) : thrown.messages;
  for (const message of messages) shell.printError(`${shell.place(thrown.line, label)}: ${message}\n`);
  shell.status = thrown.status;
  return thrown.status;
}

/** `isOutermost` is false inside `eval` and its kin, where a subshell ends rather than going on after an error. */
export function* runLine(shell: Shell, line: List, isOutermost: boolean, isLast = false): Task<number> {
  if (shell.options.noexec) return 0;
  const tree = shell.process.holdPassing();
  try {
    if (shell.process.step(LINE_STEPS)) yield PAUSE;
    return yield* compileList(line, isLast)(shell);
  } catch (thrown) {
    const abort = reported(shell, thrown);
    if (!(abort instanceof LineAbort) || (!isOutermost && shell.subshellDepth > 0)) throw abort;
    if (shell.options.errexit && shell.testing === 0 && abort.isFatalUnderErrexit) throw new ShellExit(abort.status);
    if (shell.options.posix) throw new ShellExit(abort.status);
    shell.status = shell.pipeStatus = abort.status;
    return abort.status;
  } finally {
    shell.process.release(tree);
  }
}

/** The one way out of a shell or subshell, however it ends. */
export function* runToExit(shell: Shell, body: Step): Task<number> {
  let status: number;
  try {
    status = yield* body(shell);
    if (shell.process.pendingSignals.length > 0) yield* runSignalTraps(shell);
  } catch (thrown) {
    const ending = reported(shell, thrown);
    if (ending instanceof Killed && ending.signal !== Signal.KILL) yield* runExitTrap(shell, shell.status);
    if (!(ending instanceof ShellExit || ending instanceof LineAbort)) throw ending;
    status = ending.status;
  }
  shell.jump = undefined;
  if (shell.traps.size > 0) status = yield* runExitTrap(shell, status);
  if (shell.isBehind) yield* shell.catchUp();
  return status;
}
