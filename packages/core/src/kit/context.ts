import {
  andThen,
  DONE,
  eagerly,
  Failure,
  isByteLocale,
  isReady,
  type Meter,
  onFreshStack,
  quoteNameIfNeeded,
  ready,
  type Task,
} from "@sandshell/bashkit-base";
import { asSystemError, type OpenOptions, SystemError } from "@sandshell/bashkit-vfs";
import { MAX_DESCRIPTORS } from "../kernel/devices.ts";
import { type Machine, REFUSED, type Watcher } from "../kernel/machine.ts";
import type { OpenFile } from "../kernel/open-file.ts";
import { openPipe } from "../kernel/pipe.ts";
import type { Process } from "../kernel/process.ts";
import { FOR_READING, FOR_WRITING, type ProcessFiles } from "../kernel/process-files.ts";
import { RegularFile } from "../kernel/regular-file.ts";
import type { Builtin } from "./builtin.ts";
import { Input } from "./input.ts";
import { Output, WriteError } from "./output.ts";
import { findProgram, type Program } from "./programs.ts";
import { UsageError } from "./usage-error.ts";

/** The exported variables. A `Map` is one. */
export interface Environment extends Iterable<readonly [string, string]> {
  get(name: string): string | undefined;
}

export interface SpawnOptions {
  readonly env?: Environment;
  readonly cwd?: string;
  /** The child gets its own reference to these; the caller still releases its own. */
  readonly stdin?: OpenFile;
  readonly stdout?: OpenFile;
  readonly stderr?: OpenFile;
}

/** Words the start of a message about an input, which ": " and the reason will follow. */
export type InputTrouble = (name: string, stage: "open" | "read") => string;

/** Runs a program in a process, to its status. Every program starts here. */
export function runProgram(process: Process, { builtin, argv }: Program, env: Environment): Task<number> {
  process.argv = argv;
  const ctx = new Context(process, builtin, argv, env);
  const { watcher } = process.kernel.machine;
  return watcher ? runWatched(ctx, builtin, watcher) : runMain(ctx, builtin);
}

function* runWatched(ctx: Context, builtin: Builtin, watcher: Watcher): Task<number> {
  const refusal = yield* watcher.before(ctx.process, ctx.name, ctx.args);
  if (refusal !== undefined) return yield* ctx.explain(new Failure(refusal, REFUSED));
  const status = yield* runMain(ctx, builtin);
  yield* watcher.after(ctx.process, ctx.name, ctx.args, status);
  return status;
}

function* runMain(ctx: Context, builtin: Builtin): Task<number> {
  try {
    let status: number | undefined;
    try {
      status = (yield* builtin.main(ctx)) as number | undefined;
    } catch (thrown) {
      status = yield* ctx.explain(thrown);
    }
    yield* ctx.flushAll();
    return status ?? ctx.status;
  } catch (thrown) {
    return yield* ctx.explain(thrown);
  } finally {
    ctx.closeAll();
  }
}

function* required<T>(task: Task<T>, what: () => string): Task<T> {
  try {
    return yield* task;
  } catch (thrown) {
    throw new Failure(`${what()}: ${asSystemError(thrown).message}`);
  }
}

function* flushEach(streams: readonly (Input | Output)[]): Task<void> {
  for (const stream of streams) if (stream instanceof Output) yield* stream.flush();
}

/** All that a running command has. Everything that it opens is closed when it ends. */
export class Context {
  readonly name: string;
  readonly args: readonly string[];
  readonly meter: Meter;
  readonly fs: ProcessFiles;
  readonly stdin: Input;
  readonly stdout: Output;
  /** The exit status, unless `run` returns one. */
  status = 0;
  /** What starts its messages: a GNU program that was run by its path goes by that. */
  private readonly speaker: string;
  private readonly opened: (Input | Output)[] = [];

