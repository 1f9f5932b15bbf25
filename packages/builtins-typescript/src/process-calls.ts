// What node asks of its process beyond the system calls of every guest.
import { DONE, type Task } from "@sandshell/bashkit-base";
import { CHUNK_SIZE, type Context, OpenFile, type Process, Signal, TextFile } from "@sandshell/bashkit-core";

/** Where a child's descriptor leads: one of ours, or a pipe. */
export type Wiring = number | "pipe";

export interface ChildRequest {
  readonly argv: readonly string[];
  readonly cwd: string | undefined;
  readonly env: readonly (readonly [string, string])[];
  readonly input: string;
  readonly stdio: readonly [Wiring, Wiring, Wiring];
  readonly timeout: number;
  readonly maxBuffer: number;
}

export interface ChildResult {
  readonly pid: number;
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Why we killed it. */
  readonly fault: "ETIMEDOUT" | "ENOBUFS" | undefined;
}

export type ProcessCalls = ReturnType<typeof processCalls>;

export function processCalls(ctx: Context) {
  const { process } = ctx;
  return {
    /** Gives undefined if standard input has nothing to say in that time. */
    readInputWithin: (milliseconds: number): Task<string | undefined> =>
      process.within(milliseconds, process.descriptors.get(0).read(process, CHUNK_SIZE)),
    runChild: (request: ChildRequest): Task<ChildResult> => runChild(ctx, request),
  };
}

/** Keeps what a child writes, and kills a writer that passes the limit. */
class Capture extends OpenFile {
  text = "";

  constructor(
    private readonly owner: Process,
    private readonly limit: number,
  ) {
    super();
  }

  get hasOverflowed(): boolean {
    return this.text.length > this.limit;
  }

  override write(writer: Process, data: string): Task<void> {
    if (!this.hasOverflowed) {
      this.owner.admitText(this.text.length + data.length);
      this.owner.hold(data.length);
      this.text += data;
    }
    if (this.hasOverflowed) writer.signal(Signal.TERM);
    return DONE;
  }
}

function* runChild(
  ctx: Context,
  { argv, cwd, env, input, stdio, timeout, maxBuffer }: ChildRequest,
): Task<ChildResult> {
  const { process } = ctx;
  const pipes = [
    new TextFile(input, process.budget.memory),
    new Capture(process, maxBuffer),
    new Capture(process, maxBuffer),
  ] as const;
  const [, output, errors] = pipes;
  try {
    const [stdin, stdout, stderr] = stdio.map((to, at) => (to === "pipe" ? pipes[at] : process.descriptors.get(to)));
    const child = yield* ctx.spawn(argv, { cwd, env: new Map(env), stdin, stdout, stderr });
    const inTime = yield* timeout > 0 ? process.within(timeout, process.waitFor(child)) : process.waitFor(child);
    if (inTime === undefined) child.signal(Signal.TERM);
    const status = inTime ?? (yield* process.waitFor(child));
    const fault =
      output.hasOverflowed || errors.hasOverflowed ? "ENOBUFS" : inTime === undefined ? "ETIMEDOUT" : undefined;
    return { pid: child.pid, status, stdout: output.text, stderr: errors.text, fault };
  } finally {
    pipes[0].release();
    process.release(output.text.length + errors.text.length);
  }
}
