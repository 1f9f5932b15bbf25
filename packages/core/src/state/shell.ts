import { DONE, isByteLocale, isReady, onFreshStack, SharedMap, type Task } from "@sandshell/bashkit-base";
import { asSystemError } from "@sandshell/bashkit-vfs";
import type { OpenFile } from "../kernel/open-file.ts";
import type { Process } from "../kernel/process.ts";
import type { Command, FunctionDefinition } from "../syntax/tree.ts";
import type { Interpreter } from "./interpreter.ts";
import type { Jump } from "./jumps.ts";
import { DEFAULT_OPTIONS, type Options, type Shopt } from "./options.ts";
import { Positional } from "./positional.ts";
import { bytesOf } from "./values.ts";
import type { Variables } from "./variables.ts";

/** Compiled syntax: runs in a shell, to a status. */
export type Step = (shell: Shell) => Task<number>;

export interface ShellFunction {
  readonly definition: FunctionDefinition;
  readonly body: Step;
  /** The file that defined it, for BASH_SOURCE. */
  readonly source: string;
  /** What it is charged as, and to whom. */
  readonly bytes: number;
  readonly subshellDepth: number;
  /** Exported, Readonly and Trace apply. */
  readonly attributes: number;
}

/** A running function or sourced file. */
export interface Frame {
  /** The function's name, "source", or "main" for a script. */
  readonly name: string;
  readonly kind: "function" | "source" | "script";
  readonly source: string;
  /** The line that called it. */
  readonly line: number;
  readonly caller: Frame | undefined;
  /** The positional parameters of whoever called it. */
  readonly callersArguments: Positional;
  /** What `local -` asked to have back. */
  savedOptions: Options | undefined;
}

export interface Job {
  readonly id: number;
  readonly command: Command;
  /** The stages of its pipeline. */
  readonly processes: readonly Process[];
}

/** What lasts from one call of a session to the next. */
export interface LastingState {
  readonly variables: Variables;
  readonly functions: SharedMap<ShellFunction>;
  readonly aliases: SharedMap<string>;
  readonly shopt: Shopt;
  /** The working folder by the way it was reached, symlinks and all. */
  readonly folder: string;
  /** What `pushd` has saved, nearest first. */
  readonly folderStack: readonly string[];
  /** What SECONDS counts from. */
  readonly startedAt: number;
}

/** How the shell was started: with `-c`, on a file, on standard input, or interactively. */
export type Origin = "command" | "file" | "stdin" | "terminal";

const TABLE_BYTES_PER_NAME = 32;
const NOTHING: readonly never[] = [];
const NO_POSITIONAL = new Positional(NOTHING);
const NO_TRAPS: ReadonlyMap<string, string> = new Map();

/** The state of one shell or subshell. Fields that hold readonly values are replaced, never changed, so forks share them. */
export class Shell implements LastingState {
  readonly variables: Variables;
  readonly functions: SharedMap<ShellFunction>;
  readonly aliases: SharedMap<string>;
  shopt: Shopt;
  folder: string;
  folderStack: readonly string[];
  startedAt: number;

  options: Options = DEFAULT_OPTIONS;
  origin: Origin = "command";
  /** `$$`, which a subshell inherits. */
  pid: number;
  parentPid: number;
  /** `$0` */
  name = "bash";
  positional = NO_POSITIONAL;
  /** What the process holds for those. */
  positionalBytes = 0;
  /** `$?` */
  status = 0;
  /** A lone number after a command that was not a pipeline. */
  pipeStatus: number | readonly number[] = NOTHING;
  /** The status of the command's last `$(…)`, which a bare assignment takes. */
  substitutionStatus = 0;
  /** `$_` */
  lastArgument = "bash";
  /** `$!` */
  lastBackground: Process | undefined = undefined;
  /** A program that a signal ended, to be reported once its command's redirections are undone. */
  killedChild: Process | undefined = undefined;
  /** The call depth of the simple command that a stage was forked for, whose failure is for the parent's ERR trap. */
  stageDepth = -1;
  line = 0;
  /** For BASH_COMMAND. */
  command: Command | undefined = undefined;
  /** The command that a DEBUG trap has just turned down, under extdebug. */
  skipped: Command | undefined = undefined;
  frame: Frame | undefined = undefined;
  subshellDepth = 0;
  /** How many substitutions, evals and traps deep it is, which `set -x` shows. */
  traceDepth = 0;
  /** Where the shell's own standard input came from: a background job does not get that. */
  ownInput: OpenFile | undefined;