  constructor(
    readonly process: Process,
    private readonly builtin: Builtin,
    argv: readonly string[],
    readonly env: Environment,
  ) {
    this.name = builtin.name;
    const isGnu = builtin.matches?.startsWith("GNU") ?? true;
    this.speaker = isGnu && argv[0]!.endsWith(`/${builtin.name}`) ? argv[0]! : builtin.name;
    this.args = argv.slice(1);
    this.meter = process;
    this.fs = process.files;
    this.stdout = new Output(process, process.descriptors.find(1));
    this.stdin = new Input(process, process.descriptors.find(0), "-", this.stdout);
  }

  /** The user's and host's names, the clock and the randomness. */
  get machine(): Machine {
    return this.process.kernel.machine;
  }

  /** Whether the locale reads text as bytes rather than as UTF-8. */
  get byteLocale(): boolean {
    return isByteLocale(this.env);
  }

  /** Buffered, to standard output. */
  write(text: string): Task<void> {
    return this.stdout.write(text);
  }

  /** Unbuffered, after whatever standard output holds, so that `2>&1` keeps the order. */
  *writeError(text: string): Task<void> {
    yield* this.stdout.flush();
    const file = this.process.descriptors.find(2);
    try {
      if (file) yield* this.process.write(file, text);
    } catch (thrown) {
      asSystemError(thrown);
    }
  }

  /** Prints "name: message". */
  warn(message: string): Task<void> {
    return this.writeError(`${this.speaker}: ${message}\n`);
  }

  /** Prints "name: message" and makes the status a failure. The command goes on; to end it, throw a `Failure`. */
  fail(message: string): Task<void> {
    this.status = this.builtin.troubleStatus ?? 1;
    return this.warn(message);
  }

  /** Runs system calls. If one fails, so does the command, with "name: what: reason", and the result is undefined. */
  *attempt<T>(task: Task<T>, what: () => string): Task<(T extends void ? true : T) | undefined> {
    try {
      return ((yield* task) ?? true) as T extends void ? true : T;
    } catch (thrown) {
      yield* this.fail(`${what()}: ${asSystemError(thrown).message}`);
      return undefined;
    }
  }

  /** The same, but a failure ends the command. */
  require<T>(task: Task<T>, what: () => string): Task<T> {
    return isReady(task) ? task : required(task, what);
  }

  /** The loop over a command's inputs. "-", or no name at all, is standard input; a bad file fails and is skipped. */
  *eachInput(
    names: readonly string[],
    visit: (input: Input) => Task<unknown>,
    trouble: InputTrouble = quoteNameIfNeeded,
  ): Task<void> {
    for (const name of names.length > 0 ? names : ["-"]) {
      let input: Input | undefined;
      try {
        input = name === "-" ? this.stdin : yield* this.openInput(name);
        yield* visit(input);
      } catch (thrown) {
        const { message } = asSystemError(thrown);
        yield* this.fail(`${trouble(name, input ? "read" : "open")}: ${message}`);
      }
      if (input) this.forget(input);
    }
  }

  /** "-" is standard input. */
  openInput(name: string): Task<Input> {
    if (name === "-") return ready(this.stdin);
    return eagerly(() => andThen(this.fs.open(name, FOR_READING), (file) => ready(this.inputFrom(file, name))));
  }

  *openOutput(path: string, options: OpenOptions = FOR_WRITING): Task<Output> {
    return this.outputTo(yield* this.fs.open(path, options));
  }

  /** Takes over the caller's reference to an open file, such as the end of a pipe. */
  inputFrom(file: OpenFile, name: string): Input {
    return this.track(new Input(this.process, file, name, this.stdout));
  }

  outputTo(file: OpenFile): Output {
    return this.track(new Output(this.process, file));
  }

  /** Closing standard input or output does nothing. */
  close(stream: Input | Output): Task<void> {
    return stream instanceof Output ? andThen(stream.flush(), () => this.forget(stream)) : this.forget(stream);
  }

  /** A whole file, or standard input for "-". It stays charged until the command ends or releases it. */
  *readFile(name: string): Task<string> {
    const input = yield* this.openInput(name);
    const text = yield* input.readAll();
    yield* this.close(input);
    return text;
  }

