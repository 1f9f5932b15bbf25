// A command on the other side, joined to our standard streams.
import { Failure, fromBytes, PAUSE, type Task } from "@sandshell/bashkit-base";
import { Input, type Process, Signal } from "@sandshell/bashkit-core";
import type { ClientChannel } from "ssh2";
import { TROUBLE } from "../target.ts";
import type { Callback, Connection } from "./connection.ts";

export interface RemoteCommand {
  /** Empty for the login shell. */
  readonly text: string;
  readonly hasTerminal: boolean;
  readonly readsInput: boolean;
}

const MAX_QUEUED_BYTES = 2 ** 20;
/** A packet keeps its buffer alive, however little it carries. */
const PIECE_BYTES = 256;

/** What the command has printed and we have not. */
class Printed {
  readonly pieces: { readonly isError: boolean; readonly data: Buffer }[] = [];
  isOver = false;
  status: number | undefined;
  onChange = (): void => {};
  private bytes = 0;

  constructor(private readonly connection: Connection) {}

  listen(channel: ClientChannel): void {
    channel.on("data", (data: Buffer) => this.add(false, data));
    channel.stderr.on("data", (data: Buffer) => this.add(true, data));
    channel.on("error", () => {});
    channel.on("exit", (status: number | null) => (this.status = status ?? TROUBLE));
    // Standard error may still hold something when the channel closes.
    let open = 2;
    const onClose = (): void => {
      this.isOver = --open === 0;
      this.onChange();
    };
    channel.once("close", onClose).stderr.once("end", onClose);
  }

  take(): Printed["pieces"] {
    this.bytes = 0;
    this.connection.socket.resume();
    return this.pieces.splice(0);
  }

  private add(isError: boolean, data: Buffer): void {
    this.pieces.push({ isError, data });
    this.bytes += data.length + PIECE_BYTES;
    // Pausing the stream would not do: ssh2 opens the shared window again whenever the other stream has room.
    if (this.bytes > MAX_QUEUED_BYTES) this.connection.socket.pause();
    this.onChange();
  }
}

/** Gives the command's status. */
export function* runRemote(connection: Connection, { text, hasTerminal, readsInput }: RemoteCommand): Task<number> {
  const { client, ctx } = connection;
  const printed = new Printed(connection);
  const channel = yield* connection.call<ClientChannel>((done) => {
    const onStart: Callback<ClientChannel> = (error, started) => {
      if (started) printed.listen(started);
      done(error, started);
    };
    // ssh2 takes a Buffer too, which keeps bytes that are not UTF-8.
    if (text) client.exec(Buffer.from(text, "latin1") as never, { pty: hasTerminal }, onStart);
    else if (hasTerminal) client.shell(onStart);
    else client.shell(false, onStart);
  });
  // A process of its own, since waiting for input must not hold up the output.
  const feeder = ctx.process.kernel.fork(ctx.process);
  feeder.argv = ctx.process.argv;
  ctx.process.kernel.start(feeder, feed(feeder, connection, channel, readsInput));
  try {
    return yield* print(connection, printed);
  } finally {
    feeder.signal(Signal.KILL);
  }
}

function* print(connection: Connection, printed: Printed): Task<number> {
  const { ctx } = connection;
  for (;;) {
    for (const { isError, data } of printed.take()) {
      yield* isError ? ctx.writeError(fromBytes(data)) : ctx.write(fromBytes(data));
      if (ctx.meter.step()) yield PAUSE;
    }
    yield* ctx.stdout.flush();
    if (printed.pieces.length > 0) continue;
    if (printed.isOver && printed.status !== undefined) return printed.status;
    if (printed.isOver) throw new Failure("the connection closed before the command had ended", TROUBLE);
    try {
      yield* connection.call((done) => (printed.onChange = done));
    } catch (thrown) {
      // What came before the connection broke still counts.
      if (!(thrown instanceof Failure) || (printed.pieces.length === 0 && printed.status === undefined)) throw thrown;
      printed.isOver = true;
    }
  }
}

function* feed(process: Process, connection: Connection, channel: ClientChannel, readsInput: boolean): Task<number> {
  const input = new Input(process, process.descriptors.find(0), "-");
  try {
    for (let text = readsInput && (yield* input.read()); text; text = yield* input.read()) {
      const data = Buffer.from(text, "latin1");
      yield* connection.call((done) => channel.write(data, done));
      yield* connection.drained();
    }
  } catch (thrown) {
    // Input that cannot be read is at its end, as for ssh, and a broken connection is the parent's to report.
    if (!(thrown instanceof Failure)) throw thrown;
  }
  channel.end();
  return 0;
}