  jump: Jump | undefined = undefined;
  loopDepth = 0;
  expressionDepth = 0;
  /** Above zero, a failure is being tested, so neither errexit nor the ERR trap sees it. */
  testing = 0;

  /** By "EXIT", "ERR", "DEBUG", "RETURN" or a signal's name. An empty action ignores the signal. */
  traps = NO_TRAPS;
  /** What `trap` lists in a subshell until it sets one of its own: `saved=$(trap)`. */
  parentTraps: ReadonlyMap<string, string> | undefined = undefined;
  /** The names of the traps that are running. */
  runningTraps: readonly string[] = NOTHING;
  /** What a bare `exit` in a trap exits with. */
  statusBeforeTrap: number | undefined = undefined;

  jobs: readonly Job[] = NOTHING;
  /** Descriptors that `<(…)` opened, to close when their command ends. */
  substitutionDescriptors: readonly number[] = NOTHING;
  /** Where commands were found, under the PATH that `hashedPath` holds. */
  hashed = new SharedMap<{ readonly path: string; hits: number }>();
  hashedPath: string | undefined = undefined;
  /** What single builtins and variables remember, each under its own `Memo`. */
  memos: ReadonlyMap<object, unknown> | undefined = undefined;

  /** Messages that could not be written at once. */
  private backlog: Task<void> | undefined = undefined;

  constructor(
    readonly process: Process,
    readonly interpreter: Interpreter,
    state: LastingState,
  ) {
    this.variables = state.variables;
    this.variables.meter = process;
    this.functions = state.functions;
    this.aliases = state.aliases;
    this.shopt = state.shopt;
    this.folder = state.folder;
    this.folderStack = state.folderStack;
    this.startedAt = state.startedAt;
    this.pid = process.pid;
    this.parentPid = process.parent?.pid ?? 1;
    this.ownInput = process.descriptors.find(0);
  }

  /** The one way to make a subshell: for `( )`, `$( )`, `<( )`, `&` and each stage of a pipeline. */
  fork(): Shell {
    const process = this.process.kernel.fork(this.process);
    const variables = this.variables.fork();
    process.atExit = () => variables.release();
    const { functions, aliases, shopt, folder, folderStack, startedAt, options } = this;
    // A change on either side copies a table of names.
    const names = variables.size + functions.size + aliases.size + this.hashed.size;
    process.hold(names * TABLE_BYTES_PER_NAME);
    process.step(names >>> 4);
    const child = new Shell(process, this.interpreter, {
      variables,
      functions: functions.fork(),
      aliases: aliases.fork(),
      shopt,
      folder,
      folderStack,
      startedAt,
    });
    child.options = options;
    child.origin = this.origin;
    child.pid = this.pid;
    child.parentPid = this.parentPid;
    child.name = this.name;
    child.positional = this.positional;
    child.status = this.status;
    child.pipeStatus = this.pipeStatus;
    child.lastArgument = this.lastArgument;
    child.lastBackground = this.lastBackground;
    child.line = this.line;
    child.command = this.command;
    child.frame = this.frame;
    child.subshellDepth = this.subshellDepth + 1;
    child.traceDepth = this.traceDepth;
    child.ownInput = this.ownInput;
    child.testing = this.testing;
    child.jobs = this.jobs;
    child.hashed = this.hashed.fork();
    child.hashedPath = this.hashedPath;
    child.memos = this.memos;
    child.runningTraps = this.runningTraps;
    child.parentTraps = this.parentTraps ?? this.traps;
    if (this.traps.size > 0) child.traps = new Map([...this.traps].filter((trap) => isInherited(options, ...trap)));
    return child;
  }