  *writeFile(path: string, text: string, options?: OpenOptions): Task<void> {
    const output = yield* this.openOutput(path, options);
    output.add(text);
    yield* this.close(output);
  }

  /** Starts a command beside this one. Throws a `SystemError` if it cannot be run: ENOENT if there is none. */
  *spawn(argv: readonly string[], { env = this.env, cwd, stdin, stdout, stderr }: SpawnOptions = {}): Task<Process> {
    const { kernel } = this.process;
    yield* this.stdout.flush();
    const home = this.fs.cwd;
    try {
      if (cwd !== undefined) yield* this.fs.changeFolder(cwd);
      const program = yield* findProgram(this.process, argv, env.get("PATH"));
      const child = kernel.fork(this.process);
      for (const [descriptor, file] of [stdin, stdout, stderr].entries())
        if (file) child.descriptors.set(descriptor, file.retain());
      return kernel.start(child, runProgram(child, program, env));
    } finally {
      this.fs.cwd = home;
    }
  }

  /** Runs a command to its status. */
  *run(argv: readonly string[], options?: SpawnOptions): Task<number> {
    return yield* this.process.waitFor(yield* this.spawn(argv, options));
  }

  /** Runs a command and gives its output to `consume`, which need not read all of it. */
  *readFrom<T>(
    argv: readonly string[],
    consume: (output: Input) => Task<T>,
    options?: SpawnOptions,
  ): Task<{ readonly result: T; readonly status: number }> {
    const [reader, writer] = openPipe();
    const input = this.inputFrom(reader, argv[0]!);
    let child: Process;
    let result: T;
    try {
      try {
        child = yield* this.spawn(argv, { ...options, stdout: writer });
      } finally {
        writer.release();
      }
      result = yield* consume(input);
    } finally {
      this.forget(input);
    }
    return { result, status: yield* this.process.waitFor(child) };
  }

  /** Becomes another command, as `env` and `nice` do, so that signals for this process reach it. */
  *exec(argv: readonly string[], env = this.env): Task<number> {
    const { process } = this;
    yield* this.stdout.flush();
    const program = yield* findProgram(process, argv, env.get("PATH"));
    if (++process.depth > process.budget.limits.maxCallDepth) throw process.budget.exceeded("maxCallDepth");
    return yield* onFreshStack(runProgram(process, program, env));
  }

  /** @internal Reports what ended the command, if it is the command's to report, and gives the status. */
  *explain(thrown: unknown): Task<number> {
    if (!(thrown instanceof Failure)) throw thrown;
    const { usageHint = `Try '${this.speaker} --help' for more information.`, troubleStatus = 1 } = this.builtin;
    try {
      yield* this.warn(thrown instanceof UsageError && usageHint ? `${thrown.message}\n${usageHint}` : thrown.message);
    } catch (again) {
      if (!(again instanceof WriteError)) throw again;
    }
    return thrown.status ?? troubleStatus;
  }

  /** @internal */
  flushAll(): Task<void> {
    return this.opened.length > 0 ? flushEach([...this.opened, this.stdout]) : this.stdout.flush();
  }

  /** @internal As with C's streams, what was read ahead goes back to a file, and is lost to a pipe. */
  closeAll(): void {
    if (this.process.descriptors.find(0) instanceof RegularFile) this.stdin.giveBack();
    for (const stream of this.opened) stream.file?.release();
  }

  private forget(stream: Input | Output): Task<void> {
    const { opened } = this;
    const at = opened.indexOf(stream);
    if (at < 0) return DONE;
    if (at === opened.length - 1) opened.pop();
    else opened.splice(at, 1);
    stream.file?.release();
    return DONE;
  }

  private track<Stream extends Input | Output>(stream: Stream): Stream {
    if (this.opened.length >= MAX_DESCRIPTORS) {
      stream.file?.release();
      throw new SystemError("EMFILE");
    }
    this.opened.push(stream);
    return stream;
  }
}
