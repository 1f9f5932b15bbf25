import { DONE, ready, type Task } from "@sandshell/bashkit-base";
import {
  type Environment,
  FOR_APPENDING,
  FOR_WRITING,
  type Input,
  type OpenFile,
  type Output,
  openPipe,
  type Process,
  Signal,
  WriteError,
} from "@sandshell/bashkit-core";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import { Fatal } from "../errors.ts";
import type { Runtime } from "../runtime/runtime.ts";
import { Slot } from "../runtime/variables.ts";
import type { InputMode, OutputMode } from "../syntax/tree.ts";
import { RecordReader } from "./reader.ts";

type Kind = "to file" | "to command" | "from file" | "from command" | "coprocess";

interface Stream {
  readonly kind: Kind;
  readonly name: string;
  /** For a file, undefined while it is closed to spare descriptors. */
  output?: Output;
  reader?: RecordReader;
  child?: Process;
}

const OUTPUT_KINDS = { ">": "to file", ">>": "to file", "|": "to command", "|&": "coprocess" } as const;
const INPUT_KINDS = { "<": "from file", "|": "from command", "|&": "coprocess" } as const;
const STANDARD_OUTPUT = ["/dev/stdout", "/dev/fd/1", "-"];
const STANDARD_ERROR = ["/dev/stderr", "/dev/fd/2"];
/** `print > $1` may write to any number of files: beyond these, the oldest is closed, and opened again if need be. */
const MOST_OPEN_FILES = 200;
const STREAM_BYTES = 256;
const KILLED = 256;

/** The files and commands that redirections have opened. */
export class Streams {
  /** One name may be open in several ways. */
  private readonly byName = new Map<string, Stream[]>();
  private readonly openFiles = new Set<Stream>();

  constructor(private readonly awk: Runtime) {}

  write(mode: OutputMode, name: string, text: string): Task<void> {
    const kind = OUTPUT_KINDS[mode];
    if (kind === "to file" && STANDARD_OUTPUT.includes(name)) return this.awk.output.write(text);
    const stream = this.find(name, kind);
    if (!stream?.output) return this.openAndWrite(mode, name, text);
    stream.output.add(text);
    const isUrgent = stream.output.isFull || kind === "coprocess" || STANDARD_ERROR.includes(name);
    return isUrgent ? this.flushStream(stream) : DONE;
  }

  /** The next record; undefined at the end, and the error if it cannot be read. */
  read(mode: InputMode, name: string): Task<string | undefined | SystemError> {
    const record = this.find(name, INPUT_KINDS[mode])?.reader?.take();
    return record === undefined ? this.openAndRead(mode, name) : ready(record);
  }

  *openInput(name: string): Task<Input> {
    const { ctx } = this.awk;
    if (name === "-" || name === "/dev/stdin") return ctx.stdin;
    const input = yield* ctx.openInput(name);
    if ((yield* input.stat()).kind !== "directory") return input;
    yield* ctx.close(input);
    throw new SystemError("EISDIR");
  }

  /** What `close` returns: a command's status, 0 for a file, or -1. */
  *close(name: string, end: string | undefined): Task<number> {
    const stream = this.byName.get(name)?.at(-1);
    if (!stream) {
      if (STANDARD_OUTPUT.includes(name)) return yield* this.flush(name);
      this.awk.set(Slot.ERRNO, "close of redirection that was never opened");
      return -1;
    }
    yield* this.awk.output.flush();
    if (stream.kind !== "coprocess" || end === undefined) return yield* this.closeStream(stream);
    yield* end === "to" ? this.closeOutput(stream) : this.closeReader(stream);
    return stream.output || stream.reader ? 0 : yield* this.closeStream(stream);
  }

  /** The newest first. */
  *closeAll(): Task<void> {
    for (const stream of [...this.byName.values()].flat().reverse()) yield* this.closeStream(stream);
  }

  /** With no name, everything. */
  *flush(name = ""): Task<number> {
    const isStandard = STANDARD_OUTPUT.includes(name) || STANDARD_ERROR.includes(name);
    if (name === "" || isStandard) yield* this.awk.output.flush();
    const streams = name === "" ? [...this.byName.values()].flat() : (this.byName.get(name) ?? []);
    this.awk.fuel -= streams.length;
    for (const stream of streams) if (stream.output) yield* this.flushStream(stream);
    if (name === "" || isStandard || streams.length > 0) return 0;
    this.awk.warn(`fflush: \`${name}' is not an open file, pipe or co-process`);
    return -1;
  }

  *system(command: string): Task<number> {
    yield* this.flush();
    return command === "" ? 0 : yield* this.statusOf(yield* this.spawn(command));
  }

  private find(name: string, kind: Kind): Stream | undefined {
    this.awk.spend(name.length);
    return this.byName.get(name)?.find((stream) => stream.kind === kind);
  }