  /** Runs a function's body, an `eval` or anything else that can lead back to itself, within the limit on depth. */
  *nested<T>(task: Task<T>): Task<T> {
    const { process } = this;
    const words = process.holdPassing();
    try {
      if (++process.depth > process.budget.limits.maxCallDepth) throw process.budget.exceeded("maxCallDepth");
      // A fresh stack costs a trip to the scheduler, and every few levels is enough.
      return yield* process.depth % 4 === 0 ? onFreshStack(task) : task;
    } finally {
      process.depth--;
      process.release(words);
    }
  }

  setPositional(words: readonly string[]): void {
    this.process.release(this.positionalBytes);
    this.positionalBytes = bytesOf(words);
    this.process.hold(this.positionalBytes);
    this.positional = new Positional(words);
  }

  /** A plain variable's text, for the shell's own settings, such as HOME and IFS. */
  setting(name: string): string | undefined {
    return this.variables.get(name);
  }

  get byteLocale(): boolean {
    return isByteLocale(this.variables);
  }

  /** To standard output, unbuffered. */
  print(text: string): Task<void> {
    if (this.backlog) return this.printAfterBacklog(text);
    return this.process.write(this.process.descriptors.get(1), text);
  }

  /** Prints "bash: line 3: message". */
  warn(message: string): void {
    this.printError(`${this.place(this.line)}: ${message}\n`);
  }

  /** How a message starts. `label` names text that is not a file, such as that of `eval`. */
  place(line: number, label?: string): string {
    if (this.origin === "terminal") return this.name;
    return `${this.frame?.source || this.name}: ${label ? `${label}: ` : ""}line ${line}`;
  }

  /** A plain method, so that any code may report. A write that has to wait is finished by `catchUp`. */
  printError(text: string, descriptor = 2): void {
    const file = this.process.descriptors.find(descriptor);
    if (!file) return;
    try {
      const write = this.backlog ? undefined : this.process.write(file, text);
      if (write && isReady(write)) return;
      this.process.hold(text.length);
      this.backlog = this.finishWrite(this.backlog, file.retain(), write, text);
    } catch (thrown) {
      asSystemError(thrown);
    }
  }

  /** Finishes writing earlier messages. Called around each command, so that they keep their place. */
  catchUp(): Task<void> {
    const { backlog = DONE } = this;
    this.backlog = undefined;
    return backlog;
  }

  get isBehind(): boolean {
    return this.backlog !== undefined;
  }

  private *finishWrite(
    earlier: Task<void> | undefined,
    file: OpenFile,
    begun: Task<void> | undefined,
    text: string,
  ): Task<void> {
    try {
      if (earlier) yield* onFreshStack(earlier);
      yield* begun ?? this.process.write(file, text);
    } catch (thrown) {
      asSystemError(thrown);
    } finally {
      this.process.release(text.length);
      file.release();
    }
  }

  private *printAfterBacklog(text: string): Task<void> {
    yield* this.catchUp();
    yield* this.print(text);
  }
}

function isInherited({ errtrace, functrace }: Options, name: string, action: string): boolean {
  if (name === "ERR") return errtrace;
  return name === "DEBUG" || name === "RETURN" ? functrace : action === "" && name !== "EXIT";
}

/** State that only one builtin or variable cares about. A subshell starts with its parent's, so treat it as readonly. */
export class Memo<T> {
  constructor(private readonly initial: T) {}

  get(shell: Shell): T {
    return shell.memos?.has(this) ? (shell.memos.get(this) as T) : this.initial;
  }

  set(shell: Shell, value: T): void {
    shell.memos = new Map(shell.memos).set(this, value);
  }
}
