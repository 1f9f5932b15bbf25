import { Failure, quoteName, quoteNameIfNeeded, type Task } from "@sandshell/bashkit-base";
import { type Context, type Output, openPipe, type Process, Signal, WriteError } from "@sandshell/bashkit-core";
import { isSameFile, type Stat } from "@sandshell/bashkit-vfs";

/** Where one part of the input goes. */
export interface Piece {
  write(text: string): Task<void>;
  close(): Task<void>;
}

export interface PieceMaker {
  open(): Task<Piece>;
}

export class PieceFiles implements PieceMaker {
  constructor(
    private readonly ctx: Context,
    private readonly names: Iterator<string, never>,
    private readonly source: Stat,
    private readonly verbose: boolean,
  ) {}

  *open(): Task<Piece> {
    const { ctx } = this;
    const name = this.names.next().value;
    if (this.verbose) yield* ctx.write(`creating file ${quoteName(name)}\n`);
    const old = yield* ctx.fs.find(name);
    if (old && isSameFile(old, this.source)) throw new Failure(`${quoteName(name)} would overwrite input; aborting`);
    const output = yield* ctx.require(ctx.openOutput(name), () => quoteNameIfNeeded(name));
    return { write: (text) => output.write(text), close: () => ctx.close(output) };
  }
}

/** `--filter`: each piece is the input of a command, which finds its name in `$FILE`. */
export class PieceFilters implements PieceMaker {
  constructor(
    private readonly ctx: Context,
    private readonly names: Iterator<string, never>,
    private readonly command: string,
    private readonly verbose: boolean,
  ) {}

  *open(): Task<Piece> {
    const { ctx, command } = this;
    const name = this.names.next().value;
    if (this.verbose) yield* ctx.write(`executing with FILE=${quoteNameIfNeeded(name)}\n`);
    const [reader, writer] = openPipe();
    const input = ctx.inputFrom(reader, name);
    const output = ctx.outputTo(writer);
    const env = new Map([...ctx.env, ["FILE", name]]);
    // Caught rather than ignored, so that the command does not inherit it.
    ctx.process.dispose(Signal.PIPE, "catch");
    const child = yield* ctx.spawn(["/bin/bash", "-c", command], { env, stdin: reader });
    yield* ctx.close(input);
    return { write: (text) => despiteClosedPipe(output.write(text)), close: () => this.finish(output, child, name) };
  }

  private *finish(output: Output, child: Process, name: string): Task<void> {
    yield* despiteClosedPipe(output.flush());
    yield* this.ctx.close(output);
    const status = yield* this.ctx.process.waitFor(child);
    if (status !== 0 && child.killedBy !== Signal.PIPE)
      throw new Failure(`with FILE=${quoteNameIfNeeded(name)}, exit ${status} from command: ${this.command}`, status);
  }
}

/** A command need not read all of its piece. */
function* despiteClosedPipe(writing: Task<void>): Task<void> {
  try {
    yield* writing;
  } catch (thrown) {
    if (!(thrown instanceof WriteError)) throw thrown;
  }
}
