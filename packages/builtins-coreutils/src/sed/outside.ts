import type { Task } from "@sandshell/bashkit-base";
import { type Context, FOR_WRITING, type Input, Output } from "@sandshell/bashkit-core";
import { asSystemError } from "@sandshell/bashkit-vfs";
import { vital } from "./feed.ts";
import { Sink } from "./sink.ts";

/** The files and commands that a script names, for `r`, `R`, `w`, `W` and `e`. */
export class Outside {
  private readonly sinks = new Map<string, Sink>();
  private readonly inputs = new Map<string, Input | undefined>();

  constructor(
    private readonly ctx: Context,
    private readonly separator: string,
  ) {}

  *create(path: string): Task<void> {
    if (!this.sinks.has(path)) this.sinks.set(path, new Sink(yield* this.openOutput(path), this.separator));
  }

  /** At once, since `r` or `e` may read it next. */
  *writeLine(path: string, line: string, terminated: boolean): Task<void> {
    const sink = this.sinks.get(path)!;
    if (path === "/dev/stderr") yield* this.ctx.stdout.flush();
    yield* sink.writeLine(line, terminated);
    if (sink.output !== this.ctx.stdout) yield* sink.output.flush();
  }

  /** The file's next line with its separator, or "". */
  *nextLine(path: string): Task<string> {
    if (!this.inputs.has(path)) this.inputs.set(path, yield* this.openInput(path));
    const input = this.inputs.get(path);
    const line = input && (yield* vital(input.readLine(this.separator), `read error on ${path}`));
    return line === undefined ? "" : line + (input?.terminated ? this.separator : "");
  }

  /** Makes `R` start each file again. */
  *rewind(): Task<void> {
    for (const input of this.inputs.values()) if (input) yield* this.ctx.close(input);
    this.inputs.clear();
  }

  *copy(path: string, sink: Sink): Task<void> {
    const input = yield* this.openInput(path);
    yield* sink.write("");
    if (!input) return;
    yield* vital(pour(input, sink), `read error on ${path}`);
    yield* this.ctx.close(input);
  }

  /** Runs a shell command, and gives its output to `consume`. */
  *run<T>(command: string, consume: (output: Input) => Task<T>): Task<T> {
    const { result } = yield* vital(this.ctx.readFrom(["/bin/sh", "-c", command], consume), "error in subprocess");
    return result;
  }

  private *openOutput(path: string): Task<Output> {
    const { ctx } = this;
    if (path === "/dev/stdout") return ctx.stdout;
    if (path === "/dev/stderr") return new Output(ctx.process, ctx.process.descriptors.find(2));
    return yield* vital(ctx.openOutput(path, FOR_WRITING), `couldn't open file ${path}`);
  }

  /** A file that cannot be opened counts as empty. */
  private *openInput(path: string): Task<Input | undefined> {
    try {
      return yield* this.ctx.openInput(path === "/dev/stdin" ? "-" : literalPath(path));
    } catch (thrown) {
      asSystemError(thrown);
      return undefined;
    }
  }
}

/** For the places where "-" is a file like any other. */
export const literalPath = (path: string): string => (path === "-" ? "./-" : path);

export function* pour(input: Input, sink: Sink): Task<void> {
  for (let chunk = yield* input.read(); chunk !== ""; chunk = yield* input.read()) yield* sink.write(chunk);
}
