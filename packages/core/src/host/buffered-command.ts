import { finish, fromUnicode, type Task, toBytes, toUnicode } from "@sandshell/bashkit-base";
import { Device } from "../kernel/devices.ts";
import type { Builtin } from "../kit/builtin.ts";
import type { Context } from "../kit/context.ts";
import { callHost, HostFailure } from "./callbacks.ts";
import { bytesIn, type FileContents, isContents } from "./contents.ts";
import { type HostContext, Lease } from "./lease.ts";

export interface BuiltinContext extends HostContext {
  /** All of the standard input, or null if there is none. A command that does not look leaves it for the next. */
  readonly stdin: string | null;
  readonly stdinBytes: Uint8Array | null;
}

/** Standard output alone, or the whole outcome. */
export type BuiltinResult =
  | FileContents
  | { readonly stdout?: FileContents; readonly stderr?: FileContents; readonly exitCode?: number }
  | undefined;

/** A host command that takes all its input and returns all its output. */
export type BuiltinCallback = (ctx: BuiltinContext) => BuiltinResult | PromiseLike<BuiltinResult>;

export function bufferedCommand(name: string, callback: BuiltinCallback): Builtin {
  return { name: fromUnicode(name), summary: "a command of the host's", main: (ctx) => run(ctx, callback) };
}

class BufferedLease extends Lease implements BuiltinContext {
  #input: string | null | undefined;

  constructor(ctx: Context, input: string | null | undefined) {
    super(ctx);
    this.#input = input;
  }

  get stdin(): string | null {
    const input = this.#read();
    return input && toUnicode(input);
  }

  get stdinBytes(): Uint8Array | null {
    const input = this.#read();
    return input === null ? null : toBytes(input);
  }

  #read(): string | null {
    if (this.#input === undefined) this.#input = finish(Lease.use(this).stdin.readAll());
    return this.#input;
  }
}

function* run(ctx: Context, callback: BuiltinCallback): Task<number> {
  const lease = new BufferedLease(ctx, yield* prepareInput(ctx));
  let result: BuiltinResult;
  let returned = false;
  try {
    result = yield* callHost(ctx.process.kernel, () => callback(lease));
    returned = true;
  } finally {
    Lease.end(lease, !returned);
  }
  const { stdout = "", stderr = "", exitCode = 0 } = isContents(result) ? { stdout: result } : (result ?? {});
  if (!isContents(stdout) || !isContents(stderr) || !Number.isInteger(exitCode) || typeof (result ?? "") === "number") {
    ctx.machine.report(
      new TypeError(`the command ${lease.name} must return a string, bytes or { stdout, stderr, exitCode }`),
    );
    throw new HostFailure();
  }
  yield* ctx.write(bytesIn(stdout));
  if (stderr.length > 0) yield* ctx.writeError(bytesIn(stderr));
  return exitCode;
}

/** Undefined once the input can be read with no waiting, if the command asks for it. */
function* prepareInput({ process, stdin }: Context): Task<string | null | undefined> {
  const file = process.descriptors.find(0);
  if (!file || (file instanceof Device && file.name === "null")) return null;
  return (yield* file.gather(process)) ? undefined : yield* stdin.readAll();
}
