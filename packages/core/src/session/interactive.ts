// An interactive shell is one process, which keeps `$?`, options, traps and jobs, and gets a fresh budget for each line.

import { awaited, Failure, fromUnicode, type Task, toUnicode } from "@sandshell/bashkit-base";
import { setTrap } from "../builtins/trap.ts";
import { expandPrompt } from "../expand/transform.ts";
import { WORDS } from "../expand/word.ts";
import type { FileContents } from "../host/contents.ts";
import { HostInput, type Sink } from "../host/streams.ts";
import { reportSyntaxError, runLine } from "../interpreter/program.ts";
import { readCommand } from "../interpreter/standard-input.ts";
import { Killed, Signal } from "../kernel/signals.ts";
import { callBuiltin } from "../state/interpreter.ts";
import { DEFAULT_OPTIONS, type Options } from "../state/options.ts";
import type { Shell } from "../state/shell.ts";
import { importVariable } from "../state/special-variables.ts";
import { ParseError } from "../syntax/index.ts";

/** What an interactive shell talks to. The `terminal` package has one that takes keys. */
export interface Console {
  /** The next line, without its newline; null at the end of the input. It is abandoned by `interrupt()`. */
  readLine(prompt: string, isContinuation: boolean): Promise<string | null>;
  /** Standard input for the commands of one line. It is read only if they ask. */
  input(): AsyncIterable<FileContents>;
  /** Both standard output and standard error. */
  readonly write: Sink;
}

const PROMPTS = { PS1: "\\u@\\h:\\w\\$ ", PS2: "> " };

/** The loop of prompts. It outlives its shell when the sandbox stops a line, and goes on in a new one. */
export class Dialogue {
  /** Between lines the session's state is whole, and may be looked at or forked. */
  atPrompt = false;
  status = 0;
  private hasReadLine = false;
  private options: Options = { ...DEFAULT_OPTIONS, monitor: true };
  private traps: ReadonlyMap<string, string> = new Map();

  constructor(private readonly console: Console) {}

  /** Whether a line was read since this was last asked. If not, starting again would only be stopped again. */
  takeProgress(): boolean {
    const { hasReadLine } = this;
    this.hasReadLine = false;
    return hasReadLine;
  }

  /** `saveState` hands the shell's state back to the session. */
  *run(shell: Shell, saveState: () => void): Task<number> {
    const { process, variables } = shell;
    Object.assign(shell, { origin: "terminal", options: this.options, status: this.status });
    shell.shopt = { ...shell.shopt, expand_aliases: true };
    for (const [name, action] of this.traps) setTrap(shell, name, action);
    for (const [name, prompt] of Object.entries(PROMPTS))
      if (!variables.find(name)) importVariable(variables, name, prompt, 0);
    for (const signal of [Signal.TERM, Signal.QUIT])
      if (!process.dispositions?.has(signal)) process.dispose(signal, "catch");
    try {
      while (yield* this.runOneLine(shell, saveState));
      return shell.status;
    } finally {
      this.options = shell.options;
      this.traps = shell.traps;
    }
  }

  /** False at the end of the input. */
  private *runOneLine(shell: Shell, saveState: () => void): Task<boolean> {
    const { descriptors } = shell.process;
    try {
      yield* this.beforePrompt(shell);
      saveState();
      const arrival = yield* readCommand(
        shell,
        (isFirst) => this.prompt(shell, isFirst ? "PS1" : "PS2"),
        shell.line + 1,
      );
      if (!arrival) return false;
      if (!arrival.line) return true;
      if (descriptors.find(0) === shell.ownInput) {
        shell.ownInput = new HostInput(this.console.input());
        shell.ownInput.isTerminal = true;
        descriptors.set(0, shell.ownInput);
      }
      yield* callBuiltin(shell, "history", "-s", "--", arrival.taken.replace(/\n$/, ""));
      yield* runLine(shell, arrival.line, true);
    } catch (thrown) {
      if (thrown instanceof Killed && thrown.signal === Signal.INT) shell.status = 128 + Signal.INT;
      else if (thrown instanceof Failure) shell.warn(thrown.message);
      else if (thrown instanceof ParseError) reportSyntaxError(shell, thrown, undefined);
      else throw thrown;
      shell.jump = undefined;
    }
    return true;
  }

  private *beforePrompt(shell: Shell): Task<void> {
    const { status } = shell;
    if (shell.jobs.length > 0) yield* callBuiltin(shell, "jobs", "-n");
    const command = shell.setting("PROMPT_COMMAND");
    if (command) yield* shell.interpreter.run(shell, command, { label: "PROMPT_COMMAND" });
    shell.status = status;
    yield* shell.catchUp();
  }

  private *prompt(shell: Shell, variable: keyof typeof PROMPTS): Task<string> {
    const { budget } = shell.process;
    const { status } = shell;
    let prompt = shell.setting(variable) ?? "";
    try {
      prompt = yield* expandPrompt(shell, prompt, WORDS);
    } catch (thrown) {
      // Shown as it is, so that a broken prompt can still be mended.
      if (!(thrown instanceof Failure || thrown instanceof ParseError)) throw thrown;
    }
    shell.status = status;
    budget.suspend();
    this.atPrompt = true;
    try {
      const line = yield* awaited(this.console.readLine(toUnicode(prompt), variable === "PS2"));
      this.hasReadLine = true;
      return line === null ? "" : `${fromUnicode(line)}\n`;
    } finally {
      this.atPrompt = false;
      budget.renew();
    }
  }
}