  private *openAndWrite(mode: OutputMode, name: string, text: string): Task<void> {
    const kind = OUTPUT_KINDS[mode];
    const known = this.find(name, kind);
    if (name === "") throw new Fatal(`expression for \`${mode}' redirection has null string value`);
    if (known && kind === "coprocess") throw new Fatal("print: attempt to write to closed write end of two-way pipe");
    try {
      if (kind !== "to file") yield* this.openCommand(kind, name);
      else {
        const output = yield* this.openOutput(name, mode === ">>" || known !== undefined);
        const stream = known ?? this.remember({ kind, name });
        stream.output = output;
        this.openFiles.add(stream);
      }
    } catch (thrown) {
      throw new Fatal(`cannot redirect to \`${name}': ${asSystemError(thrown).message}`);
    }
    yield* this.write(mode, name, text);
  }

  private *openOutput(name: string, appends: boolean): Task<Output> {
    const { ctx } = this.awk;
    const [oldest] = this.openFiles;
    if (oldest && this.openFiles.size >= MOST_OPEN_FILES) yield* this.closeOutput(oldest);
    // A descriptor is shared, where opening its path would truncate the file behind it.
    const descriptor = name === "/dev/stderr" ? "2" : /^\/dev\/fd\/(\d+)$/.exec(name)?.[1];
    const shared = descriptor === undefined ? undefined : ctx.process.descriptors.find(Number(descriptor));
    return shared ? ctx.outputTo(shared.retain()) : yield* ctx.openOutput(name, appends ? FOR_APPENDING : FOR_WRITING);
  }

  private *openAndRead(mode: InputMode, name: string): Task<string | undefined | SystemError> {
    const kind = INPUT_KINDS[mode];
    if (name === "") throw new Fatal(`expression for \`${mode}' redirection has null string value`);
    try {
      let stream = this.find(name, kind);
      if (kind !== "from file") stream ??= yield* this.openCommand(kind, name);
      stream ??= this.remember({ kind, name, reader: new RecordReader(this.awk, yield* this.openInput(name)) });
      if (!stream.reader) throw new Fatal("getline: attempt to read from closed read end of two-way pipe");
      return yield* stream.reader.read();
    } catch (thrown) {
      return asSystemError(thrown);
    }
  }

  private *openCommand(kind: Kind, name: string): Task<Stream> {
    const { ctx } = this.awk;
    if (kind === "to command") yield* this.flush();
    const stream: Stream = { kind, name };
    const [stdin, toChild] = kind === "from command" ? [] : openPipe();
    const [fromChild, stdout] = kind === "to command" ? [] : openPipe();
    try {
      if (toChild) stream.output = ctx.outputTo(toChild);
      if (fromChild) stream.reader = new RecordReader(this.awk, ctx.inputFrom(fromChild, name));
      stream.child = yield* this.spawn(name, stdin, stdout);
    } finally {
      stdin?.release();
      stdout?.release();
    }
    return this.remember(stream);
  }

  private spawn(command: string, stdin?: OpenFile, stdout = this.awk.output.file): Task<Process> {
    return this.awk.ctx.spawn(["/bin/sh", "-c", command], { stdin, stdout, env: this.environment() });
  }

  /** Changes to ENVIRON reach the commands that are run. */
  private environment(): Environment {
    const { awk } = this;
    const variables = awk.builtInArray("ENVIRON");
    if (!variables) return awk.ctx.env;
    return new Map(Array.from(variables.entries(), ([key, cell]) => [`${key}`, awk.text(cell.read())]));
  }

  private remember(stream: Stream): Stream {
    const name = this.awk.copy(stream.name);
    this.awk.meter.hold(STREAM_BYTES + name.length);
    const kept = { ...stream, name };
    this.byName.set(name, [...(this.byName.get(name) ?? []), kept]);
    return kept;
  }

  private *flushStream({ output, child, name }: Stream, mayBeBroken = false): Task<void> {
    const { process } = this.awk.ctx;
    const disposition = process.dispositions?.get(Signal.PIPE);
    // A command that has stopped reading is an error to report, not a signal to die of.
    if (child) process.dispose(Signal.PIPE, "ignore");
    try {
      yield* output?.flush() ?? DONE;
    } catch (thrown) {
      if (!(thrown instanceof WriteError)) throw thrown;
      if (!mayBeBroken) throw new Fatal(`print to "${name}" failed: ${thrown.message.replace("write error: ", "")}`);
    } finally {
      if (child) process.dispose(Signal.PIPE, disposition);
    }
  }

  private *closeStream(stream: Stream): Task<number> {
    const { name, child } = stream;
    const others = this.byName.get(name)!.filter((other) => other !== stream);
    if (others.length > 0) this.byName.set(name, others);
    else this.byName.delete(name);
    this.awk.meter.release(STREAM_BYTES + name.length);
    yield* this.closeOutput(stream);
    yield* this.closeReader(stream);
    return child ? yield* this.statusOf(child) : 0;
  }

  private *closeOutput(stream: Stream): Task<void> {
    if (!stream.output) return;
    yield* this.flushStream(stream, stream.child !== undefined);
    yield* this.awk.ctx.close(stream.output);
    stream.output = undefined;
    this.openFiles.delete(stream);
  }

  private *closeReader(stream: Stream): Task<void> {
    if (!stream.reader) return;
    stream.reader.abandon();
    yield* this.awk.ctx.close(stream.reader.input);
    stream.reader = undefined;
  }

  private *statusOf(child: Process): Task<number> {
    const status = yield* this.awk.ctx.process.waitFor(child);
    return child.killedBy === undefined ? status : KILLED + child.killedBy;
  }
}
