import { fromUnicode, Stop, type Task, toBytes } from "@sandshell/bashkit-base";
import { asSystemError, SystemError } from "@sandshell/bashkit-vfs";
import { CHUNK_SIZE, type OpenFile } from "../kernel/open-file.ts";
import { PipeEnd } from "../kernel/pipe.ts";
import type { Process } from "../kernel/process.ts";
import { Signal } from "../kernel/signals.ts";
import type { Builtin } from "../kit/builtin.ts";
import { type Context, runProgram } from "../kit/context.ts";
import { callHost, HostFailure } from "./callbacks.ts";
import { bytesIn, type FileContents } from "./contents.ts";
import { FileError } from "./file-access.ts";
import { type HostContext, Lease } from "./lease.ts";

/** A pipe that feeds a live command holds this little, so that a slow command soon holds its producer back. */
const LIVE_PIPE_CAPACITY = 4096;

export interface ByteReader extends AsyncIterable<Uint8Array> {
  /** The next chunk, which need not end at a line or a character; null at the end. */
  readChunk(): Promise<Uint8Array | null>;
}

export interface ByteWriter {
  /** Await it, for backpressure. It rejects with the code EPIPE if the reader has gone, which gives status 141 if not caught. */
  write(contents: FileContents): Promise<void>;
}

export interface CommandContext extends HostContext {
  readonly stdin: ByteReader;
  readonly stdout: ByteWriter;
  readonly stderr: ByteWriter;
  /** Runs the program that this command hides, on the same streams, and gives its status. */
  runOriginal(argv?: readonly string[]): Promise<number>;
}

export type CommandStatus = number | { readonly exitCode: number } | undefined;

/** A host command that reads and writes while it runs. */
// biome-ignore lint/suspicious/noConfusingVoidType: a handler with no return statement succeeds
export type CommandHandler = (ctx: CommandContext) => CommandStatus | PromiseLike<CommandStatus | void>;

export function liveCommand(name: string, handler: CommandHandler): Builtin {
  return { name: fromUnicode(name), summary: "a command of the host's", main: (ctx) => run(ctx, handler) };
}

function* run(ctx: Context, handler: CommandHandler): Task<number> {
  const input = ctx.process.descriptors.find(0);
  if (input instanceof PipeEnd) input.pipe.capacity = LIVE_PIPE_CAPACITY;
  const errands = new Errands(ctx.process);
  const lease = new Lease(ctx);
  const context: CommandContext = Object.assign(lease, streamsOf(lease, errands));
  let returned = false;
  try {
    const handle = async (): Promise<unknown> => {
      const status = await handler(context);
      await errands.lastWrite;
      return (typeof status === "object" ? status?.exitCode : status) ?? 0;
    };
    const status = yield* callHost(ctx.process.kernel, handle, (error) =>
      isBrokenPipe(error) ? 128 + Signal.PIPE : undefined,
    );
    returned = true;
    if (Number.isInteger(status)) return status as number;
    ctx.machine.report(new TypeError(`the command ${lease.name} must return an exit status`));
    throw new HostFailure();
  } finally {
    Lease.end(lease, !returned);
    errands.abandon();
  }
}

const isBrokenPipe = (error: unknown): boolean => error instanceof FileError && error.code === "EPIPE";

function streamsOf(lease: Lease, errands: Errands): Omit<CommandContext, keyof HostContext> {
  const send = <T>(task: (helper: Process, ctx: Context) => Task<T>): Promise<T> =>
    errands.send((helper) => task(helper, Lease.use(lease)));
  const readChunk = async (): Promise<Uint8Array | null> => {
    const chunk = await send((helper) => readFrom(helper, helper.descriptors.get(0)));
    return chunk === "" ? null : toBytes(chunk);
  };
  const writer = (descriptor: number): ByteWriter => ({
    write(contents) {
      const bytes = bytesIn(contents);
      return errands.inOrder(() => send((helper) => helper.write(helper.descriptors.get(descriptor), bytes)));
    },
  });
  return {
    stdin: {
      readChunk,
      async *[Symbol.asyncIterator]() {
        for (let chunk = await readChunk(); chunk; chunk = await readChunk()) yield chunk;
      },
    },
    stdout: writer(1),
    stderr: writer(2),
    runOriginal: (argv = lease.argv) => errands.inOrder(() => send((helper, ctx) => runOriginal(helper, ctx, argv))),
  };
}

const readFrom = (helper: Process, file: OpenFile): Task<string> =>
  file.read(helper, file instanceof PipeEnd ? LIVE_PIPE_CAPACITY : CHUNK_SIZE);

function runOriginal(helper: Process, { name, env, machine }: Context, argv: readonly string[]): Task<number> {
  const builtin = machine.commands.programs.byName.get(name);
  if (!builtin) throw new SystemError("ENOENT");
  return runProgram(helper, { builtin, argv: [name, ...argv.map(fromUnicode)] }, env);
}

/** Work that the host asks for while its command waits. Each piece is a child process, so a read never holds up a write. */
class Errands {
  lastWrite: Promise<unknown> = Promise.resolve();
  private readonly helpers = new Set<Process>();
  private abandoned = false;

  constructor(private readonly process: Process) {}

  inOrder<T>(start: () => Promise<T>): Promise<T> {
    const result = this.lastWrite.then(start);
    this.lastWrite = result.catch(() => {});
    return result;
  }

  send<T>(task: (helper: Process) => Task<T>): Promise<T> {
    const { kernel } = this.process;
    return new Promise<T>((resolve, reject) => {
      const refuse = (): void => reject(new Error("the command has ended, and its streams with it"));
      if (this.abandoned || kernel.stop) return refuse();
      try {
        const helper = kernel.fork(this.process);
        helper.dispose(Signal.PIPE, "ignore");
        this.helpers.add(helper);
        helper.atExit = () => this.helpers.delete(helper) && refuse();
        kernel.start(
          helper,
          perform(
            () => task(helper),
            (result) => this.helpers.delete(helper) && resolve(result),
            reject,
          ),
        );
        kernel.scheduler.onWake?.();
      } catch (thrown) {
        if (!(thrown instanceof Stop)) throw thrown;
        kernel.halt(thrown);
        refuse();
      }
    });
  }

  abandon(): void {
    this.abandoned = true;
    for (const helper of this.helpers) helper.signal(Signal.KILL);
  }
}

function* perform<T>(task: () => Task<T>, resolve: (result: T) => void, reject: (error: Error) => void): Task<number> {
  try {
    resolve(yield* task());
  } catch (thrown) {
    const { code, message } = asSystemError(thrown);
    reject(new FileError(code, message));
  }
  return 0;
}
